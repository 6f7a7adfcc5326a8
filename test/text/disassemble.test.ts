import { describe, expect, test } from "vitest";
import { Walker } from "../../src/binary/walker.js";
import { assemble, disassemble, disassembleBytes, Op, OperandKind, type DisassembleOptions } from "../../src/index.js";
import { disassembleCode } from "../../src/text/disassemble.js";
import { instruction, moduleOf, stringOperand } from "../support/random-module.js";

const BARE = { header: false, indent: false };
const PIN = "; spirts: preserve-numeric-ids";

const linesOf = (words: Uint32Array, options?: DisassembleOptions) =>
  disassemble(words, { ...BARE, ...options })
    .trimEnd()
    .split("\n");
const reprint = (text: string, options?: DisassembleOptions) =>
  linesOf(assemble(text, { preserveNumericIds: true }), options);
const resultsOf = (text: string) => reprint(text).flatMap((line) => /^%(\S+) =/.exec(line)?.[1] ?? []);
const range = (count: number) => Array.from({ length: count }, (_, i) => i);

test("prints the header and lines up the opcodes", () => {
  const words = moduleOf([instruction(Op.Capability, 1), instruction(Op.TypeVoid, 1)], 0xfffffffe);
  words[2] = 0xfff00003;
  expect(disassemble(words)).toBe(
    "; SPIR-V\n; Version: 1.6\n; Generator: Unknown(65520); 3\n; Bound: 4294967294\n; Schema: 0\n" +
      "               OpCapability Shader\n       %void = OpTypeVoid\n",
  );
});

describe("names", () => {
  test("come from OpName, built-ins, types and constants", () => {
    const text = `OpName %1 "a.b é" OpDecorate %2 BuiltIn WorkgroupId
      %3 = OpTypeInt 32 1  %4 = OpTypeFloat 32  %5 = OpTypeVector %4 3  %6 = OpConstant %3 -2  %7 = OpConstant %4 0.5
      %8 = OpTypeArray %5 %6  %9 = OpTypePointer Input %8  %1 = OpVariable %9 Input  %2 = OpVariable %9 Input
      %10 = OpUndef %3`;
    expect(resultsOf(text).join(" ")).toBe(
      "int float v3float int_n2 float_0_5 _arr_v3float_int_n2 _ptr_Input__arr_v3float_int_n2 a_b___ gl_WorkGroupID 10",
    );
  });

  test("never clash, with each other or with numbers", () => {
    const names = `%1 = OpLabel OpName %2 "x" OpName %3 "x_0" OpName %4 "x" OpName %5 "1" OpName %6 "7"`;
    const labels = range(6).map((i) => `%${i + 2} = OpLabel`);
    expect(resultsOf(`${names} ${labels.join(" ")}`)).toEqual(["1", "x", "x_0", "x_1", "1_0", "7", "7_0"]);
  });

  test("can clash a hundred thousand times", () => {
    const names = range(100_000).map((i) => instruction(Op.Name, i + 1, ...stringOperand("x")));
    expect(linesOf(moduleOf(names, 100_001)).at(-1)).toBe('OpName %x_99998 "x"');
  });

  test("of deeply nested types stay short", () => {
    const arrays = range(20_000).map((i) => instruction(Op.TypeArray, i + 2, i + 1, i + 1));
    const lengths = linesOf(moduleOf(arrays, 20_002)).map((line) => line.indexOf(" "));
    expect(Math.max(...lengths)).toBeLessThanOrEqual(257);
  });

  test("work for ids near four billion", () => {
    const words = moduleOf([instruction(Op.TypeBool, 4e9), instruction(Op.Undef, 4e9, 4e9 + 1)], 4e9 + 2);
    expect(linesOf(words)).toEqual(["%bool = OpTypeBool", "%4000000001 = OpUndef %bool"]);
  });
});

