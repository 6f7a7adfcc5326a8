// Puts a node's args and literals back into the order of the grammar.
import { endsString } from "../../binary/strings.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { Slot } from "../../spec/pack.js";
import { fillSlots } from "../../spec/slots.js";
import { enumTable, isEnumKind, isIdKind, type Layout } from "../../spec/table.js";

/** The operand words of an instruction. What the layout has no place for, such as the words after an unknown enumerant, goes last. */
export function interleave(layout: Layout, ids: readonly number[], literals: readonly number[]): number[] {
  const words: number[] = [];
  let nextId = 0;
  let nextLiteral = 0;
  const has = (kind: OperandKind): boolean => (isIdKind(kind) ? nextId < ids.length : nextLiteral < literals.length);

  function take(kind: OperandKind): number | undefined {
    if (!has(kind)) return undefined;
    let word = isIdKind(kind) ? ids[nextId++] : literals[nextLiteral++];
    words.push(word);
    while (kind === OperandKind.LiteralString && !endsString(word) && has(kind))
      words.push((word = literals[nextLiteral++]));
    return word;
  }

  fillSlots(layout, { has, take });
  for (const kind of [OperandKind.IdRef, OperandKind.Unknown]) while (has(kind)) take(kind);
  return words;
}

/** How the ids and the literals of a layout lie. */
export enum Order {
  IdsFirst = 1,
  LiteralsFirst,
  Mixed,
}

/** Most layouts keep their ids and their literals apart, and need no walk. */
export function orderOf(layout: Layout): Order {
  const takesIds = (kind: number): boolean =>
    isEnumKind(kind) && enumTable(kind).layouts.some((parameters) => parameters.some((it) => isIdKind(it & Slot.Kind)));
  // A letter for each operand: an id, a literal, or one that may be either.
  const pattern = layout
    .map((slot) => slot & Slot.Kind)
    .filter((kind) => kind > OperandKind.IdResultType)
    .map((kind) =>
      isIdKind(kind) ? "i" : kind <= OperandKind.LiteralString || (isEnumKind(kind) && !takesIds(kind)) ? "l" : "?",
    )
    .join("");
  return /^i*l*$/.test(pattern) ? Order.IdsFirst : /^l*i*$/.test(pattern) ? Order.LiteralsFirst : Order.Mixed;
}

/** How many ids surely come before the first literal. */
export function leadingIdsOf(layout: Layout): number {
  const operands = layout.filter((slot) => (slot & Slot.Kind) > OperandKind.IdResultType);
  const firstLiteral = operands.findIndex((slot) => !isIdKind(slot));
  return Math.max(0, firstLiteral);
}
