// Entry points, and the variables through which they meet the pipeline.
import { versionWord } from "../../spec/env.js";
import {
  BuiltIn,
  Capability,
  Decoration,
  ExecutionMode,
  ExecutionModel,
  MemorySemantics,
  Op,
  Scope,
  StorageClass,
} from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { BUILT_INS, isOutput, type BuiltInForms, type BuiltInType, type KnownBuiltIn } from "./built-ins.js";
import { fault } from "../fault.js";
import { ResourceBuilder, type Named } from "./resources.js";
import { isArray, type IntType, type Type, type VoidType } from "../types.js";
import { interfaceOf, reachedGlobals, Value, type Fn, type Pointer, type ValuesOf } from "../values.js";

/** Where a stage's input or output lies, and how it is interpolated. */
export interface Varying extends Named {
  readonly location: number;
  readonly component?: number;
  /** Smooth unless given. A fragment shader's integer and 64-bit inputs are always flat. */
  readonly interpolation?: "flat" | "noPerspective";
  readonly sampling?: "centroid" | "sample";
}

export interface BuiltInOptions<T extends Type = Type> {
  readonly type?: T;
  /** For a built-in that can be either, such as `SampleMask`. */
  readonly storage?: StorageClass.Input | StorageClass.Output;
}

/** One to three sizes, each a number or a 32-bit constant. */
export type WorkgroupSize = readonly (number | Value<IntType<32>>)[];

type Main<P extends readonly Type[] = []> = Fn<VoidType, P>;

interface Entry {
  readonly model: ExecutionModel;
  readonly fn: Fn;
  writesDepth: boolean;
}

function cannotInterpolate(type: Type): boolean {
  if (type.kind === "struct") return type.members.some(cannotInterpolate);
  return isArray(type) ? cannotInterpolate(type.element) : type.scalar.kind === "int" || type.scalar.width === 64;
}

/** The built-ins that can change while a ray tracing shader runs, as its invocations are regrouped. */
const REGROUPED = [
  BuiltIn.SubgroupSize,
  BuiltIn.SubgroupLocalInvocationId,
  BuiltIn.SubgroupEqMask,
  BuiltIn.SubgroupGeMask,
  BuiltIn.SubgroupGtMask,
  BuiltIn.SubgroupLeMask,
  BuiltIn.SubgroupLtMask,
  BuiltIn.SMIDNV,
  BuiltIn.WarpIDNV,
];

const isRegrouping = (model: ExecutionModel): boolean =>
  model >= ExecutionModel.RayGenerationKHR && model <= ExecutionModel.CallableKHR && model !== ExecutionModel.AnyHitKHR;

export class ShaderBuilder extends ResourceBuilder {
  private readonly entries: Entry[] = [];
  /** The model and name of each. */
  private entryKeys: Set<string> | undefined = undefined;
  private readonly builtIns = new Map<number, Value>();
  private readonly builtInOf = new Map<Value, BuiltIn>();
  private flats: Set<Value> | undefined;
  private stage: ExecutionModel | undefined;
  /** The `WorkgroupSize` constant, which overrides the size of every kernel in the module. */
  private hasSizeConstant = false;

