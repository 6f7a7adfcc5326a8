// Variables and pointers: what a variable holds, the groups of storage classes, and where a pointer comes from.
import { firstIndexOf, isUntypedChain } from "../../spec/classes.js";
import { Decoration, Op, StorageClass, type BuiltIn } from "../../spec/generated/enums.js";
import type { Decor, Inst } from "./instructions.js";
import { Has, typeSearch, type Type } from "./types.js";

export const isBuiltIn = (def: Inst, builtIn: BuiltIn): boolean =>
  def.decorations.some((it) => it.kind === Decoration.BuiltIn && it.value === builtIn);

export const unarrayed = (type: Type): Type => (type.isArray ? type.element : type);

/** The type of what a variable holds; the null type for an untyped one that does not say. */
export const dataTypeOf = (variable: Inst): Type =>
  variable.op === Op.Variable ? variable.type.element : variable.typeAt(1);

/** A test for a struct with this decoration, on itself or on a struct that is directly within it. */
function decoratedWithin(kind: Decoration): (type: Type) => boolean {
  const isDecorated = (type: Type): boolean => type.inst.decoration(kind) !== undefined;
  const search = typeSearch(isDecorated, (type) => type.op === Op.TypeStruct);
  return (type) => (type.isBlock ? isDecorated(type) : (type.has & Has.Block) !== 0 && search(type));
}

export const hasBlock = /* @__PURE__ */ decoratedWithin(Decoration.Block);

export const hasBufferBlock = /* @__PURE__ */ decoratedWithin(Decoration.BufferBlock);

export const strideOf = ({ inst }: Type): Decor | undefined =>
  inst.decoration(Decoration.ArrayStride) ?? inst.decoration(Decoration.ArrayStrideIdEXT);

// The groups of storage classes that several rules treat alike.

export const isLocal = (it: StorageClass): boolean => it === StorageClass.Function || it === StorageClass.Private;

export const isInOrOut = (it: StorageClass): boolean => it === StorageClass.Input || it === StorageClass.Output;

/** Memory that the host fills, which always has an explicit layout. */
export const isBufferClass = (it: StorageClass): boolean =>
  it === StorageClass.Uniform ||
  it === StorageClass.StorageBuffer ||
  it === StorageClass.PhysicalStorageBuffer ||
  it === StorageClass.PushConstant;

/** What ray tracing stages hand to each other. */
export const RAY_CLASSES: readonly StorageClass[] = [
  StorageClass.RayPayloadKHR,
  StorageClass.IncomingRayPayloadKHR,
  StorageClass.HitAttributeKHR,
  StorageClass.CallableDataKHR,
  StorageClass.IncomingCallableDataKHR,
  StorageClass.HitObjectAttributeNV,
  StorageClass.HitObjectAttributeEXT,
];

// The operands of the eight kinds of access chain, and following a pointer back to its origin.

/** The operand of an access chain that is its base; -1 for any other instruction. */
export const chainBase = (op: Op): number => (firstIndexOf(op) === 0 ? -1 : Number(isUntypedChain(op)));

/** The type that an access chain indexes into. */
export const chainStart = (chain: Inst): Type =>
  chainBase(chain.op) === 0 ? chain.typeOf(0).element : chain.typeAt(0);

/**
 * Makes a function that follows a value back to its origin. `step` gives the operand to follow, or -1 at the origin.
 * Chains of more than 8 steps are remembered, which keeps the total time linear.
 */
export function originFinder(step: (def: Inst) => number): (def: Inst) => Inst {
  const newRoots = (): Map<number, Inst> => new Map();
  const before = (def: Inst): Inst => {
    const operand = step(def);
    return operand >= 0 && def.rowOf(operand) < def.row ? def.def(operand) : def;
  };
  return (def) => {
    for (let i = 0; i < 8; i++) if (def === (def = before(def))) return def;
    const roots = def.cx.memo(newRoots);
    const trail: Inst[] = [];
    for (; !roots.has(def.row) && before(def) !== def; def = before(def)) trail.push(def);
    const root = roots.get(def.row) ?? def;
    for (const it of trail) roots.set(it.row, root);
    return root;
  };
}
