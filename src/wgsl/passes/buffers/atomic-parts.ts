// Which parts of a variable atomic instructions reach, and the type that has `atomic<T>` in just those.
import { partCount } from "../../../ir/facts/composite-indices.js";
import type { Node } from "../../../ir/nodes.js";
import { componentOf, isArrayType, viewAs, viewOf, widthOf } from "../../../ir/types.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { PLAIN, type Stored, type Substitute } from "./stored.js";

/** A part that is atomic, or holds one that is. */
export class AtomicParts {
  /** By member. All the elements, columns or components of a type go together, at 0. */
  readonly parts = new Map<number, AtomicParts>();
  /** For a scalar: what its first minimum or maximum needs. WGSL takes that from the type. */
  isSigned: boolean | undefined = undefined;

  constructor(readonly id: string) {}
}

/** The atomic that stands for a scalar of 32 bits. */
export function atomicSubstitute(translation: Translation, type: Node, { isSigned }: AtomicParts): Substitute {
  const view = viewOf(type);
  const scalar = translation.program.intType(32, isSigned ?? (view.kind === "int" && view.isSigned));
  return { type: translation.atomicType(scalar), stored: { kind: "atomic", scalar } };
}

/** The substitute for a type whose layout cannot be observed, as in workgroup memory. */
export function withAtomics(translation: Translation, type: Node, atomics?: AtomicParts): Substitute {
  const { program } = translation;
  const partAt = (i: number): Substitute => withAtomics(translation, componentOf(type, i)!, atomics?.parts.get(i));
  if (atomics === undefined) return { type, stored: PLAIN };
  if (type.op === Op.TypeStruct) {
    const members = viewAs(type, "struct").members.map((_, i) => partAt(i));
    const struct = program.global(
      Op.TypeStruct,
      null,
      members.map((it) => it.type),
    );
    struct.name = type.name;
    struct.memberNames = type.memberNames;
    const parts = members.map(({ stored }, index): Stored => ({ kind: "member", index, inner: stored }));
    return { type: struct, stored: { kind: "parts", parts } };
  }
  if (componentOf(type) === undefined)
    return widthOf(type) === 32 ? atomicSubstitute(translation, type, atomics) : { type, stored: PLAIN };
  const element = partAt(0);
  // The length may be an override.
  const length = (isArrayType(type) && viewAs(type, "array").length) || program.uint(partCount(type));
  const array = program.global(Op.TypeArray, null, [element.type, length]);
  return { type: array, stored: { kind: "elements", element: element.stored } };
}
