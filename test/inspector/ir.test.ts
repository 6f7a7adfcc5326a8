import { expect, test } from "vitest";
import { irListing } from "../../inspector/worker/ir.js";
import { assemble } from "../../src/index.js";
import { textOf } from "../../src/ir/print/layout.js";
import { opName } from "../../src/spec/names.js";

test("each line knows its instruction", () => {
  const words = assemble(`
    OpCapability Shader  OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "one"  OpEntryPoint GLCompute %main "two"  OpExecutionMode %main LocalSize 1 1 1
    %void = OpTypeVoid  %fn = OpTypeFunction %void  %bool = OpTypeBool  %flag = OpSpecConstantTrue %bool
    %main = OpFunction %void None %fn  %entry = OpLabel
    OpSelectionMerge %end None  OpBranchConditional %flag %then %else
    %then = OpLabel  %not = OpLogicalNot %bool %flag  OpBranch %end
    %else = OpLabel  %both = OpLogicalAnd %bool %flag %flag  OpBranch %end
    %end = OpLabel  OpReturn  OpFunctionEnd`);
  const { rows } = irListing(words);
  const lines = rows.filter((row) => textOf(row));
  expect(lines.map(({ wordOffset }) => opName(words[wordOffset] & 0xffff).slice(2)).join(" ")).toBe(
    "MemoryModel Capability EntryPoint EntryPoint ExecutionMode SpecConstantTrue " +
      "Function SelectionMerge LogicalNot SelectionMerge LogicalAnd SelectionMerge Return Function",
  );
  expect(lines[3].wordOffset).toBeGreaterThan(lines[2].wordOffset);
  expect(rows.filter((row) => !textOf(row) && row.wordOffset)).toEqual([]);
});
