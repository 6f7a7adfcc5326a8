import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  assemble,
  Capability,
  Decoration,
  Dialect,
  ExecutionMode,
  GLSLstd450,
  ImageOperands,
  Instruction,
  MemoryAccess,
  MemoryModel,
  Op,
  opcodes,
  OpenCLstd,
  Operand,
  parse,
  SpirvError,
  SpirVOp,
  StorageClass,
} from "../../src/index.js";

const lastOperand = (text) => parse(assemble(text)).allInstructions().at(-1).operands.at(-1);

describe("Operand", () => {
  it.each([
    ["OpTypeInt 32 1", "-5", "LiteralInt32", -5],
    ["OpTypeInt 32 0", "4294967291", "LiteralInt32", 4294967291],
    ["OpTypeInt 16 1", "-2", "LiteralInt32", -2],
    ["OpTypeInt 64 1", "-9007199254740993", "LiteralInt64", -9007199254740993n],
    ["OpTypeInt 64 0", "18446744073709551615", "LiteralInt64", 2n ** 64n - 1n],
    ["OpTypeFloat 16", "0x1.8p+0", "LiteralFloat16", 1.5],
    ["OpTypeFloat 32", "-0", "LiteralFloat32", -0],
    ["OpTypeFloat 64", "0.25", "LiteralFloat64", 0.25],
  ])("takes its variant from the type: %s %s", (type, literal, kind, value) => {
    const operand = lastOperand(`%t = ${type} %c = OpConstant %t ${literal}`);
    expect([operand.kind, operand.value, `${operand}`]).toEqual([kind, value, literal]);
    expect(operand.equals(Operand[kind](value))).toBe(true);
  });

  it("keeps every bit of a float, NaNs too", () => {
    const widths = { LiteralFloat16: 16n, LiteralFloat32: 32n, LiteralFloat64: 64n };
    const property = fc.property(
      fc.constantFrom(...Object.keys(widths)),
      fc.bigInt(0n, 2n ** 64n - 1n),
      fc.boolean(),
      (kind, seed, nan) => {
        const bits = (nan ? seed | (0x7ffn << 52n) : seed) >> (64n - widths[kind]);
        const [low, high = 0] = Operand.floatFromBits(kind, bits).assemble();
        expect(BigInt(low) | (BigInt(high) << 32n)).toBe(bits);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 500 });
  });

  it("keeps every byte of a string", () => {
    const property = fc.property(fc.uint8Array({ min: 1, maxLength: 40 }), (bytes) => {
      const words = new Uint32Array(7 + (bytes.length >> 2));
      words.set([0x07230203, 0x10000, 0, 1, 0, ((words.length - 5) << 16) | Op.Extension]);
      new Uint8Array(words.buffer).set(bytes, 24);
      expect(parse(words).extensions[0].operands[0].assemble()).toEqual(words.slice(6));
    });
    fc.assert(property, { seed: 2, numRuns: 500 });
    expect(lastOperand('OpExtension "\ufeff€😀"').value).toBe("\ufeff€😀");
  });

  it("compares by kind and bits", () => {
    expect(Operand.IdRef(1).equals(Operand.LiteralInt32(1))).toBe(false);
    expect(Operand.LiteralFloat32(NaN).equals(Operand.LiteralFloat32(NaN))).toBe(true);
    expect(Operand.LiteralFloat32(NaN).equals(Operand.floatFromBits("LiteralFloat32", 0x7f800001))).toBe(false);
    expect(Operand.LiteralFloat64(0).equals(Operand.LiteralFloat64(-0))).toBe(false);
  });

  it("says what it needs and what follows it", () => {
    const mask = Operand.ImageOperands(ImageOperands.Grad | ImageOperands.MinLod);
    expect(`${mask}`).toBe("Grad|MinLod");
    expect(mask.requiredCapabilities()).toEqual([Capability.MinLod]);
    expect(mask.parameters()).toHaveLength(3);
    expect(Operand.StorageClass(StorageClass.StorageBuffer).requiredExtensions()).toContain(
      "SPV_KHR_variable_pointers",
    );
    expect(Operand.IdRef(3).requiredCapabilities()).toEqual([]);
  });

  it("goes into JSON", () => {
    expect(JSON.stringify([Operand.from(2n ** 60n), Operand.from(3)])).toBe(
      '[{"kind":"LiteralInt64","value":"1152921504606846976"},{"kind":"LiteralInt32","value":3}]',
    );
  });

  it.each([
    () => Operand.LiteralInt32(2 ** 32),
    () => Operand.LiteralInt32(1.5),
    () => Operand.LiteralInt64(2n ** 64n),
    () => Operand.LiteralInt64(1),
    () => Operand.IdRef(-1),
    () => Operand.LiteralString("a\0b"),
    () => Operand.LiteralFloat32("1"),
    () => Operand.floatFromBits("LiteralFloat16", 0x10000),
    () => Operand.from(null),
    () => Operand.from(1).unwrap("IdRef"),
    () => Operand.from(1).withId(2),
    () => Instruction.of(Op.IAdd, { resultId: 1 }),
    () => Instruction.of(Op.Store, { operands: [1, 2] }),
    () => Instruction.of(Op.Extension, { operands: [Operand.from("x".repeat(300_000))] }),
  ])("refuses what does not fit: %s", (make) => {
    expect(make).toThrow(SpirvError);
  });
});

