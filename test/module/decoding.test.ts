import { describe, expect, test } from "vitest";
import { assemble, Decoration, Instruction, MemoryAccess, Op, Operand, parse } from "../../src/index.js";
import { checkOperands } from "../../src/module/instruction.js";
import { WordReader } from "../../src/module/word-reader.js";
import { KEPT_SAMPLES, sample } from "../support/ir-samples.js";

describe("WordReader", () => {
  test("reads each kind of value", () => {
    const reader = new WordReader(Uint32Array.of(9, 7, ...Operand.from("größe").assemble(), 1, 2, 3, 4, 5), 1);
    expect([reader.id(), reader.string(), reader.uint64()]).toEqual([7, "größe", 2n ** 33n + 1n]);
    expect(reader.enumerant("MemoryAccess")).toBe(MemoryAccess.Volatile | MemoryAccess.Aligned);
    expect([...reader.words(2), reader.remaining]).toEqual([4, 5, 0]);
  });

  test.each<[string, (reader) => unknown]>([
    ["binary/truncated", (reader) => reader.uint64()],
    ["binary/string", (reader) => reader.string()],
    ["binary/value", (reader) => reader.enumerant("StorageClass")],
    ["binary/value", (reader) => reader.enumerant("IdRef")],
  ])("throws %s within its limit, and stays in place", (code, read) => {
    const reader = new WordReader(Uint32Array.of(0, 0x61616161, 0), 1, 2);
    expect(() => read(reader)).toThrow(expect.objectContaining({ code, wordOffset: 1 }));
    expect(reader.word()).toBe(0x61616161);
  });

  test("refuses the id 0, a negative count and a limit past the end", () => {
    const reader = new WordReader(Uint32Array.of(0), 0, 5);
    expect(() => reader.id()).toThrow("not an id");
    expect(() => reader.words(-1)).toThrow("whole numbers");
    expect(() => reader.words(2)).toThrow("1 remain");
  });
});

describe("checkOperands", () => {
  test("passes what was read from well-formed modules", () => {
    const numbers = "%t = OpTypeFloat 64 %c = OpConstant %t 1 %s = OpSpecConstantOp %t CompositeExtract %c 0 1";
    for (const words of [assemble(numbers), ...Object.values(KEPT_SAMPLES).map(sample)])
      for (const instruction of parse(words).allInstructions()) expect(() => checkOperands(instruction)).not.toThrow();
  });

  const id = Operand.IdRef(1);
  test.each([
    ["lacks its IdRef", Op.Store, [id]],
    ["needs MemoryAccess as operand 2", Op.Store, [id, id, id]],
    ["lacks its LiteralInteger", Op.Decorate, [id, Operand.Decoration(Decoration.Location)]],
    ["has no place for 4", Op.Decorate, [id, Operand.Decoration(Decoration.Block), Operand.from(4)]],
    ["needs Capability", Op.Capability, [Operand.Capability(60000)]],
    ["not in the grammar", 65000, []],
  ])("says: %s", (message, opcode, operands) => {
    expect(() => checkOperands(Instruction.of(opcode, { operands }))).toThrow(message);
  });
});
