// Entry points, and the inputs and outputs through which they meet the pipeline.
import { versionWord } from "../../spec/env.js";
import { BuiltIn, Decoration, ExecutionMode, ExecutionModel, MemorySemantics, Op } from "../../spec/generated/enums.js";
import { Scope, StorageClass } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import type { Builder } from "../builder.js";
import { fault } from "../fault.js";
import { named, type Named } from "../ids-and-names.js";
import { isArray, type IntType, type Type, type Unchecked, type VoidType } from "../types.js";
import { interfaceOf, reachedGlobals, Value, type Fn, type Pointer } from "../values.js";
import { builtInKey, settleBuiltIn } from "./built-ins.js";
import { withoutLayout } from "./memory-layout.js";

/** Where a stage's input or output lies, and how it is interpolated. */
export interface Varying extends Named {
  readonly location: number;
  readonly component?: number;
  /** Smooth unless given. A fragment shader's integer and 64-bit inputs are always flat. */
  readonly interpolation?: "flat" | "noPerspective";
  readonly sampling?: "centroid" | "sample";
}

/** One to three sizes, each a number or a 32-bit constant. */
export type WorkgroupSize = readonly (number | Value<IntType<32>>)[];

export type Main<P extends readonly Type[] = []> = Fn<VoidType, P>;

export interface Entry {
  readonly model: ExecutionModel;
  readonly fn: Fn;
  writesDepth: boolean;
}

type EntryBody = (...args: Unchecked) => void;

export function entry(b: Builder, model: ExecutionModel, name: string, params: readonly Type[], body: EntryBody): Fn {
  const { state } = b;
  const [key, quoted] = [`${model} ${name}`, JSON.stringify(name)];
  if (typeof body !== "function") throw fault("argument", `the entry point ${quoted} needs a function as its body`);
  if (state.entries.has(key))
    throw fault("entry-point", `there is already a ${ExecutionModel[model]} entry point named ${quoted}`);
  state.requirements.enumerant(OperandKind.ExecutionModel, model);
  const outer = state.stage;
  state.stage = model;
  try {
    const fn = b.function(name, b.void, params, (...args) => void body(...args));
    state.entries.set(key, { model, fn, writesDepth: false });
    return fn;
  } finally {
    state.stage = outer;
  }
}

const isSize = (it: unknown): boolean =>
  it instanceof Value
    ? (it as Value).type.kind === "int" && (it as Value).type.width === 32
    : Number.isInteger(it) && (it as number) > 0;

export function computeKernel(b: Builder, name: string, size: WorkgroupSize, body: () => void): Main {
  const { state, env } = b;
  if (!Array.isArray(size) || size.length < 1 || size.length > 3 || !size.every(isSize))
    throw fault("workgroup-size", "a workgroup size is one to three positive integers or 32-bit constants");
  const [x, y = 1, z = 1] = size as WorkgroupSize;
  const isFixed = typeof x === "number" && typeof y === "number" && typeof z === "number";
  // Where there is no `LocalSizeId`, only the `WorkgroupSize` constant can hold such a size.
  const needsConstant = !isFixed && ((env.api === "vulkan" && env.apiVersion < 13) || env.version < versionWord(1, 2));
  const model = state.requirements.isKernel ? ExecutionModel.Kernel : ExecutionModel.GLCompute;
  if (needsConstant && model === ExecutionModel.Kernel)
    throw fault("environment", `a workgroup size from constants needs SPIR-V 1.2, which ${env.name} does not have`);
  if (state.hasSizeConstant || (needsConstant && [...state.entries.values()].some((it) => it.model === model)))
    throw fault(
      "workgroup-size",
      `in ${env.name} a kernel whose size comes from constants must be the module's only one`,
    );

  const fn = b.shader(model, name, body);
  const constants = (): Value<IntType>[] =>
    [x, y, z].map((it) => (typeof it === "number" ? b.constant(b.u32, it) : it));
  if (isFixed) b.executionMode(fn, ExecutionMode.LocalSize, x, y, z);
  else if (needsConstant) declareSizeConstant(b, constants());
  else b.executionModeId(fn, ExecutionMode.LocalSizeId, ...constants());
  return fn;
}

