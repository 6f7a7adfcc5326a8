import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { assemble, disassemble, disassembleBytes, Op, type DisassembleOptions } from "../../src/index.js";
import { instruction, moduleOf, randomSource } from "../support/random-module.js";

const CASES = new URL("../cases/", import.meta.url);
const FLAGS: [string, DisassembleOptions][] = [
  ["--raw-id", { rawId: true }],
  ["--no-header", { header: false }],
  ["--no-indent", { indent: false }],
  ["--nested-indent", { nestedIndent: true }],
  ["--reorder-blocks", { reorderBlocks: true }],
  ["--offsets", { offsets: true }],
  ["--comment", { comment: true }],
  ["--color", { color: true }],
];

function run(tool: string, flags: string[], input: string | Uint8Array): Buffer {
  const { stdout, stderr, status, error } = spawnSync(tool, [...flags, "-"], { input, maxBuffer: 1 << 28 });
  if (status !== 0) throw error ?? new Error(stderr.toString());
  return stdout;
}

function expectSameText(words: Uint32Array, chosen: typeof FLAGS): void {
  const flags = chosen.map(([flag]) => flag);
  const ours = disassembleBytes(words, Object.assign({}, ...chosen.map(([, options]) => options)));
  const theirs = run("spirv-dis", flags, new Uint8Array(words.buffer, words.byteOffset, words.byteLength));
  expect(Buffer.from(ours).toString("latin1"), flags.join(" ")).toBe(theirs.toString("latin1"));
}

const names = readdirSync(CASES).filter((name) => /^(binary|text)-.*\.spvasm$/.test(name));

test.each(names.filter((name) => !/unknown|non-utf8/.test(name)))("%s prints as spirv-dis prints it", (name) => {
  const words = assemble(readFileSync(new URL(name, CASES)));
  const random = randomSource(1);
  const mixes = Array.from({ length: 16 }, () => FLAGS.filter(() => random(2) === 1));
  for (const chosen of [[], FLAGS, ...FLAGS.map((flag) => [flag]), ...mixes]) expectSameText(words, chosen);
});

test("floats print as spirv-dis prints them", () => {
  const random = randomSource(2);
  // Few set bits make ties, where rounding differs between languages.
  const word = () => (random() & (-1 << random(24))) >>> 0;
  const constants = Array.from({ length: 30_000 }, (_, i) => [
    instruction(Op.Constant, 1, 4 + 3 * i, random(0x10000)),
    instruction(Op.Constant, 2, 5 + 3 * i, word()),
    instruction(Op.Constant, 3, 6 + 3 * i, random(2) * word(), i % 2 ? word() : 0x3d000000 + (word() >>> 5)),
  ]);
  const types = [16, 32, 64].map((width, i) => instruction(Op.TypeFloat, i + 1, width));
  expectSameText(moduleOf([...types, ...constants.flat()], 100_000), [FLAGS[0]]);
});

test.each(names)("spirv-as reads our text of %s", (name) => {
  const words = assemble(readFileSync(new URL(name, CASES)));
  const bytes = run("spirv-as", ["--preserve-numeric-ids", "-o", "-"], disassemble(words, { rawId: true }));
  expect(new Uint32Array(new Uint8Array(bytes).buffer).subarray(5)).toEqual(words.subarray(5));
});