test.each([
  ["OpTypeInt 16 1", "-32768"],
  ["OpTypeInt 32 0", "4294967295"],
  ["OpTypeInt 32 0", "100000001"],
  ["OpTypeInt 64 1", "-9223372036854775808"],
  ["OpTypeInt 64 0", "9007199254740993"],
  ["OpTypeFloat 16", "-0x0p+0"],
  ["OpTypeFloat 16", "0x1.004p+16"],
  ["OpTypeFloat 16", "0x1.8p-23"],
  ["OpTypeFloat 32", "-0"],
  ["OpTypeFloat 32", "0.100000001"],
  ["OpTypeFloat 32", "0.000122070312"], // 2^-13, a tie
  ["OpTypeFloat 32", "6.10351562e-05"], // 2^-14, a tie
  ["OpTypeFloat 32", "1e+09"],
  ["OpTypeFloat 32", "-0x1.9abcdep+128"],
  ["OpTypeFloat 64", "0.10000000000000001"],
  ["OpTypeFloat 64", "10000000000"],
  ["OpTypeFloat 64", "0x1p-1074"],
])("prints a constant of %s as %s", (type, literal) => {
  expect(reprint(`%1 = ${type} %2 = OpConstant %1 ${literal}`, { rawId: true })[1]).toBe(
    `%2 = OpConstant %1 ${literal}`,
  );
});

describe("options", () => {
  const branches = `%1 = OpLabel OpSelectionMerge %3 None OpBranchConditional %9 %2 %3
    %4 = OpLabel OpUnreachable  %3 = OpLabel OpReturn  %2 = OpLabel OpBranch %3 OpFunctionEnd`;

  test("reorderBlocks and nestedIndent follow the control flow", () => {
    expect(reprint(branches, { reorderBlocks: true, nestedIndent: true }).join("|")).toBe(
      "|%1 = OpLabel|  OpSelectionMerge %3 None|  OpBranchConditional %9 %2 %3||%2 =     OpLabel|      OpBranch %3|" +
        "|%3 = OpLabel|  OpReturn||%4 = OpLabel|  OpUnreachable|OpFunctionEnd",
    );
  });

  test("reorderBlocks takes a very long chain, with no function end and a missing target", () => {
    const blocks = range(50_000).flatMap((i) => [instruction(Op.Label, i + 1), instruction(Op.Branch, i + 2)]);
    const words = moduleOf(blocks, 50_002);
    expect(disassemble(words, { reorderBlocks: true })).toBe(disassemble(words));
  });

  test("nesting that is too deep for a string is refused, and harms no later call", () => {
    const header = (i: number) => [
      instruction(Op.Label, i + 1),
      instruction(Op.SelectionMerge, 99_999, 0),
      instruction(Op.Branch, i + 2),
    ];
    const nested = (count: number) => moduleOf(range(count).flatMap(header), 100_000);
    const lines = disassemble(nested(1100), { nestedIndent: true, indent: false }).split("\n");
    expect(Math.max(...lines.map((line) => line.search(/\S/)))).toBe(4 * 1023 + 2);
    const words = nested(50_000);
    expect(() => disassemble(words, { nestedIndent: true })).toThrow(
      expect.objectContaining({ code: "text/too-large" }),
    );
    expect(reprint("OpNop")).toEqual(["OpNop"]);
  });

  test("comment and offsets share one aligned comment", () => {
    const lines = reprint(`OpName %1 "v" OpDecorate %1 Flat OpDecorate %1 Location 2 %1 = OpVariable %2 Input`, {
      comment: true,
      offsets: true,
    });
    expect(lines[1]).toBe("; Debug Information");
    expect(lines[2]).toBe(`${'OpName %v "v"'.padEnd(52)}; 0x00000014, id %1`);
    expect(lines.at(-1)).toBe(`${"%v = OpVariable %2 Input".padEnd(52)}; 0x0000003c, Flat, Location 2`);
  });

  test("a string cannot break out of a comment", () => {
    const words = assemble(`OpDecorate %1 UserSemantic "\nOpNop" %1 = OpLabel`);
    expect(assemble(disassemble(words, { comment: true }))).toEqual(words);
  });

  test("color paints results, ids and strings", () => {
    expect(reprint(`%1 = OpString "a" OpName %1 ""`, { color: true })).toEqual([
      '\x1b[34m%1\x1b[0m = OpString "\x1b[32ma\x1b[0m"\x1b[0m',
      'OpName \x1b[33m%1\x1b[0m "\x1b[32m\x1b[0m"\x1b[0m',
    ]);
  });

  test.each([[[0x1b]], [[0x07]], [[0x0d]], [[0x7f]], [[0x9b]], [[0xc2, 0x9b]]])("a terminal never gets %j", (bytes) => {
    const words = moduleOf([instruction(Op.Extension, ...stringOperand(Uint8Array.from(bytes)))]);
    for (const options of [{ terminal: true }, { color: true }]) {
      expect(new TextDecoder().decode(disassembleBytes(words, options))).toMatch(/OpExtension [^"]*!\d+[^"]*$/);
    }
  });

  test("a terminal gets tabs, line ends and letters", () => {
    expect(disassemble(assemble('OpNop\nOpExtension "é\t\r\n"'), { terminal: true })).toContain('"é\t\r\n"');
  });
});

