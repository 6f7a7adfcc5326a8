// Most nodes have one of a few lists of literals, such as `[Function]`, and most decorations are among a few, such as
// `Offset 0`. Neither ever changes, so nodes share them, across modules too. The caches here have a fixed size, and
// hold nothing that belongs to a module.
import { mix } from "../../binary/hash.js";
import type { Decoration, Op } from "../../spec/generated/enums.js";
import { Attribute, sameLiterals } from "../attributes.js";
import { EMPTY } from "../nodes.js";

/** Each table keeps the last value that hashed to each of its slots. */
const SLOTS = 2048;
/** Up to four words, each from -1 to 126, make a key. */
const KEY_WORDS = 4;
const KEY_BITS = 7;

const keys = /* @__PURE__ */ new Int32Array(SLOTS);
const literalLists = /* @__PURE__ */ new Array<readonly number[] | undefined>(SLOTS);
const attributeLists = /* @__PURE__ */ new Array<readonly Attribute[] | undefined>(SLOTS);

function listOf(words: Uint32Array, start: number, end: number, room: number[]): number[] {
  for (let w = start; w < end; w++) room[w - start] = words[w];
  return room.slice(0, end - start);
}

/** The words from `start` to `end`, of which there is at least one. A new list is gathered in `room`. */
export function sharedLiterals(words: Uint32Array, start: number, end: number, room: number[]): readonly number[] {
  let key = 1;
  let all = 0;
  for (let w = start; w < end; w++) {
    const digit = (words[w] + 1) | 0;
    key = (key << KEY_BITS) | digit;
    all |= digit;
  }
  if (end - start > KEY_WORDS || all >>> KEY_BITS !== 0) return listOf(words, start, end, room);
  const slot = mix(0, key) & (SLOTS - 1);
  if (keys[slot] === key) return literalLists[slot]!;
  keys[slot] = key;
  return (literalLists[slot] = listOf(words, start, end, room));
}

/** A list of one decoration that has no args. */
export function sharedAttribute(
  op: Op,
  member: number,
  kind: Decoration,
  literals: readonly number[],
): readonly Attribute[] {
  if (literals.length > 1) return [new Attribute(op, member, kind, literals, EMPTY)];
  const slot = mix((member << 16) ^ kind, literals.length === 0 ? 0 : literals[0] << 8) & (SLOTS - 1);
  const known = attributeLists[slot];
  if (known !== undefined) {
    const it = known[0];
    if (it.op === op && it.member === member && it.kind === kind && sameLiterals(it.literals, literals)) return known;
  }
  return (attributeLists[slot] = [new Attribute(op, member, kind, literals, EMPTY)]);
}
