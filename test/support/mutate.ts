import { opcodes } from "../../src/index.js";
import { Walker } from "../../src/binary/walker.js";
import { isIdKind } from "../../src/spec/table.js";
import { randomSource } from "./random-module.js";

const shapeOf = ({ operands }) => operands.map(({ kind, quantifier }) => kind + quantifier).join();
const shapes = new Map(opcodes().all.map((info) => [info.value as number, shapeOf(info)]));
const alike = (opcode: number) => [...shapes.keys()].filter((it) => shapes.get(it) === shapes.get(opcode));

/** A module with one slip of the kind that a compiler makes: an operand or opcode changed, or an instruction deleted, copied or swapped. */
export function mutate(module: Uint32Array, seed: number): Uint32Array {
  const random = randomSource(seed);
  const pick = (list) => list[random(list.length)];
  const { kinds } = new Walker().start(module).walkAll();
  const starts: number[] = [];
  for (let at = 5; at < module.length; at += module[at] >>> 16) starts.push(at);
  const list = starts.map((at) => [...module.subarray(at, at + (module[at] >>> 16))]);
  const index = random(list.length);
  const near = Math.min(list.length - 1, Math.max(0, index + random(9) - 4));
  const words = list[index];
  const kind = random(10);
  if (kind < 5 && words.length > 1) {
    const w = 1 + random(words.length - 1);
    const nudged = Math.max(0, words[w] + random(7) - 3);
    words[w] = pick(
      isIdKind(kinds[starts[index] + w])
        ? [1 + random(module[3] - 1), nudged]
        : [random(16), nudged, words[w] ^ (1 << random(13))],
    );
  } else if (kind < 7) {
    const candidates = alike(words[0] & 0xffff);
    words[0] =
      (words[0] & 0xffff0000) | pick(random(4) ? candidates.filter((it, i) => it < 410 || i === 0) : candidates);
  } else if (kind === 7) list.splice(index, 1);
  else if (kind === 8) list.splice(near, 0, words);
  else [list[index], list[near]] = [list[near], words];
  return Uint32Array.from([...module.subarray(0, 5), ...list.flat()]);
}
