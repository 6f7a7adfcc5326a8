// Run with a small heap: gives each feature a module just past its limit, and prints what each says.
import * as spirts from "../../src/index.js";
import * as limits from "../../src/limits.js";
import * as ir from "../../src/entries/ir.js";

const { Op } = spirts;

/** `count` instructions of `length` words. */
function moduleOf(count: number, op: number = Op.Nop, length = 1): Uint32Array {
  const words = new Uint32Array(5 + count * length).fill(1);
  words.set([spirts.MAGIC, 0x10000, 0, 2, 0]);
  for (let at = 5; at < words.length; at += length) words[at] = (length << 16) | op;
  return words;
}

function outcome(work: () => unknown): string {
  try {
    const result = work();
    return Array.isArray(result) ? `${result[0].code}: ${result[0].message}` : "accepted";
  } catch (error) {
    return error instanceof spirts.SpirvError ? `${error.code}: ${error.message}` : String(error);
  }
}

type Features = Record<string, (words: Uint32Array) => unknown>;

const lowered: Features = {
  lower: ir.lower,
  optimize: spirts.optimize,
  link: (words) => spirts.link([words]),
  specialize: (words) => spirts.specialize(words, {}),
  splitSamplers: spirts.splitSamplers,
  keepEntryPoint: (words) => spirts.keepEntryPoint(words, "main"),
  diff: (words) => spirts.diff(words, words),
};
const analyzed: Features = {
  validate: spirts.validate,
  reflect: spirts.reflect,
  cfgToDot: ir.cfgToDot,
  reorderBlocks: (words) => spirts.disassemble(words, { reorderBlocks: true }),
};
const onWords: Features = {
  disassemble: spirts.disassemble,
  strip: spirts.strip,
  rebind: spirts.renumberBindings,
};

const tiers: [limit: keyof typeof limits, Uint32Array, Features][] = [
  ["MAX_LOWERED_INSTRUCTIONS", moduleOf(limits.MAX_LOWERED_INSTRUCTIONS + 1), lowered],
  [
    "MAX_LOWERED_INSTRUCTIONS",
    moduleOf(limits.MAX_LOWERED_INSTRUCTIONS / 2 + 1),
    { "link of two": (words) => spirts.link([words, words]) },
  ],
  ["MAX_ANALYZED_INSTRUCTIONS", moduleOf(limits.MAX_ANALYZED_INSTRUCTIONS + 1), analyzed],
  ["MAX_PARSED_INSTRUCTIONS", moduleOf(limits.MAX_PARSED_INSTRUCTIONS + 1), { parse: spirts.parse }],
  [
    "MAX_REFLECTED_MEMBERS",
    moduleOf(limits.MAX_REFLECTED_MEMBERS / 10_000 + 1, Op.TypeStruct, 10_002),
    { reflect: spirts.reflect },
  ],
  [
    "MAX_MODULE_BYTES",
    new Uint32Array(limits.MAX_MODULE_BYTES / 4 + 1).fill(spirts.MAGIC, 0, 1),
    { ...lowered, ...analyzed, ...onWords, parse: spirts.parse },
  ],
];

for (const [limit, words, features] of tiers)
  for (const [name, work] of Object.entries(features))
    console.log(JSON.stringify({ name, limit: limits[limit], outcome: outcome(() => work(words)) }));
