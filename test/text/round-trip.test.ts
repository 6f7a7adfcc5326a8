import fc from "fast-check";
import { expect, test } from "vitest";
import { Walker } from "../../src/binary/walker.js";
import { assemble, disassemble, disassembleBytes, Op, SpirvError } from "../../src/index.js";
import { caseNames, caseText } from "../support/assembly-text.js";
import { damage, instruction, moduleOf, randomModule, stringOperand } from "../support/random-module.js";

const readCase = (name: string) => assemble(caseText(name));
const body = (words: Uint32Array) => words.subarray(5).join(" ");

const layouts = fc.record({
  header: fc.boolean(),
  indent: fc.boolean(),
  nestedIndent: fc.boolean(),
  offsets: fc.boolean(),
  comment: fc.boolean(),
  terminal: fc.boolean(),
});

function expectRoundTrip(words: Uint32Array, options = {}) {
  for (const print of [disassemble, disassembleBytes]) {
    expect(body(assemble(print(words, { ...options, rawId: true }), { preserveNumericIds: true }))).toBe(body(words));
  }
}

function walk(words: Uint32Array) {
  try {
    return new Walker().start(words).walkAll();
  } catch (error) {
    if (error instanceof SpirvError) return undefined;
    throw error;
  }
}

test.each(caseNames)("%s survives", (name) => {
  const words = readCase(name);
  expectRoundTrip(words);
  expect(body(assemble(disassemble(words)))).toBe(body(words));
});

test("the cases print as their comments say", () => {
  expect(disassemble(readCase("binary-switch-64bit.spvasm"))).toMatch(/OpSwitch .* 9007199254740993 %/);
  expect(disassemble(readCase("binary-unknown-opcode.spvasm"))).toContain("OpUnknown(65000, 4) !1 !2 !0xdeadbeef\n");
  expect(disassemble(readCase("text-specconstantop-operands.spvasm"))).toMatch(/VectorShuffle %\w+ %\w+ 3 1 4\n/);
});

test("random instructions survive", () => {
  const property = fc.property(fc.integer(), layouts, (seed, options) => expectRoundTrip(randomModule(seed), options));
  fc.assert(property, { seed: 1, numRuns: 500 });
});

test("a damaged binary survives or is refused", () => {
  const property = fc.property(fc.integer(), fc.integer({ min: 1, max: 6 }), layouts, (seed, count, options) => {
    const words = damage(randomModule(seed, 20), seed, count);
    const walker = walk(words);
    if (!walker) return void expect(() => disassemble(words, options)).toThrow(SpirvError);
    expectRoundTrip(words, options);
    // With default flags ids may be renumbered, but not around words that could hide one.
    const plain = assemble(disassemble(words, options));
    if (walker.hasUnknownWords) expect(body(plain)).toBe(body(words));
    else expect(plain.length).toBe(words.length);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test.each([[8, 4214], [8, 4215], [16], [16, 0]])("every %i-bit float survives (%#)", (...type) => {
  const constants = Array.from({ length: 2 ** type[0] }, (_, bits) => instruction(Op.Constant, 1, bits + 2, bits));
  expectRoundTrip(moduleOf([instruction(Op.TypeFloat, 1, ...type), ...constants], 2 ** 17));
});

test.each(["a\r\nb", "\ufeffa", 'a\\"\\', "; spirts: preserve-numeric-ids\n"])(
  "the string %j survives on the first line",
  (text) => {
    expectRoundTrip(moduleOf([instruction(Op.Extension, ...stringOperand(text))]), { header: false, indent: false });
  },
);
