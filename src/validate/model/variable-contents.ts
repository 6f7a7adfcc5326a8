// The type that a variable holds, and the decorations that make it a built-in, a block or a strided array.
import { Decoration, Op, type BuiltIn } from "../../spec/generated/enums.js";
import type { Decor, Inst } from "./instructions.js";
import { typeSearch } from "./type-search.js";
import { Has, type Type } from "./types.js";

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