  /**
   * A compute shader, or in OpenCL a kernel without parameters.
   * @example
   * const b = new Builder({ env: "vulkan1.1" });
   * const counter = b.storageBuffer(b.struct({ count: b.u32 }), { set: 0, binding: 0 });
   * b.computeKernel("main", [1, 1, 1], () => b.store(counter.member("count"), 7));
   * assert.equal(b.module().entryPoints.length, 1);
   */
  computeKernel(name: string, size: WorkgroupSize, body: () => void): Main {
    const isSize = (it: unknown): boolean =>
      it instanceof Value
        ? (it as Value).type.kind === "int" && (it as Value).type.width === 32
        : Number.isInteger(it) && (it as number) > 0;
    if (!Array.isArray(size) || size.length < 1 || size.length > 3 || !size.every(isSize)) {
      throw fault("workgroup-size", "a workgroup size is one to three positive integers or 32-bit constants");
    }
    const [x, y = 1, z = 1] = size as WorkgroupSize;
    const isFixed = typeof x === "number" && typeof y === "number" && typeof z === "number";
    const { env, version, isKernel } = this.requirements;
    const needsConstant = !isFixed && ((env.api === "vulkan" && env.apiVersion < 13) || version < versionWord(1, 2));
    const model = isKernel ? ExecutionModel.Kernel : ExecutionModel.GLCompute;
    if (needsConstant && isKernel)
      throw fault("environment", `a workgroup size from constants needs SPIR-V 1.2, which ${env.name} does not have`);
    if (this.hasSizeConstant || (needsConstant && this.entries.some((it) => it.model === model))) {
      throw fault(
        "workgroup-size",
        `in ${env.name} a kernel whose size comes from constants must be the module's only one`,
      );
    }

    const fn = this.shader(model, name, body);
    if (isFixed) {
      this.executionMode(fn, ExecutionMode.LocalSize, x, y, z);
      return fn;
    }
    const sizes = [x, y, z].map((it) => (typeof it === "number" ? this.constant(this.u32, it) : it));
    if (needsConstant) {
      const unsigned = sizes.map((it) =>
        it.type.signed ? this.instruction(Op.SpecConstantOp, [this.u32, Op.IAdd, it, this.constant(this.u32, 0)]) : it,
      );
      const constant = this.instruction(Op.SpecConstantComposite, [this.vector(this.u32, 3), ...unsigned]) as Value;
      this.decorate(constant, Decoration.BuiltIn, BuiltIn.WorkgroupSize);
      this.hasSizeConstant = true;
    } else this.executionModeId(fn, ExecutionMode.LocalSizeId, sizes[0], sizes[1], sizes[2]);
    return fn;
  }

  vertexShader(name: string, body: () => void): Main {
    return this.shader(ExecutionModel.Vertex, name, body);
  }

  /** Its origin is the upper left. */
  fragmentShader(name: string, body: () => void, options: { readonly earlyFragmentTests?: boolean } = {}): Main {
    const fn = this.shader(ExecutionModel.Fragment, name, body);
    this.executionMode(fn, ExecutionMode.OriginUpperLeft);
    if (options.earlyFragmentTests) this.executionMode(fn, ExecutionMode.EarlyFragmentTests);
    return fn;
  }

  /** An OpenCL kernel. */
  kernel<const P extends readonly Type[]>(name: string, parameters: P, body: (...args: ValuesOf<P>) => void): Main<P> {
    return this.entry(ExecutionModel.Kernel, name, parameters, body);
  }

  /** An entry point of any stage. Give it the modes that its stage needs with `executionMode`. */
  shader(model: ExecutionModel, name: string, body: () => void): Main {
    return this.entry(model, name, [], body);
  }

  input<T extends Type>(type: T, options: Varying): Pointer<T> {
    return this.varying(StorageClass.Input, type, options);
  }

  output<T extends Type>(type: T, options: Varying): Pointer<T> {
    return this.varying(StorageClass.Output, type, options);
  }

