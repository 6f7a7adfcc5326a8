// The parts of a program that are made only when they are asked for must act as if they had always been there.
import { expect, test } from "vitest";
import { assemble, disassemble, Op } from "../../src/index.js";
import { relink } from "../../src/ir/facts/incoming-jumps.js";
import { liftToWords } from "../../src/ir/lift.js";
import { lower } from "../../src/ir/lower.js";
import { bodyOf } from "../../src/ir/nodes.js";

const module = () =>
  assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    %file = OpString "a.glsl" OpSource GLSL 450 %file "größe"
    %void = OpTypeVoid %bool = OpTypeBool %type = OpTypeFunction %void %bool
    %f = OpFunction %void None %type %c = OpFunctionParameter %bool %entry = OpLabel %not = OpLogicalNot %bool %c
    OpSelectionMerge %end None OpBranchConditional %not %then %end %then = OpLabel OpBranch %end
    %end = OpLabel OpReturn OpFunctionEnd`);

test("source text outlives the input, and can be copied, changed and removed before it is read", () => {
  const words = module();
  const [kept, copied, changed, removed] = [lower(words), lower(words), lower(words), lower(words)];
  words.fill(0);
  copied.sources = [{ ...copied.sources[0] }];
  changed.sources[0].text = "other";
  removed.sources[0].text = undefined;
  const texts = [kept, copied, changed, removed].map((it) => lower(liftToWords(it)).sources[0].text);
  expect(texts).toEqual(["größe", "größe", "other", undefined]);
  expect(Object.keys(kept.sources[0])).toEqual(["language", "version", "file", "text"]);
});

test("each label has lists of its own, and relinking mends stale ones", () => {
  const [fn] = lower(module()).functions;
  const { merge, regions } = bodyOf(fn).nodes[1].control!;
  expect(merge.params).not.toBe(regions[0].entry.params);
  expect([merge.isReached, regions[0].entry.isReached, merge.paramCount]).toEqual([true, false, 0]);
  const jumps = regions.map(({ nodes }) => nodes[0]);
  for (const stale of [[], [jumps[1]], [jumps[0], jumps[0]], [...jumps, jumps[0]]]) {
    merge.incoming = stale;
    regions[0].entry.incoming = jumps.slice();
    relink(fn);
    expect(merge.incoming.map(({ index }) => index)).toEqual(jumps.map(({ index }) => index));
    expect(regions[0].entry.isReached).toBe(false);
  }
});

test("`setArg` reaches the output, and a wrong number of operands is refused", () => {
  const program = lower(module());
  const [not] = bodyOf(program.functions[0]).nodes;
  not.setArg(0, program.bool(true));
  expect(disassemble(liftToWords(program))).toMatch(/OpLogicalNot %bool %true/);
  not.op = Op.LogicalAnd;
  expect(() => liftToWords(program)).toThrow(/too few operands/);
  not.args = [not.arg(0), not.arg(0), not.arg(0)];
  expect(() => liftToWords(program)).toThrow(/too many operands/);
});
