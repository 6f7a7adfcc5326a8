// Most nodes have one of a few lists of literals, such as `[Function]`, and most decorations are among a few, such as
// `Offset 0`. Neither ever changes, so nodes share them, across modules too. The caches here have a fixed size, and
// hold nothing that belongs to a module.
import { mix } from "../../binary/hash.js";
import type { Op } from "../../spec/generated/enums.js";
import { Attribute } from "../attributes.js";
import { EMPTY } from "../nodes.js";

/** Each table keeps the last value that hashed to each of its slots. */
const SLOTS = 2048;
/** Up to four words, each from -1 to 126, make a key. */
const KEY_WORDS = 4;
const KEY_BITS = 7;

const keys = /* @__PURE__ */ new Int32Array(SLOTS);
const literalLists = /* @__PURE__ */ new Array<readonly number[] | undefined>(SLOTS);
const attributeKeys = /* @__PURE__ */ new Int32Array(4 * SLOTS);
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

/** A list of one decoration, whose kind is at `start`. At most one literal follows that, up to `end`. */
export function sharedAttribute(
  op: Op,
  member: number,
  words: Uint32Array,
  start: number,
  end: number,
): readonly Attribute[] {
  const form = (op << 2) | (end - start);
  const kind = words[start] | 0;
  const last = words[end - 1] | 0;
  const slot = mix((member << 16) ^ kind, last << 8) & (SLOTS - 1);
  const at = 4 * slot;
  const known = attributeKeys;
  if (known[at] === form && known[at + 1] === (member | 0) && known[at + 2] === kind && known[at + 3] === last)
    return attributeLists[slot]!;
  known[at] = form;
  known[at + 1] = member;
  known[at + 2] = kind;
  known[at + 3] = last;
  const literals = end === start + 1 ? EMPTY : listOf(words, start + 1, end, EMPTY.slice());
  return (attributeLists[slot] = [new Attribute(op, member, words[start], literals, EMPTY)]);
}
