import { describe, expect, it } from "vitest";
import {
  assemble,
  Block,
  Function,
  Instruction,
  Module,
  Op,
  Operand,
  parse,
  readInstructions,
  SpirvError,
  WordWriter,
} from "../../src/index.js";
import { caseFiles, caseText } from "../support/assembly-text.js";

const caseWords = (name) => assemble(caseText(`${name}.spvasm`));
const names = (list) => list.map(({ opcode }) => Op[opcode] ?? opcode).join(" ");
const moduleOf = (text) => parse(assemble(text, { preserveNumericIds: true }));
const errorOf = (action) => {
  try {
    action();
  } catch (error) {
    expect(error).toBeInstanceOf(SpirvError);
    return error;
  }
  throw new Error("nothing was thrown");
};

describe("reading and writing", () => {
  it.each(caseFiles.map((file) => file.replace(".spvasm", "")))("gives back the words of %s", (name) => {
    const words = caseWords(name);
    expect(parse(words).assemble()).toEqual(words);

    const retyped = parse(words).clone();
    for (const instruction of retyped.allInstructions()) instruction.operands = [...instruction.operands];
    expect(retyped.assemble()).toEqual(words);

    const bytes = new Uint8Array(words.byteLength + 1).subarray(1);
    bytes.set(new Uint8Array(words.buffer));
    expect(parse(bytes).assemble()).toEqual(words);
    expect(parse(bytes.map((_, i) => bytes[i ^ 3])).assemble()).toEqual(words);
    expect(parse(words.slice().buffer).assemble()).toEqual(words);
  });

  it("copies its input, and hands out words of its own", () => {
    const words = caseWords("binary-switch-64bit");
    const input = words.slice();
    const module = parse(input);
    input.fill(0);
    module.assemble().fill(0);
    expect(module.assemble()).toEqual(words);
    expect(module.assemble().buffer.byteLength).toBe(words.byteLength);
  });

  it("keeps lines that stand outside blocks out of the way", () => {
    const module = parse(caseWords("binary-opline-placement"));
    const [main, larger] = module.functions;
    expect([main.leading, larger.leading, module.trailing].map(names)).toEqual(["Line", "Line Line", "Line"]);
    expect(names(larger.parameters)).toBe("FunctionParameter FunctionParameter");
    expect(larger.parameterLines.map(names)).toEqual(["Line", "Line"]);
    expect(larger.blocks.map(({ leading }) => names(leading))).toEqual(["NoLine", "Line", "NoLine Line"]);
    expect(names(larger.blocks.map(({ terminator }) => terminator))).toBe("BranchConditional Branch ReturnValue");
  });

  it("reads the literals of a 64-bit switch exactly", () => {
    const { operands } = parse(caseWords("binary-switch-64bit")).functions[1].blocks[0].terminator;
    expect(operands.filter(({ id }) => id === undefined).map(({ value }) => value)).toEqual([
      1n,
      4294967297n,
      -1n,
      9007199254740993n,
    ]);
  });

  it("keeps strings that are not UTF-8", () => {
    const module = parse(caseWords("binary-non-utf8-strings"));
    const texts = [...module.debugStringSource.slice(1), ...module.debugNames].map(
      ({ operands }) => operands.at(-1).value,
    );
    expect(texts).toEqual(["\ufeff// \udce2\udc82", "\udcac\n", "caf\udce9"]);
  });

  it("does not take the literals of OpSpecConstantOp for ids", () => {
    const shuffle = parse(caseWords("text-specconstantop-operands")).typesGlobalValues.find(
      (it) => it.opcode === Op.SpecConstantOp,
    );
    expect(shuffle.operands.map(({ kind }) => kind).join(" ")).toBe(
      "LiteralSpecConstantOpInteger IdRef IdRef LiteralInt32 LiteralInt32 LiteralInt32",
    );
    expect(shuffle.usedIds()).toHaveLength(3);
  });

  it("does not guess which words of an unknown opcode are ids", () => {
    const words = caseWords("binary-unknown-opcode");
    const module = parse(words);
    const unknown = module.allInstructions().find(({ opcode }) => opcode === 65000);
    expect(unknown.operands.map(({ kind, value }) => [kind, value])).toEqual([
      ["Unknown", 1],
      ["Unknown", 2],
      ["Unknown", 0xdeadbeef],
    ]);
    expect([unknown.resultId, unknown.usedIds()]).toEqual([undefined, []]);
    expect(errorOf(() => module.replaceUses(2, 3)).code).toBe("edit/unknown-word");
    expect(module.assemble()).toEqual(words);
  });

  it("sorts the sections, with graphs last and stragglers where they stand", () => {
    const module = moduleOf(`OpCapability Shader OpMemoryModel Logical GLSL450 OpExecutionModeId %1 LocalSizeId %2 %2 %2
      OpLine %9 1 1 %3 = OpTypeVoid OpName %3 "late" %1 = OpFunction %3 None %4 OpFunctionEnd
      OpGraphEntryPointARM %5 "g" %5 = OpGraphARM %6 OpGraphEndARM`);
    expect([module.executionModes, module.debugNames, module.typesGlobalValues, module.graphs].map(names)).toEqual([
      "ExecutionModeId",
      "",
      "Line TypeVoid Name",
      "GraphEntryPointARM GraphARM GraphEndARM",
    ]);
    expect(module.globalInstructions()).toHaveLength(6);
  });

  it("spends nothing on a bound of four billion", () => {
    const words = Uint32Array.of(0x07230203, 0x10000, 0, 0xffffffff, 0, 0x40015, 4e9, 64, 0, 0x5002b, 4e9, 1, 5, 6);
    const module = parse(words);
    expect(module.typesGlobalValues[1].operands[0].value).toBe(0x600000005n);
    expect(module.assemble()).toEqual(words);
    expect(errorOf(() => module.freshId()).code).toBe("edit/id-overflow");
  });

  const header = [0x07230203, 0x10000, 0, 9, 0];
  it.each([
    ["binary/empty", 0, new Uint8Array(0)],
    ["binary/is-text", 0, new TextEncoder().encode("OpCapability Shader\n")],
    ["binary/magic", 0, Uint32Array.of(1, 2, 3, 4, 5)],
    ["binary/truncated", 2, Uint32Array.from(header.slice(0, 2))],
    ["binary/truncated", 5, new Uint8Array(Uint32Array.from([...header, 0]).buffer, 0, 22)],
    ["binary/truncated", 6, Uint32Array.from([...header, 0x10000, 0x20011])],
    ["binary/word-count", 5, Uint32Array.from([...header, 17])],
    ["binary/missing-operand", 5, Uint32Array.from([...header, 0x30047, 1, 30])],
    ["binary/missing-operand", 5, Uint32Array.from([...header, 0x400f5, 1, 2, 3])],
    ["binary/extra-words", 5, Uint32Array.from([...header, 0x30011, 1, 1])],
    ["binary/string", 5, Uint32Array.from([...header, 0x2000a, 0x41414141])],
    ["binary/too-large", 2 ** 26, new Uint8Array(2 ** 28 + 4)],
    ["binary/input", undefined, 7],
  ])("refuses bad input: %s at word %s", (code, wordOffset, input) => {
    expect(errorOf(() => parse(input))).toMatchObject({ code, wordOffset });
  });
});

