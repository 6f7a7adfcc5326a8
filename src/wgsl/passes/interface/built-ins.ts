// The built-in inputs: those that WGSL has, those that follow from them, and those that the caller must supply.
import { constant, constantValue } from "../../../ir/constants.js";
import { partCount } from "../../../ir/facts/composite-indices.js";
import { Effect } from "../../../ir/facts/effects.js";
import type { NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, EMPTY, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { componentOf, laneCount, scalarTypeOf, widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { BuiltIn, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName } from "../../../spec/names.js";
import { builtIn, helper } from "../../intrinsics.js";
import type { SuppliedValue, WgslStage } from "../../result.js";
import type { Entry, Translation } from "../../translation.js";
import type { Part } from "./parts.js";
import { cast } from "./slots.js";

type Shape = "u32" | "vec3u" | "vec4f" | "bool";

/** WGSL's built-in inputs, with their types and stages. */
const PARAMETERS = {
  vertex_index: ["u32", "vertex"],
  instance_index: ["u32", "vertex"],
  position: ["vec4f", "fragment"],
  front_facing: ["bool", "fragment"],
  sample_index: ["u32", "fragment"],
  sample_mask: ["u32", "fragment"],
  primitive_index: ["u32", "fragment"],
  local_invocation_id: ["vec3u", "compute"],
  local_invocation_index: ["u32", "compute"],
  global_invocation_id: ["vec3u", "compute"],
  workgroup_id: ["vec3u", "compute"],
  num_workgroups: ["vec3u", "compute"],
  subgroup_size: ["u32", "compute", "fragment"],
  subgroup_invocation_id: ["u32", "compute", "fragment"],
  subgroup_id: ["u32", "compute"],
  num_subgroups: ["u32", "compute"],
} as const satisfies Record<string, readonly [Shape, ...WgslStage[]]>;

type BuiltInInput = keyof typeof PARAMETERS;

/** `FragCoord` is `position` as it stands: both start at the top left, have centres at halves, and hold 1/w. */
const WGSL_NAMES: Partial<Record<BuiltIn, BuiltInInput | "frag_depth" | "clip_distances">> = {
  [BuiltIn.VertexIndex]: "vertex_index",
  [BuiltIn.InstanceIndex]: "instance_index",
  [BuiltIn.Position]: "position",
  [BuiltIn.ClipDistance]: "clip_distances",
  [BuiltIn.FragCoord]: "position",
  [BuiltIn.FrontFacing]: "front_facing",
  [BuiltIn.SampleId]: "sample_index",
  [BuiltIn.SampleMask]: "sample_mask",
  [BuiltIn.PrimitiveId]: "primitive_index",
  [BuiltIn.FragDepth]: "frag_depth",
  [BuiltIn.LocalInvocationId]: "local_invocation_id",
  [BuiltIn.LocalInvocationIndex]: "local_invocation_index",
  [BuiltIn.GlobalInvocationId]: "global_invocation_id",
  [BuiltIn.WorkgroupId]: "workgroup_id",
  [BuiltIn.NumWorkgroups]: "num_workgroups",
  [BuiltIn.SubgroupSize]: "subgroup_size",
  [BuiltIn.SubgroupLocalInvocationId]: "subgroup_invocation_id",
  [BuiltIn.SubgroupId]: "subgroup_id",
  [BuiltIn.NumSubgroups]: "num_subgroups",
};

const SUPPLIED: Partial<Record<BuiltIn, readonly [SuppliedValue["builtIn"], name: string]>> = {
  [BuiltIn.BaseVertex]: ["BaseVertex", "base_vertex"],
  [BuiltIn.BaseInstance]: ["BaseInstance", "base_instance"],
  [BuiltIn.DrawIndex]: ["DrawIndex", "draw_index"],
  [BuiltIn.ViewIndex]: ["ViewIndex", "view_index"],
};

const ADVICE: Partial<Record<BuiltIn, string>> = {
  [BuiltIn.PointCoord]: "draw instanced quads, and pass their coordinates",
  [BuiltIn.CullDistance]: "write a clip distance, or discard fragments",
  [BuiltIn.ClipDistance]: "pass the distances at a location",
  [BuiltIn.Layer]: "draw each layer in a pass of its own",
  [BuiltIn.ViewportIndex]: "draw once for each viewport",
  [BuiltIn.SamplePosition]: "look it up by the sample's index",
};

export const wgslNameOf = ({ builtIn }: Part): string | undefined =>
  builtIn === undefined ? undefined : WGSL_NAMES[builtIn];

/** The source's name for a part, or else WGSL's. */
export const nameOf = (part: Part): string | undefined => part.name ?? wgslNameOf(part);

export function refuseBuiltIn(translation: Translation, { stage }: Entry, part: Part): void {
  const builtIn = part.builtIn!;
  const name = enumName(OperandKind.BuiltIn, builtIn) ?? `built-in ${builtIn}`;
  // One that WGSL has may only be of the wrong type.
  const what = builtIn in WGSL_NAMES ? `such ${name}` : name;
  const problem = `WebGPU has no ${what} as an ${part.isOutput ? "output" : "input"} of a ${stage} shader`;
  translation.refuse(part.origin, problem, ADVICE[builtIn] ?? "do without it");
}

export function typeOfShape(program: Program, shape: Shape): Node {
  if (shape === "bool") return program.boolType();
  if (shape === "u32") return program.intType();
  return shape === "vec3u" ? program.vectorType(program.intType(), 3) : program.vectorType(program.floatType(), 4);
}

export function addParameter(
  translation: Translation,
  { fn }: Entry,
  type: Node,
  name: string,
  attributes: string,
): Node {
  const parameter = translation.program.node(Op.FunctionParameter, type);
  parameter.name = name;
  translation.attributes.set(parameter, attributes);
  bodyOf(fn).entry.params.push(parameter);
  return parameter;
}

/** Makes the type of a function agree with its parameters and its return type. */
export function updateFunctionType(program: Program, fn: Node): void {
  fn.args = [program.global(Op.TypeFunction, null, [typeOf(fn), ...bodyOf(fn).entry.params.map(typeOf)])];
}

/** The parameter of an entry point for a built-in. It is added if need be. */
function builtInParameter(translation: Translation, entry: Entry, name: BuiltInInput): Node {
  const attribute = `@builtin(${name})`;
  const known = bodyOf(entry.fn).entry.params.find((it) => translation.attributes.get(it) === attribute);
  if (known) return known;
  if (name === "primitive_index") translation.enable(name);
  else if (name.includes("subgroup")) translation.enable("subgroups");
  return addParameter(translation, entry, typeOfShape(translation.program, PARAMETERS[name][0]), name, attribute);
}

/** The mask of the invocations of a subgroup whose ids are below `n`. */
const MASK_BELOW = /* @__PURE__ */ helper("mask_below", "n", () => [
  "let bits = max(vec4u(n), vec4u(0, 32, 64, 96)) - vec4u(0, 32, 64, 96);",
  "return select((vec4u(1) << bits) - 1, vec4u(0xffffffff), bits > vec4u(31));",
]);

const EXCLUSIVE_ADD = /* @__PURE__ */ builtIn("subgroupExclusiveAdd", Effect.Convergent);

export class BuiltInInputs {
  private readonly overrides = new Map<BuiltIn, Node>();

  constructor(private readonly translation: Translation) {}

  /** The value of a built-in input at the start of an entry point, in the type that the module declared. */
  valueOf(b: NodeBuilder, entry: Entry, part: Part): Node {
    const { type } = part;
    const value = this.wgslValueOf(b, entry, part);
    const isArray = type.op === Op.TypeArray && part.builtIn === BuiltIn.SampleMask;
    const wanted = isArray ? componentOf(type)! : type;
    if (value === undefined || !isSameButForSign(typeOf(value), wanted) || (isArray && partCount(type) > 4)) {
      refuseBuiltIn(this.translation, entry, part);
      return b.program.undef(type);
    }
    if (!isArray) return cast(b, value, type);
    // WebGPU has no more samples than fit the first element.
    const rest = Array.from({ length: partCount(type) - 1 }, () => constant(b.program, wanted, 0));
    return b.emit(Op.CompositeConstruct, type, [cast(b, value, wanted), ...rest]);
  }

  private wgslValueOf(b: NodeBuilder, entry: Entry, part: Part): Node | undefined {
    const builtIn = part.builtIn!;
    if (builtIn === BuiltIn.DeviceIndex) return b.program.uint(0);
    if (builtIn in SUPPLIED) return this.supplied(entry, builtIn);
    if (builtIn >= BuiltIn.SubgroupEqMask && builtIn <= BuiltIn.SubgroupLtMask)
      return entry.stage === "vertex" ? undefined : this.subgroupMask(b, entry, builtIn);
    const name = WGSL_NAMES[builtIn];
    if (name === undefined || name === "frag_depth" || name === "clip_distances") return undefined;
    if (!(PARAMETERS[name] as readonly string[]).includes(entry.stage)) return undefined;
    if (name === "subgroup_invocation_id") return this.subgroupInvocationId(b, entry);
    return builtInParameter(this.translation, entry, name);
  }

  /** An override, which leaves the bindings as they are. */
  private supplied({ result }: Entry, kind: BuiltIn): Node {
    const { program, names } = this.translation;
    const [builtIn, name] = SUPPLIED[kind]!;
    let override = this.overrides.get(kind);
    if (override === undefined) {
      // A draw's `baseVertex` may be negative.
      override = program.global(Op.SpecConstant, program.intType(32, true), EMPTY, [0]);
      override.name = name;
      this.overrides.set(kind, override);
    }
    const values = (result.suppliedValues ??= []);
    if (!values.some((it) => it.builtIn === builtIn)) values.push({ builtIn, override: names.of(override) });
    return override;
  }

  /** naga has the built-in only for a workgroup that is one row. Ids are dense as a compute shader starts, so it can count. */
  private subgroupInvocationId(b: NodeBuilder, entry: Entry): Node {
    const { translation } = this;
    if (!entry.workgroupSize?.some((size, axis) => axis > 0 && constantValue(size) !== 1))
      return builtInParameter(translation, entry, "subgroup_invocation_id");
    translation.enable("subgroups");
    return b.add(translation.call(EXCLUSIVE_ADD, b.program.intType(), [b.program.uint(1)]));
  }

  private subgroupMask(b: NodeBuilder, entry: Entry, builtIn: BuiltIn): Node {
    const { translation } = this;
    const uint = b.program.intType();
    const type = b.program.vectorType(uint, 4);
    const below = (end: Node): Node => b.add(translation.call(MASK_BELOW, type, [end]));
    const id = this.subgroupInvocationId(b, entry);
    if (builtIn === BuiltIn.SubgroupLtMask) return below(id);
    const lower = below(builtIn === BuiltIn.SubgroupGeMask ? id : b.emit(Op.IAdd, uint, [id, b.program.uint(1)]));
    if (builtIn === BuiltIn.SubgroupLeMask) return lower;
    const other = below(
      builtIn === BuiltIn.SubgroupEqMask ? id : builtInParameter(translation, entry, "subgroup_size"),
    );
    return b.emit(Op.BitwiseXor, type, [lower, other]);
  }
}

export const isSameButForSign = (a: Node, b: Node): boolean =>
  a === b ||
  (a.op === b.op &&
    scalarTypeOf(a).op === scalarTypeOf(b).op &&
    widthOf(a) === widthOf(b) &&
    laneCount(a) === laneCount(b));
