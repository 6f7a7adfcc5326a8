// The scalars that generated code computes with, and how each lies in memory.
import type { Node } from "../ir/nodes.js";
import { viewOf } from "../ir/types.js";
import { Op } from "../spec/generated/enums.js";

/**
 * A bool is a JavaScript boolean. An int is signed, whatever its type says: a number, or a bigint at 64 bits. A float is a
 * number that has been rounded to its width. A `Ref` is an object of the runtime's, such as a texture.
 */
export enum Kind {
  Bool,
  I8,
  I16,
  I32,
  I64,
  F16,
  F32,
  F64,
  Ref,
}

const SIZES = [4, 1, 2, 4, 8, 2, 4, 8, 4];

/** In bytes. */
export const sizeOf = (kind: Kind): number => SIZES[kind];

export const widthOfKind = (kind: Kind): number => 8 * SIZES[kind];

export const isFloat = (kind: Kind): boolean => kind >= Kind.F16 && kind <= Kind.F64;

/** The int with as many bits. */
export const intOf = (kind: Kind): Kind => (isFloat(kind) ? kind - Kind.F16 + Kind.I16 : kind);

/** Nothing for a type that is no scalar, or that the runner lacks. */
export function scalarKindOf(type: Node): Kind | undefined {
  if (type.op === Op.TypeBool) return Kind.Bool;
  const view = viewOf(type);
  const step = view.kind === "int" || view.kind === "float" ? [8, 16, 32, 64].indexOf(view.width) : -1;
  if (view.kind === "float") return step > 0 && view.encoding === undefined ? Kind.F16 + step - 1 : undefined;
  return step >= 0 ? Kind.I8 + step : undefined;
}
