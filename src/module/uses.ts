// Finds and rewrites the uses of ids.
import { HeaderWord } from "../binary/input.js";
import { SpirvError } from "../error.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { opName } from "../spec/names.js";
import { Section, sectionOf } from "../spec/sections.js";
import { isUseKind } from "../spec/table.js";
import { totalWords, type Instruction } from "./instruction.js";
import type { Collector, Part } from "./part.js";
import type { Store } from "./store.js";

const LOOK_AHEAD = 256;

/** The first word from `w` that has these bits under the mask, or `end`. The loop is unrolled for speed. */
function nextWith(words: Uint32Array, w: number, end: number, mask: number, bits: number): number {
  for (; w + 4 <= end; w += 4) {
    if ((words[w] & mask) === bits || (words[w + 1] & mask) === bits) break;
    if ((words[w + 2] & mask) === bits || (words[w + 3] & mask) === bits) break;
  }
  while (w < end && (words[w] & mask) !== bits) w++;
  return w;
}

/**
 * Collects the instructions that may use one of some ids. Most instructions still lie side by side as they were read,
 * so it searches ahead through the words, and passes over those that lie in a stretch without such an id.
 */
class Users implements Collector {
  readonly found: Instruction[] = [];
  /** The bits that all the ids agree in, and their values. */
  private readonly mask: number;
  private readonly bits: number;
  /** The words of `store` from `start` to `end` were last searched, and hold none of the ids. */
  private store: Store | undefined = undefined;
  private start = 0;
  private end = 0;

  constructor(private readonly ids: ReadonlyMap<number, unknown>) {
    let all = -1;
    let any = 0;
    for (const id of ids.keys()) {
      all &= id;
      any |= id;
    }
    this.mask = ~(all ^ any);
    this.bits = all;
  }

  add(instruction: Instruction): void {
    const { store, at } = instruction;
    if (store !== this.store || at < this.start || at + instruction.wordCount > this.end) this.search(instruction);
  }

  addAll(list: readonly Instruction[]): void {
    for (let i = 0; i < list.length; i++) this.add(list[i]);
  }

  private search(instruction: Instruction): void {
    const { ids, mask, bits } = this;
    const { store, at } = instruction;
    const { words, kinds } = store;
    const end = at + instruction.wordCount;
    const limit = store === this.store ? Math.min(end + LOOK_AHEAD, words.length) : end;
    let w = at;
    for (; (w = nextWith(words, w, limit, mask, bits)) < limit; w++)
      if ((isUseKind(kinds[w]) || kinds[w] === OperandKind.Unknown) && ids.has(words[w])) break;
    if (w < end) this.found.push(instruction);
    this.store = store;
    this.start = at;
    this.end = w;
  }
}

/** How many of its first ids an instruction only names or decorates. */
function describedIds(opcode: Op): number {
  if (opcode === Op.GroupDecorate || opcode === Op.GroupMemberDecorate) return Infinity;
  const section = sectionOf(opcode);
  return section === Section.DebugNames || section === Section.Annotations ? 1 : 0;
}

function refuseHiddenUses(module: Part, instruction: Instruction, ids: ReadonlyMap<number, number>): void {
  const { store, at, wordCount } = instruction;
  for (let w = at + 1; w < at + wordCount; w++) {
    if (store.kinds[w] !== OperandKind.Unknown || !ids.has(store.words[w])) continue;
    const all = module.allInstructions();
    const wordOffset = HeaderWord.Length + totalWords(all.slice(0, all.indexOf(instruction)));
    const message = `cannot tell whether word ${w - at} of ${opName(instruction.opcode)} is a use of %${store.words[w]}`;
    throw new SpirvError("edit/unknown-word", message, { wordOffset });
  }
}

/** See `Module.replaceUses`. */
export function replaceUsesIn(module: Part, map: ReadonlyMap<number, number>): number {
  for (const id of map.values())
    if (id >>> 0 !== id || id === 0) throw new SpirvError("operand/value", `${id} is not an id`);
  const users = new Users(map);
  module.collect(users);
  for (const instruction of users.found) refuseHiddenUses(module, instruction, map);
  let changed = 0;
  let described = 0;
  const replacement = (id: number): number => (described-- > 0 ? id : (map.get(id) ?? id));
  for (const instruction of users.found) {
    described = describedIds(instruction.opcode);
    changed += instruction.mapUses(replacement);
  }
  return changed;
}