  /** A pointer to a built-in variable, which is declared on first use. A less common one needs its `type`. */
  builtIn<K extends KnownBuiltIn>(builtIn: K, options?: Omit<BuiltInOptions, "type">): Pointer<BuiltInType<K>>;
  builtIn<T extends Type>(builtIn: BuiltIn, options: BuiltInOptions<T> & { readonly type: T }): Pointer<T>;
  builtIn(builtIn: BuiltIn, options: BuiltInOptions = {}): Value {
    const isFragment = this.stage === ExecutionModel.Fragment;
    const storage = options.storage ?? (isOutput(builtIn, isFragment) ? StorageClass.Output : StorageClass.Input);
    // These are flat in a fragment shader, which a vertex shader's input must not be.
    const isApart =
      isFragment &&
      (builtIn === BuiltIn.ViewIndex || builtIn === BuiltIn.DeviceIndex || BuiltIn[builtIn]?.startsWith("Subgroup"));
    const key = builtInKey(builtIn, storage) + (isApart ? 0.5 : 0);
    let variable = this.builtIns.get(key);
    // An entry point may have only one variable for a built-in, and this may be going into one of the module's own.
    if (this.stage === undefined) variable ??= this.adopted?.builtIn(builtIn, storage);
    if (variable && options.type && variable.type.element !== options.type) {
      throw fault("built-in", `${BuiltIn[builtIn]} already has the type ${variable.type.element.toString()}`);
    }
    if (variable) return variable;
    this.needBuiltIn(builtIn, storage, this.stage);
    variable = this.variable(storage, options.type ?? this.builtInType(builtIn));
    this.decorate(variable, Decoration.BuiltIn, builtIn);
    this.builtIns.set(key, variable);
    this.builtInOf.set(variable, builtIn);
    return variable;
  }

  /** Waits for the whole workgroup, and makes its writes to shared memory visible, or those to the outputs of a patch. */
  workgroupBarrier(): void {
    const [memory, semantics] =
      this.stage === ExecutionModel.TessellationControl
        ? [Scope.Invocation, MemorySemantics.None]
        : [Scope.Workgroup, MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory];
    this.controlBarrier(Scope.Workgroup, memory, semantics);
  }

  protected override late(): void {
    super.late();
    const depth = this.builtIns.get(builtInKey(BuiltIn.FragDepth, StorageClass.Output));
    const globals = reachedGlobals();
    const used = this.entries.map(({ fn }) => [...globals.from(fn)]);
    this.entries.forEach((entry, i) => {
      if (entry.model !== ExecutionModel.Fragment) return;
      for (const it of used[i])
        if (it.type.storage === StorageClass.Input && cannotInterpolate(it.type.element)) this.makeFlat(it);
      if (entry.writesDepth || !depth || !used[i].includes(depth)) return;
      this.executionMode(entry.fn, ExecutionMode.DepthReplacing);
      entry.writesDepth = true;
    });
    this.entries.forEach(({ model, fn }, i) => {
      for (const it of used[i]) this.settleBuiltIn(it, model);
      if (used[i].filter((it) => it.type.storage === StorageClass.PushConstant).length > 1) {
        throw fault("interface", `${JSON.stringify(fn.name)} uses more than one block of push constants`);
      }
      if (
        model === ExecutionModel.Vertex &&
        used[i].some((it) => it.type.storage === StorageClass.Input && this.flats?.has(it))
      ) {
        throw fault(
          "interface",
          `the vertex shader ${JSON.stringify(fn.name)} has a flat input; give each stage its own inputs`,
        );
      }
      this.entryPoint(model, fn, fn.name, ...interfaceOf(fn, used[i]));
    });
  }

  private entry<P extends readonly Type[]>(
    model: ExecutionModel,
    name: string,
    parameters: P,
    body: (...args: ValuesOf<P>) => void,
  ): Main<P> {
    if (typeof body !== "function")
      throw fault("argument", `the entry point ${JSON.stringify(name)} needs a function as its body`);
    if (this.entryKeys?.has(`${model} ${name}`)) {
      throw fault(
        "entry-point",
        `there is already a ${ExecutionModel[model]} entry point named ${JSON.stringify(name)}`,
      );
    }
    this.requirements.enumerant(OperandKind.ExecutionModel, model);
    const outer = this.stage;
    this.stage = model;
    try {
      const fn = this.function(name, this.void, parameters, (...args) => void body(...args));
      this.entries.push({ model, fn: fn, writesDepth: false });
      (this.entryKeys ??= new Set()).add(`${model} ${name}`);
      return fn;
    } finally {
      this.stage = outer;
    }
  }

