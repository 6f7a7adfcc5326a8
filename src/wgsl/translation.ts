// What the passes and the writer share while one call of `toWgsl` runs.
//
// The passes rewrite the program until it holds only what the writer can say, and note here what the IR has no place
// for. The writer takes:
// - control flow that is legal under `WGSL_CONTROL_FLOW`, and entry points with parameters and a result;
// - bools, 32-bit numbers, halves, and vectors, matrices, arrays, structs and atomics of those;
// - the arithmetic, logic, conversions, composites and derivatives of SPIR-V and GLSL.std.450, in any signedness;
// - variables, access chains, loads, stores, `OpArrayLength`, calls and discards. A pointer is a variable, a
//   function's parameter or a chain from one. A value may stand in for a pointer that is only read through;
// - specialization constants: a scalar is an override, and an `OpSpecConstantOp` an expression of overrides;
// - `WgslOp.Call`, for all else. A handle among its args is a global variable, or a load of one.
// It refuses whatever else is left.
import type { Scratch } from "../binary/scratch.js";
import { plainEffectsOf } from "../ir/facts/effects.js";
import type { Node } from "../ir/nodes.js";
import type { EntryPoint, Program } from "../ir/program.js";
import { WgslOp, type Intrinsic } from "./intrinsics.js";
import { Names } from "./names.js";
import type { WgslOptions } from "./options.js";
import type { Origins } from "./origins.js";
import type { Handle } from "./passes/bindings/slots.js";
import { WgslError, type FoundObstacle } from "./refusal.js";
import type { WgslEntryPoint, WgslShader, WgslStage } from "./result.js";
import { Survey } from "./survey.js";

/** An entry point that is being translated. No other has its function. */
export interface Entry {
  readonly fn: Node;
  readonly source: EntryPoint;
  /** The place of its module among the inputs. */
  readonly module: number;
  readonly stage: WgslStage;
  /** What the caller is told of it. */
  readonly result: WgslEntryPoint;
  /** For a compute shader: three constants, which may be specialization constants. */
  workgroupSize: readonly Node[] | undefined;
  /** What stands before its return type, such as `@location(0)`. */
  resultAttributes: string;
}

/** How to declare a resource. */
export interface Resource {
  /** What stands between `var<` and `>`; nothing for a handle. */
  readonly space?: "uniform" | "storage, read" | "storage, read_write" | "immediate";
  /** The type of a handle, which depends on how it is used. */
  readonly type?: string;
}

/** One step of a translation. It returns at once unless the survey shows that the module needs it. */
export type WgslPass = (translation: Translation) => void;

const FEATURES = {
  f16: "shader-f16",
  subgroups: "subgroups",
  clip_distances: "clip-distances",
  dual_source_blending: "dual-source-blending",
  primitive_index: "primitive-index",
} as const;

export class Translation {
  readonly entries: Entry[] = [];
  readonly names = new Names();
  readonly result: WgslShader = {
    code: "",

    entryPoints: [],

    overrides: [],
    fixedConstants: [],

    bindGroupLayouts: [],
    descriptors: [],
    immediateSize: 0,

    requiredFeatures: [],
  };
  /** What stands before a global, an override or a parameter, such as `@group(0) @binding(1)`. */
  readonly attributes = new Map<Node, string>();
  /** The same for each member of a struct, such as `@location(0)` or `@size(16)`. */
  readonly memberAttributes = new Map<Node, readonly (string | undefined)[]>();
  /** By variable, for every one whose storage class is not `Private` or `Workgroup`. */
  readonly resources = new Map<Node, Resource>();
  /** By the variable of each texture and sampler: how it is used. */
  readonly handles = new Map<Node, Handle>();
  /** By a buffer's variable: the size of its type in WGSL, with one element in a runtime array. */
  readonly bufferSizes = new Map<Node, number>();
  /** The specialization constants that are overrides, with their ids. */
  readonly overrides = new Map<Node, number>();
  /** The lines that open the module, such as `enable f16;`. */
  readonly directives = new Set<string>();
  readonly obstacles: FoundObstacle[] = [];
  private readonly intrinsics: Intrinsic[] = [];
  private readonly atomicTypes = new Map<Node, Node>();
  private lastSurvey: Survey | undefined = undefined;

  constructor(
    readonly program: Program,
    readonly options: WgslOptions,
    readonly scratch: Scratch,
    readonly origins: Origins,
  ) {}

  /** The place among the inputs of the module that a node is from. Modules share their scalar types and plain constants. */
  moduleOf({ wordOffset }: Node): number {
    return this.origins.moduleAt(wordOffset);
  }

  get survey(): Survey {
    return (this.lastSurvey ??= new Survey(this.program, this.scratch));
  }

  /** Call this after a change that a later pass must find in the survey. It costs another walk. */
  forgetSurvey(): void {
    this.lastSurvey = undefined;
  }

  /** Notes something that WebGPU cannot do. The translation goes on, to find the rest, and then fails. */
  refuse(node: Node | null, problem: string, advice: string): void {
    this.obstacles.push({ node, problem, advice });
  }

  /** Refuses something that later passes could not work around, and ends the translation there. */
  stop(node: Node | null, problem: string, advice: string): never {
    this.refuse(node, problem, advice);
    throw new WgslError(this.obstacles, this.origins);
  }

  /** Enables an extension of WGSL, and asks for its feature. */
  enable(extension: keyof typeof FEATURES): void {
    this.directives.add(`enable ${extension};`);
    if (!this.result.requiredFeatures.includes(FEATURES[extension]))
      this.result.requiredFeatures.push(FEATURES[extension]);
  }

  /** A call that stands nowhere yet. Each arg is passed as its own type, so cast it first if WGSL needs another. */
  call(intrinsic: Intrinsic, type: Node | null, args: readonly Node[]): Node {
    return this.program.node(WgslOp.Call, type, args, [this.intrinsics.push(intrinsic) - 1]);
  }

  intrinsicOf({ literals }: Node): Intrinsic {
    return this.intrinsics[literals[0]];
  }

  /** As `effectsOf`, but it knows intrinsics. */
  effectsOf(node: Node): number {
    return node.op === WgslOp.Call ? this.intrinsicOf(node).effects : plainEffectsOf(node);
  }

  atomicType(scalar: Node): Node {
    let type = this.atomicTypes.get(scalar);
    if (type === undefined) this.atomicTypes.set(scalar, (type = this.program.node(WgslOp.TypeAtomic, null, [scalar])));
    return type;
  }
}