describe("editing", () => {
  const text = `OpName %2 "a" OpDecorate %2 RelaxedPrecision %1 = OpTypeInt 32 0 %2 = OpConstant %1 2 %3 = OpConstant %1 3
    %4 = OpFunction %1 None %5 %6 = OpLabel %7 = OpIAdd %1 %2 %2 OpReturnValue %7 OpFunctionEnd`;

  it("replaces uses, but not literals, definitions or what describes them", () => {
    const module = moduleOf(text);
    expect(module.replaceUses(2, 3)).toBe(2);
    expect(module.assemble()).toEqual(moduleOf(text.replace("%2 %2", "%3 %3")).assemble());
  });

  it("writes a bound that covers every id, however it came in", () => {
    const boundAfter = (edit) => {
      const module = moduleOf(text);
      edit(module);
      return module.assemble()[3];
    };
    expect(boundAfter((module) => module.freshId())).toBe(9);
    expect(boundAfter((module) => (module.definitionOf(3).resultId = 40))).toBe(41);
    expect(boundAfter((module) => module.definitionOf(7).setOperand(1, Operand.IdRef(50)))).toBe(51);
    expect(boundAfter((module) => module.add(moduleOf("%60 = OpTypeBool").definitionOf(60)))).toBe(61);
    expect(boundAfter((module) => (module.header.bound = 1))).toBe(8);
    expect(boundAfter((module) => module.definitionOf(3).setOperand(0, Operand.from(999)))).toBe(8);
  });

  it("takes fresh ids past a header that claims too few", () => {
    const words = moduleOf(text).assemble();
    words[3] = 2;
    expect(parse(words).assemble()).toEqual(words);
    expect(parse(words).freshId()).toBe(8);
  });

  it("removes and replaces instructions anywhere", () => {
    const module = parse(caseWords("binary-opline-placement"));
    const isLine = ({ opcode }) => opcode === Op.Line || opcode === Op.NoLine;
    const kept = module.allInstructions().filter((it) => !isLine(it));
    module.remove(isLine);
    expect(module.allInstructions()).toEqual(kept);
    module.replace((it) => (it.opcode === Op.Store ? [Instruction.of(Op.Nop), it] : undefined));
    expect(names(module.functions[0].blocks[0].instructions.slice(-3))).toBe("Nop Store Return");
    expect(errorOf(() => module.replace((it) => (it.opcode === Op.Label ? [it, it] : undefined))).code).toBe(
      "edit/single",
    );
  });

  it("keeps clones apart", () => {
    const words = caseWords("binary-opline-placement");
    const module = parse(words);
    const copy = module.clone();
    for (const instruction of copy.allInstructions()) instruction.mapUses((id) => id + 1);
    copy.functions[1].blocks[0].instructions.pop();
    copy.functions[1].parameters.pop();
    copy.header.setVersion(1, 0);
    expect(module.assemble()).toEqual(words);
    expect(copy.assemble()).not.toEqual(words);
  });

  it("builds and writes incomplete parts", () => {
    const block = new Block(Instruction.of(Op.Label, { resultId: 3 }), [Instruction.of(Op.Return)]);
    const module = new Module();
    module.functions.push(new Function(undefined, [], [block]));
    expect(module.functions[0].disassemble()).toBe("%3 = OpLabel\nOpReturn");
    const writer = new WordWriter(1);
    for (const part of [Operand.from(7), block.label, module]) part.assembleInto(writer);
    expect([...writer.finish()]).toEqual([7, 0x200f8, 3, 0x07230203, 0x10600, 0, 4, 0, 0x200f8, 3, 0x100fd]);
  });

  it("changes an opcode only to one with the same results", () => {
    const add = moduleOf(text).definitionOf(7);
    add.opcode = Op.IMul;
    expect(`${add}`).toBe("%7 = OpIMul %1 %2 %2");
    expect(errorOf(() => (add.opcode = Op.Store)).code).toBe("instruction/result");
    expect(() => add.operands.push(Operand.IdRef(1))).toThrow(TypeError);
  });

  it("compares types without their result ids", () => {
    const [a, b, c] = moduleOf("%1 = OpTypeInt 32 0 %2 = OpTypeInt 32 0 %3 = OpTypeInt 32 1").typesGlobalValues;
    expect([a.isSameType(b), a.isSameType(c), a.equals(b), a.equals(a.clone())]).toEqual([true, false, false, true]);
  });
});