describe("raw words", () => {
  const short = instruction(Op.TypeInt, 1, 16, 1);

  test.each([
    ["an unknown opcode", [short, instruction(65000, 1, 0xdeadbeef)], "OpUnknown(65000, 3) !1 !0xdeadbeef", true],
    ["an unknown decoration", [instruction(Op.Decorate, 1, 9999, 2)], "OpDecorate %1 !9999 !2", true],
    ["a zero id", [short, instruction(Op.Store, 0, 1)], "OpStore !0 %1", true],
    ["an unknown model", [instruction(Op.EntryPoint, 99, 1, 0x61)], 'OpEntryPoint !99 %1 "a"', false],
    ["padding", [instruction(Op.Extension, 0x01000061)], "OpExtension !0x01000061", false],
    ["odd high bits", [short, instruction(Op.SpecConstant, 1, 2, 0x8000)], "%2 = OpSpecConstant %short !32768", false],
    ["an unknown set", [instruction(Op.ExtInstImport, 1, 0x61)], "%1 = OpExtInstImport !97", false],
  ])("stand for %s", (_, instructions, line, isPinned) => {
    const lines = linesOf(moduleOf(instructions));
    expect(lines.at(-1)).toBe(line);
    expect(lines[0] === PIN).toBe(isPinned);
  });

  test("stand for a string that is not UTF-8, but not in bytes", () => {
    const words = moduleOf([instruction(Op.Extension, 0xe9)]);
    expect(disassemble(words, BARE)).toBe("OpExtension !233\n");
    expect([...disassembleBytes(words, BARE).subarray(-4)]).toEqual([0x22, 0xe9, 0x22, 0x0a]);
  });
});

test("results do not share memory", () => {
  const first = disassembleBytes(assemble("OpNop"), BARE);
  disassembleBytes(assemble("OpKill"), BARE);
  expect(new TextDecoder().decode(first)).toBe("OpNop\n");
});

describe("disassembleCode", () => {
  test("prints a run of instructions", () => {
    const words = assemble("%1 = OpTypeFloat 64 %2 = OpConstant %1 1.5");
    const { kinds } = new Walker().start(words).walkAll();
    expect(disassembleCode({ words: words.subarray(5), kinds: kinds.subarray(5) })).toBe(
      "%1 = OpTypeFloat 64\n%2 = OpConstant %1 1.5",
    );
  });

  test("prints bare operands", () => {
    const kinds = Uint8Array.of(
      OperandKind.IdRef,
      OperandKind.NumberSigned,
      OperandKind.Continued,
      OperandKind.MemoryAccess,
    );
    expect(disassembleCode({ words: Uint32Array.of(7, -2, -1, 5), kinds })).toBe("%7 -2 Volatile|Nontemporal");
  });
});
