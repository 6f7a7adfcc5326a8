// Shaders that repeat or nest one shape many times.
import { assemble } from "../../src/index.js";
import { ENV, preamble } from "./random-cfg.js";

export const times = (count: number, text: (i: number) => string) =>
  Array.from({ length: count }, (_, i) => text(i)).join("\n");

/** Adds one to the buffer's first word. */
const bump = (name: string) =>
  `%l${name} = OpLoad %uint %word %s${name} = OpIAdd %uint %l${name} %1 OpStore %word %s${name}`;

const start = (name: string) => `%${name} = OpFunction %void None %Main %${name}_entry = OpLabel`;

const END = "OpReturn OpFunctionEnd";

const main = (code: string) => `${start("main")} %word = OpAccessChain %pWord %buffer %0 %0
  %x = OpLoad %uint %word %yes = OpIEqual %bool %x %0 %no = OpINotEqual %bool %x %0 ${code} ${bump("last")} ${END}`;

const branch = (i: number | string, condition: string, to: string) =>
  `OpSelectionMerge %m${i} None OpBranchConditional ${condition} ${to} %m${i}`;

const loopStart = (i: number) =>
  `OpBranch %h${i} %h${i} = OpLabel OpLoopMerge %m${i} %c${i} None OpBranch %b${i} %b${i} = OpLabel ${bump(`${i}`)}`;

const loopEnd = (i: number) =>
  `OpBranch %c${i} %c${i} = OpLabel OpBranchConditional %no %h${i} %m${i} %m${i} = OpLabel`;

// One instruction holds at most 65,535 words, and the specification allows 16,383 cases.
const cases = (n: number, next: (i: number) => string) =>
  main(`OpSelectionMerge %k${n} None OpSwitch %x %k${n} ${times(n, (i) => `${i} %k${i}`)}
    ${times(n, (i) => `%k${i} = OpLabel ${bump(`${i}`)} OpBranch ${next(i)}`)} %k${n} = OpLabel`);

type Shape = [text: (n: number) => string, result: (n: number) => number];

/** Each shape's text, and what it leaves in the buffer's first word if that starts as zero. */
export const IN_A_ROW: Record<string, Shape> = {
  ifs: [
    (n) =>
      main(
        times(
          n,
          (i) => `${branch(i, "%yes", `%t${i}`)} %t${i} = OpLabel ${bump(`${i}`)} OpBranch %m${i} %m${i} = OpLabel`,
        ),
      ),
    (n) => n + 1,
  ],
  loops: [(n) => main(times(n, (i) => `${loopStart(i)} ${loopEnd(i)}`)), (n) => n + 1],
  "early returns": [
    (n) =>
      main(times(n, (i) => `${branch(i, "%no", `%t${i}`)} %t${i} = OpLabel OpReturn %m${i} = OpLabel ${bump(`${i}`)}`)),
    (n) => n + 1,
  ],
  "early returns on a || b": [
    (n) =>
      main(
        times(
          n,
          (i) => `OpSelectionMerge %m${i} None OpBranchConditional %no %t${i} %or${i}
            %or${i} = OpLabel OpBranchConditional %no %t${i} %m${i} %t${i} = OpLabel OpReturn %m${i} = OpLabel ${bump(`${i}`)}`,
        ),
      ),
    (n) => n + 1,
  ],
  breaks: [
    (n) =>
      main(
        `${loopStart(n)} ${times(n, (i) => `OpBranchConditional %no %m${n} %g${i} %g${i} = OpLabel ${bump(`${i}`)}`)} ${loopEnd(n)}`,
      ),
    (n) => n + 2,
  ],
  "switch cases": [(n) => cases(n, () => `%k${n}`), () => 2],
  "switch cases that fall through": [(n) => cases(n, (i) => `%k${i + 1}`), (n) => n + 1],
  functions: [
    (n) =>
      main(times(n, (i) => `%r${i} = OpFunctionCall %void %f${i}`)) + times(n, (i) => `\n${start(`f${i}`)} ${END}`),
    () => 1,
  ],
  "calls in a chain": [
    (n) =>
      `${main("%r = OpFunctionCall %void %f0")}
       ${times(n, (i) => `${start(`f${i}`)} %r${i} = OpFunctionCall %void %f${i + 1} ${END}`)} ${start(`f${n}`)} ${END}`,
    () => 1,
  ],
  "types in a chain": [
    (n) => `%a0 = OpTypeArray %uint %1 ${times(n, (i) => `%a${i + 1} = OpTypeArray %a${i} %1`)} ${main("")}`,
    () => 1,
  ],
};

export const NESTED: Record<string, Shape> = {
  ifs: [
    (n) =>
      main(`${times(n, (i) => `${branch(i, "%yes", `%t${i}`)} %t${i} = OpLabel ${bump(`${i}`)}`)}
        ${times(n, (i) => `OpBranch %m${n - 1 - i} %m${n - 1 - i} = OpLabel ${bump(`after${i}`)}`)}`),
    (n) => 2 * n + 1,
  ],
  loops: [(n) => main(`${times(n, loopStart)} ${times(n, (i) => loopEnd(n - 1 - i))}`), (n) => n + 1],
};

export function largeProgram([text]: Shape, n: number, hasMerges: boolean, isKernel = false): Uint32Array {
  const code = hasMerges ? text(n) : text(n).replace(/Op(Selection|Loop)Merge .*? None/g, "");
  return assemble(`${preamble(isKernel)} %0 = OpConstant %uint 0 %1 = OpConstant %uint 1 ${code}`, {
    env: isKernel ? "spv1.3" : ENV,
  });
}
