// Functions for the tests of the inspector's graph.
import { assemble } from "../../src/index.js";
import { times } from "./large-programs.js";

/** A shader whose labels have the names that they have in `body`. `%test` is a condition and `%n` a number. */
export function flowText(body: string, functions = ""): string {
  const names = [...`%entry = OpLabel ${body} ${functions}`.matchAll(/%(\w+) = Op(?:Label|Function )/g)];
  return `OpCapability Shader
    OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main"
    OpExecutionMode %main LocalSize 1 1 1
    OpName %main "main"
    ${names.map(([, name]) => `OpName %${name} "${name}"`).join("\n")}
    %void = OpTypeVoid  %fn = OpTypeFunction %void  %bool = OpTypeBool  %int = OpTypeInt 32 1
    %test = OpSpecConstantTrue %bool  %n = OpSpecConstant %int 9
    ${functions}
    %main = OpFunction %void None %fn
    %entry = OpLabel
    ${body}
    OpReturn
    OpFunctionEnd`;
}

export const flowWords = (body: string, functions = ""): Uint32Array => assemble(flowText(body, functions));

export const selection = (i: number | string, body = ""): string => `
  OpSelectionMerge %merge${i} None  OpBranchConditional %test %then${i} %merge${i}
  %then${i} = OpLabel ${body} OpBranch %merge${i}
  %merge${i} = OpLabel`;

export const loop = (i: number | string, body = ""): string => `
  OpBranch %head${i}
  %head${i} = OpLabel  OpLoopMerge %exit${i} %next${i} None  OpBranchConditional %test %body${i} %exit${i}
  %body${i} = OpLabel ${body} OpBranch %next${i}
  %next${i} = OpLabel  OpBranch %head${i}
  %exit${i} = OpLabel`;

/** A loop of one block, a switch, and a loop round a selection. */
export const MIXED = `
  OpBranch %spin
  %spin = OpLabel  OpLoopMerge %pick %spin None  OpBranchConditional %test %spin %pick
  %pick = OpLabel  OpSelectionMerge %picked None  OpSwitch %n %other 1 %low 2 %low -7 %negative
  %low = OpLabel  OpBranch %picked
  %negative = OpLabel  OpBranch %picked
  %other = OpLabel  OpBranch %picked
  %picked = OpLabel ${loop("", selection(""))}`;

/** Bodies of about `n` blocks. */
export const LARGE: Record<string, (n: number) => string> = {
  chain: (n) => times(n, (i) => `OpBranch %b${i} %b${i} = OpLabel`),
  loops: (n) => times(Math.ceil(n / 6), (i) => loop(i, selection(i))),
  cases: (n) => `OpSelectionMerge %end None OpSwitch %n %end ${times(n, (i) => `${i} %b${i}`)}
    ${times(n, (i) => `%b${i} = OpLabel OpBranch %end`)} %end = OpLabel`,
  nest: (
    n,
  ) => `${times(n / 2, (i) => `OpSelectionMerge %m${i} None OpBranchConditional %test %t${i} %m${i} %t${i} = OpLabel`)}
    ${times(n / 2, (i) => `OpBranch %m${n / 2 - 1 - i} %m${n / 2 - 1 - i} = OpLabel`)}`,
  exits: (n) =>
    `${times(n, (i) => `OpBranchConditional %test %b${i} %end %b${i} = OpLabel`)} OpBranch %end %end = OpLabel`,
  tangle: (n) => times(n, (i) => `OpBranchConditional %test %b${i} %b${(i * 7919 + 13) % n} %b${i} = OpLabel`),
};