  private varying<T extends Type>(storage: StorageClass, type: T, options: Varying): Pointer<T> {
    if (!Number.isInteger(options?.location))
      throw fault("interface", "an input or output needs a location, as in { location: 0 }");
    if (this.checked(type).scalar.kind === "bool")
      throw fault("interface", "an input or output cannot be a bool; pass an integer");
    const variable = this.global(storage, this.plain(type) as T, options);
    this.decorate(variable, Decoration.Location, options.location);
    if (options.component !== undefined) this.decorate(variable, Decoration.Component, options.component);
    if (options.interpolation === "flat") this.makeFlat(variable);
    if (options.interpolation === "noPerspective") this.decorate(variable, Decoration.NoPerspective);
    if (options.sampling)
      this.decorate(variable, options.sampling === "sample" ? Decoration.Sample : Decoration.Centroid);
    return variable;
  }

  private makeFlat(variable: Value): void {
    if ((this.flats ??= new Set()).has(variable)) return;
    this.flats.add(variable);
    this.decorate(variable, Decoration.Flat);
  }

  /** A built-in may be declared outside any stage, or serve several. */
  private settleBuiltIn(variable: Value, model: ExecutionModel): void {
    const builtIn = this.builtInOf.get(variable);
    if (builtIn === undefined) return;
    const { requirements } = this;
    this.needBuiltIn(builtIn, variable.type.operands[0], model);
    const isDemoting =
      requirements.has(Capability.DemoteToHelperInvocation) && requirements.version >= versionWord(1, 6);
    const canChange =
      (isRegrouping(model) && REGROUPED.includes(builtIn)) ||
      (model === ExecutionModel.IntersectionKHR && builtIn === BuiltIn.RayTmaxKHR) ||
      (isDemoting && builtIn === BuiltIn.HelperInvocation);
    if (canChange && !requirements.volatiles.has(variable.id)) this.decorate(variable, Decoration.Volatile);
  }

  /** The grammar offers a choice of capabilities for these, but the stage decides it. */
  private needBuiltIn(builtIn: BuiltIn, storage: StorageClass, stage: ExecutionModel | undefined): void {
    const isLayered = builtIn === BuiltIn.Layer || builtIn === BuiltIn.ViewportIndex;
    const isEarly = stage === ExecutionModel.Vertex || stage === ExecutionModel.TessellationEvaluation;
    if (!isLayered || !isEarly || storage !== StorageClass.Output) return;
    const core = builtIn === BuiltIn.Layer ? Capability.ShaderLayer : Capability.ShaderViewportIndex;
    const isCore = this.requirements.version >= versionWord(1, 5);
    this.requirements.capability(isCore ? core : Capability.ShaderViewportIndexLayerEXT, `BuiltIn ${BuiltIn[builtIn]}`);
  }

  private builtInType(builtIn: BuiltIn): Type {
    const { isKernel, env } = this.requirements;
    const form = (BUILT_INS as Partial<Record<BuiltIn, keyof BuiltInForms>>)[builtIn];
    if (builtIn === BuiltIn.WorkgroupSize && !isKernel) {
      throw fault("built-in", "WorkgroupSize is no variable in a shader; use the sizes that you gave to computeKernel");
    }
    if (!form)
      throw fault("built-in", `give the type of the built-in ${BuiltIn[builtIn] ?? builtIn}, as in { type: b.u32 }`);
    if (form === "bool") return this.bool;
    if (form === "mask") return this.array(this.u32, 1);
    const isWide = form.startsWith("size") && isKernel && !env.name.endsWith("embedded");
    const scalar = form.startsWith("float") ? this.f32 : isWide ? this.u64 : this.u32;
    const count = Number(form.at(-1));
    return count ? this.vector(scalar, count) : scalar;
  }
}

const builtInKey = (builtIn: BuiltIn, storage: StorageClass): number => builtIn * 4 + storage;