describe("the streaming reader", () => {
  it("stops when asked, before a malformed instruction, and may be entered again", () => {
    const words = Uint32Array.from([...assemble("OpCapability Shader %1 = OpTypeVoid"), 0]);
    const seen = [];
    readInstructions(words, (instruction, wordOffset) => {
      parse(caseWords("binary-switch-64bit"));
      seen.push([`${instruction}`, wordOffset]);
      return seen.length < 2;
    });
    expect(seen).toEqual([
      ["OpCapability Shader", 5],
      ["%1 = OpTypeVoid", 7],
    ]);
    expect(errorOf(() => readInstructions(words, () => {})).wordOffset).toBe(9);
  });
});

describe("edits among others", () => {
  const chain = (count) =>
    moduleOf(
      `%1 = OpTypeInt 32 0 %2 = OpConstant %1 3 %3 = OpConstant %1 2 ` +
        Array.from(
          { length: count },
          (_, i) => `%${i + 4} = OpSpecConstantOp %1 IAdd %${i + 3} %${i % 70 ? 3 : 2}`,
        ).join(" "),
    );

  it("replaces uses wherever their instructions lie, and leaves equal literals", () => {
    const module = chain(700);
    const list = module.typesGlobalValues;
    for (let i = 3; i < list.length; i += 90) list[i].operands = [...list[i].operands];
    module.typesGlobalValues = [...list.slice(400), ...list.slice(0, 400).reverse()];
    const before = module.disassemble({ rawId: true, header: false });
    expect(module.replaceUses(2, 3)).toBe(10);
    expect(module.disassemble({ rawId: true, header: false })).toBe(before.replaceAll(" %2\n", " %3\n"));
    expect(
      module.replaceUses(
        new Map([
          [4, 1],
          [699, 1],
          [2 ** 31, 1],
        ]),
      ),
    ).toBe(2);
  });

  it("lets the callback of mapUses edit another instruction", () => {
    const [, two, , sum] = chain(1).typesGlobalValues;
    sum.mapUses((id) => ((two.operands = [Operand.from(id)]), id + 10));
    expect([String(two), String(sum)]).toEqual(["%2 = OpConstant %1 2", "%4 = OpSpecConstantOp %11 IAdd %13 %12"]);
  });

  it("keeps nothing of an edit that failed", () => {
    const [, two] = chain(0).typesGlobalValues;
    expect(errorOf(() => (two.operands = [Operand.from(7), null])).code).toBe("operand/value");
    two.resultId = 9;
    expect(String(two)).toBe("%9 = OpConstant %1 3");
    expect(Object.isFrozen(two.operands)).toBe(true);
  });
});