describe("SpirVOp", () => {
  it("has every opcode", () => {
    for (const { name, aliases, value } of opcodes().all) {
      for (const it of [name, ...aliases])
        expect([SpirVOp[it.slice(2)].opcode, `${SpirVOp[it.slice(2)]}`]).toEqual([value, name]);
    }
    expect(SpirVOp.ImageLoad).toBe(SpirVOp.ImageRead);
    expect(Object.keys(SpirVOp)).toContain("ImageStore");
  });

  it("prints and compares by value", () => {
    expect(`${SpirVOp.ExtInstGlsl(GLSLstd450.Sqrt)}`).toBe("OpExtInst GLSL.std.450 Sqrt");
    expect(`${SpirVOp.ExecutionMode(ExecutionMode.LocalSize, 8, 4, 1)}`).toBe("OpExecutionMode LocalSize 8 4 1");
    expect(`${SpirVOp.MemberDecorate(1, Decoration.RowMajor)} ${SpirVOp.Constant(5n)}`).toBe(
      "OpMemberDecorate 1 RowMajor OpConstant 5",
    );
    expect(SpirVOp.Name("a").equals(SpirVOp.Name("a"))).toBe(true);
    expect(SpirVOp.Name("a").equals(SpirVOp.Name("b"))).toBe(false);
    expect(SpirVOp.Load.equals(SpirVOp.Load())).toBe(true);
    expect(SpirVOp.ExtInstGlsl(1).equals(SpirVOp.ExtInstOpenCL(1))).toBe(false);
  });

  it.each([
    [SpirVOp.Switch(1, 2), { ids: [5, 6, 7, 8] }, "OpSwitch %5 %6 1 %7 2 %8"],
    [SpirVOp.Phi, { resultType: 1, resultId: 2, ids: [3, 4] }, "%2 = OpPhi %1 %3 %4"],
    [SpirVOp.LoopMerge, { ids: [3, 4] }, "OpLoopMerge %3 %4 None"],
    [
      SpirVOp.Store(MemoryAccess.Aligned | MemoryAccess.MakePointerAvailable, 16),
      { ids: [1, 2, 3] },
      "OpStore %1 %2 Aligned|MakePointerAvailable 16 %3",
    ],
    [
      SpirVOp.ExtInstOpenCL(OpenCLstd.vloadn, 4),
      { resultType: 1, resultId: 2, ids: [3, 4, 5] },
      "%2 = OpExtInst %1 %3 171 %4 %5 4",
    ],
  ])("becomes an instruction and back: %s", (op, ids, text) => {
    const instruction = op.withIds(ids);
    expect(`${instruction}`).toBe(text);
    expect(SpirVOp.of(instruction, op.extSet).withIds(ids).equals(instruction)).toBe(true);
  });

  it.each([
    () => SpirVOp.Decorate(Decoration.Location),
    () => SpirVOp.Variable(StorageClass.Input, 1),
    () => SpirVOp.Name(5),
    () => SpirVOp.Store.withIds({ ids: [1] }),
    () => SpirVOp.Store.withIds({ ids: [1, 2, 3] }),
  ])("refuses operands that do not fit: %s", (make) => {
    expect(make).toThrow(SpirvError);
  });
});

describe("Dialect", () => {
  const text =
    '; Version: 1.3\nOpCapability Shader\nOpCapability Int64\nOpExtension "a"\nOpExtension "b"\nOpMemoryModel Logical Vulkan';

  it("is read from a module and prints as its declarations", () => {
    const dialect = Dialect.of(assemble(text));
    expect(dialect).toMatchObject({ versionMajor: 1, versionMinor: 3, memoryModel: MemoryModel.Vulkan });
    expect(`${dialect}`).toBe(text);
    expect(new Dialect(JSON.parse(JSON.stringify(dialect))).equals(dialect)).toBe(true);
    expect(() => Dialect.of(assemble("OpCapability Shader"))).toThrow(SpirvError);
  });

  it("clones deeply", () => {
    const dialect = Dialect.of(assemble(text));
    const copy = dialect.clone();
    copy.extensions.clear();
    expect([dialect.extensionInsts().length, copy.equals(dialect)]).toEqual([2, false]);
  });
});
