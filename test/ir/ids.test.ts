import { describe, expect, test } from "vitest";
import { bodyOf, cloneFunction, Context, IrOp, liftToWords, lower, print, visit } from "../../src/entries/ir.js";
import { assemble, Op } from "../../src/index.js";
import { describeNode } from "../../src/ir/describe.js";

/** A loop around an `if`, with every id raised by `base`. */
function shader(base = 0, { merges = true, edit = (text) => text } = {}) {
  const text = `
    OpCapability Shader OpMemoryModel Logical GLSL450
    %1 = OpTypeVoid %2 = OpTypeFunction %1 %3 = OpTypeInt 32 0 %4 = OpTypeBool
    %5 = OpConstant %3 1 %6 = OpTypePointer Private %3 %7 = OpVariable %6 Private
    %90 = OpFunction %1 None %2
    %10 = OpLabel %48 = OpLoad %3 %7 OpBranch %20
    %20 = OpLabel %47 = OpPhi %3 %48 %10 %45 %60 %46 = OpULessThan %4 %47 %5
      ${merges ? "OpLoopMerge %70 %60 None" : ""} OpBranchConditional %46 %30 %70
    %30 = OpLabel ${merges ? "OpSelectionMerge %55 None" : ""} OpBranchConditional %46 %40 %55
    %40 = OpLabel OpStore %7 %47 OpBranchConditional %46 %70 %55
    %55 = OpLabel OpBranch %60
    %60 = OpLabel %45 = OpIAdd %3 %47 %5 OpBranch %20
    %70 = OpLabel OpReturn OpFunctionEnd`;
  return assemble(
    edit(text).replace(/%(\d+)/g, (_, id) => `%${base + Number(id)}`),
    { preserveNumericIds: true },
  );
}

function nodesOf(program) {
  const nodes = [];
  const add = (node) => void nodes.push(node);
  visit(program, { global: add, function: add, param: add, node: add });
  return nodes;
}

const opcodeAt = (words, { wordOffset }) => words[wordOffset] & 0xffff;

describe.each([0, 4_000_000])("with ids from %i", (base) => {
  test.each([true, false])("each result keeps its id and its place (merges: %s)", (merges) => {
    const words = shader(base, { merges });
    const nodes = nodesOf(lower(words)).filter(({ id }) => id !== 0);
    expect(nodes.map(({ id }) => id - base).sort((a, b) => a - b)).toEqual([1, 2, 3, 4, 5, 6, 7, 45, 46, 47, 48, 90]);
    for (const node of nodes) {
      expect(opcodeAt(words, node)).toBe(node.op === IrOp.Param ? Op.Phi : node.op);
      expect(words[node.wordOffset + (node.type ? 2 : 1)]).toBe(node.id);
    }
  });

  test("the printer names values and labels by them", () => {
    const text = print(lower(shader(base)));
    expect(text).toContain(`%${base + 48}: u32 = Load(@${base + 7})`);
    expect(text).toContain(`'loop${base + 70}: loop(%${base + 47}: u32 = %${base + 48})`);
  });

  test("an error of lowering names the id of the input", () => {
    const words = shader(base, { edit: (text) => text.replace("OpStore %7 %47", "OpStore %7 %33") });
    expect(() => lower(words)).toThrow(`uses %${base + 33}, which nothing defines`);
  });
});

test("a node without a result leads back to its instruction", () => {
  const words = shader();
  const sources = nodesOf(lower(words))
    .filter(({ id, op }) => id === 0 && op !== IrOp.Jump)
    .map((node) => [IrOp[node.op] ?? Op[node.op], Op[opcodeAt(words, node)]]);
  expect(sources).toEqual([
    ["Loop", "LoopMerge"],
    ["JumpUnless", "BranchConditional"],
    ["If", "SelectionMerge"],
    ["Store", "Store"],
    ["JumpIf", "BranchConditional"],
    ["Return", "Return"],
  ]);
});

test("the first global after decoration groups has its own place", () => {
  const groups = "OpDecorate %8 RelaxedPrecision %8 = OpDecorationGroup OpGroupDecorate %8 %7";
  const words = shader(0, { edit: (text) => text.replace("GLSL450", `GLSL450 ${groups}`) });
  expect(opcodeAt(words, lower(words).globals[0])).toBe(Op.TypeVoid);
});

test("a copy keeps the place but not the id, and no two nodes are described alike", () => {
  const program = lower(shader());
  const [load] = bodyOf(program.functions[0]).nodes;
  const [copy] = bodyOf(cloneFunction(program, program.functions[0])).nodes;
  expect([describeNode(load), describeNode(copy)]).toEqual(["OpLoad %48", `OpLoad %new${copy.index}`]);
  expect(copy.wordOffset).toBe(load.wordOffset);
  const nodes = nodesOf(program);
  expect(new Set(nodes.map(describeNode)).size).toBe(nodes.length);
});

test("an error about a node has its place in the input", () => {
  const program = lower(shader());
  const [load] = bodyOf(program.functions[0]).nodes.splice(0, 1);
  expect(() => liftToWords(program)).toThrow(
    expect.objectContaining({ message: "OpLoad %48 is used where it is not defined", wordOffset: load.wordOffset }),
  );
});

test("only the first module of a context gives ids", () => {
  const context = new Context();
  const [first, second] = [0, 0].map((base) => nodesOf(lower(shader(base), { context })));
  const own = second.filter((node) => !first.includes(node));
  expect(first.some(({ id }) => id === 48)).toBe(true);
  expect(new Set(own.flatMap(({ id, wordOffset }) => [id, wordOffset]))).toEqual(new Set([0]));
});
