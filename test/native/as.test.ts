// The assembler beside spirv-as: the same words, or a refusal on the same line.
import fc from "fast-check";
import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { assemble, SpirvError } from "../../src/index.js";
import { caseNames, caseText, damagedText, midpointAbove } from "../support/assembly-text.js";

const RUNS = { seed: 1, numRuns: 1000 };

function theirs(text: string, preserve: boolean) {
  const flags = preserve ? ["--preserve-numeric-ids"] : [];
  const { error, status, stdout, stderr } = spawnSync("spirv-as", [...flags, "-o", "-", "-"], { input: text });
  if (error) throw error;
  if (status !== 0) return { line: Number(/^error: (\d+):/.exec(stderr.toString())?.[1]) };
  return { words: [...new Uint32Array(Uint8Array.from(stdout).buffer).fill(0, 2, 3)] };
}

function ours(text: string, preserveNumericIds: boolean) {
  try {
    return { words: [...assemble(text, { preserveNumericIds })] };
  } catch (error) {
    if (error instanceof SpirvError) return { line: error.line };
    throw error;
  }
}

function lacksOperand(text: string): boolean {
  try {
    assemble(text);
    return false;
  } catch (error) {
    return error instanceof SpirvError && error.code === "text/missing-operand";
  }
}

function agree(text: string, preserve = false) {
  expect(ours(text, preserve)).toEqual(theirs(text, preserve));
}

const agreeOn = (type: string, literal: string) => agree(`%t = OpType${type} %c = OpConstant %t ${literal}`);

test.each(caseNames)("%s", (name) => agree(caseText(name)));

test("integers", () => {
  const types = fc.tuple(fc.constantFrom(1, 8, 16, 31, 32, 48, 64, 65), fc.nat(1)).map((it) => `Int ${it.join(" ")}`);
  const literals = fc.stringMatching(/^[-+]?(0[xX][0-9a-fF]{0,17}|0?[0-9]{1,20}|0x[78f](0{1,15}|f{1,15}))$/);
  fc.assert(fc.property(types, literals, agreeOn), RUNS);
});

test("floats", () => {
  const types = ["16", "32", "64", "16 BFloat16KHR", "8 Float8E5M2EXT", "8 Float8E4M3EXT"].map((it) => `Float ${it}`);
  const literals = fc.oneof(
    fc.stringMatching(/^[-+]?[0-9]{0,5}(\.[0-9]{0,20})?([eE][-+]?[0-4]?[0-9]?)?$/),
    fc.stringMatching(/^[-+]?0x[0-9a-f]{0,3}(\.0{0,3}[0-9a-f]{0,16})?p[-+]?(1[0-4][0-9]|10[2-7][0-9]|[12]?[0-9])$/),
    fc.tuple(fc.nat(0x7f7fffff), fc.constantFrom(-1, 0, 1)).map(([bits, nudge]) => midpointAbove(bits, nudge)),
  );
  const check = (type: string, literal: string) => {
    // spirv-as turns E4M3 decimals from 256 up into 448, and wraps the exponent of tiny ones in either 8-bit type.
    const size = Math.abs(Number(literal));
    fc.pre(!(type.includes("E4M3") && size >= 256 && size < 448) && !(type.includes("Float8") && size < 1e-36));
    agreeOn(type, literal);
  };
  fc.assert(fc.property(fc.constantFrom(...types), literals, check), { ...RUNS, numRuns: 3000 });
});

test("damaged text", () => {
  const check = (text: string, preserve: boolean) => {
    // spirv-as does not count the line ends inside a word, so there only the verdicts can agree.
    const hasLongWord = /\\\n|^[^"\n]*("[^"\n]*"[^"\n]*)*"[^"\n]*$/m.test(text);
    // And it names the line of the next word where we name that of an instruction that ends too soon.
    if (hasLongWord || lacksOperand(text)) expect(ours(text, preserve).words).toEqual(theirs(text, preserve).words);
    else agree(text, preserve);
  };
  fc.assert(fc.property(damagedText, fc.boolean(), check), { ...RUNS, numRuns: 2000 });
});