function declareSizeConstant(b: Builder, sizes: readonly Value<IntType>[]): void {
  const unsigned = sizes.map((it) =>
    it.type.signed ? b.specConstantOp(b.u32, Op.IAdd, it, b.constant(b.u32, 0)) : it,
  );
  b.decorate(b.specConstantComposite(b.vector(b.u32, 3), ...unsigned), Decoration.BuiltIn, BuiltIn.WorkgroupSize);
  b.state.hasSizeConstant = true;
}

export function fragmentShader(b: Builder, name: string, body: () => void, earlyFragmentTests?: boolean): Main {
  const fn = b.shader(ExecutionModel.Fragment, name, body);
  b.executionMode(fn, ExecutionMode.OriginUpperLeft);
  if (earlyFragmentTests) b.executionMode(fn, ExecutionMode.EarlyFragmentTests);
  return fn;
}

export function workgroupBarrier(b: Builder): void {
  const semantics = MemorySemantics.AcquireRelease | MemorySemantics.WorkgroupMemory;
  if (b.state.stage !== ExecutionModel.TessellationControl)
    b.controlBarrier(Scope.Workgroup, Scope.Workgroup, semantics);
  else b.controlBarrier(Scope.Workgroup, Scope.Invocation, MemorySemantics.None);
}

export function varying<T extends Type>(b: Builder, storage: StorageClass, type: T, options: Varying): Pointer<T> {
  if (!Number.isInteger(options?.location))
    throw fault("interface", "an input or output needs a location, as in { location: 0 }");
  if (b.state.ownType(type).scalar.kind === "bool")
    throw fault("interface", "an input or output cannot be a bool; pass an integer");
  const variable = named(b, b.variable(storage, withoutLayout(b.state, type) as T), options);
  b.decorate(variable, Decoration.Location, options.location);
  if (options.component !== undefined) b.decorate(variable, Decoration.Component, options.component);
  if (options.interpolation === "flat") makeFlat(b, variable);
  if (options.interpolation === "noPerspective") b.decorate(variable, Decoration.NoPerspective);
  if (options.sampling) b.decorate(variable, options.sampling === "sample" ? Decoration.Sample : Decoration.Centroid);
  return variable;
}

function makeFlat(b: Builder, variable: Value): void {
  if (b.state.flats.has(variable)) return;
  b.state.flats.add(variable);
  b.decorate(variable, Decoration.Flat);
}

function cannotInterpolate(type: Type): boolean {
  if (type.kind === "struct") return type.members.some(cannotInterpolate);
  return isArray(type) ? cannotInterpolate(type.element) : type.scalar.kind === "int" || type.scalar.width === 64;
}

const inStorage = (variables: readonly Value[], storage: StorageClass): Value[] =>
  variables.filter((it) => it.type.storage === storage);

/**
 * Writes each `OpEntryPoint`, with the modes and decorations that follow from the variables that it reaches. That is
 * known only when the module is assembled, since a function that it calls may get its body later.
 */
export function writeEntryPoints(b: Builder): void {
  const { entries, builtIns, flats } = b.state;
  const depth = builtIns.get(builtInKey(BuiltIn.FragDepth, StorageClass.Output));
  const globals = reachedGlobals();
  const uses = new Map([...entries.values()].map((it) => [it, [...globals.from(it.fn)]]));
  // Fragment shaders go first, since an input that one makes flat is refused to a vertex shader.
  for (const [it, used] of uses) {
    if (it.model !== ExecutionModel.Fragment) continue;
    for (const input of inStorage(used, StorageClass.Input))
      if (cannotInterpolate(input.type.element)) makeFlat(b, input);
    if (it.writesDepth || !depth || !used.includes(depth)) continue;
    b.executionMode(it.fn, ExecutionMode.DepthReplacing);
    it.writesDepth = true;
  }
  for (const [{ model, fn }, used] of uses) {
    const quoted = JSON.stringify(fn.name);
    for (const it of used) settleBuiltIn(b, it, model);
    if (inStorage(used, StorageClass.PushConstant).length > 1)
      throw fault("interface", `${quoted} uses more than one block of push constants`);
    if (model === ExecutionModel.Vertex && inStorage(used, StorageClass.Input).some((it) => flats.has(it)))
      throw fault("interface", `the vertex shader ${quoted} has a flat input; give each stage its own inputs`);
    b.entryPoint(model, fn, fn.name, ...interfaceOf(fn, used));
  }
}
