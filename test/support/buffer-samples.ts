// Modules with a buffer from `addBuffer`, for each kind of member, buffer and version.
import { addBuffer, liftToWords, lower, type Program } from "../../src/entries/ir.js";
import { assemble, FPEncoding, Op } from "../../src/index.js";

export const emptyShader = (env = "vulkan1.3"): Program =>
  lower(
    assemble(
      `OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main "main"
       OpExecutionMode %main LocalSize 1 1 1 %void = OpTypeVoid %Main = OpTypeFunction %void
       %main = OpFunction %void None %Main %entry = OpLabel OpReturn OpFunctionEnd`,
      { env },
    ),
  );

const MEMBERS = {
  words: (p: Program) => ({ one: p.intType(), many: p.arrayType(p.intType(), 3) }),
  bytes: (p: Program) => ({ bytes: p.vectorType(p.intType(8), 4) }),
  halves: (p: Program) => ({ short: p.intType(16), halves: p.arrayType(p.floatType(16), 2) }),
  bfloat: (p: Program) => ({ it: p.global(Op.TypeFloat, null, [], [16, FPEncoding.BFloat16KHR]) }),
  wide: (p: Program) => ({ long: p.intType(64), double: p.floatType(64) }),
  nested(p: Program) {
    const matrix = p.global(Op.TypeMatrix, null, [p.vectorType(p.floatType(), 2)], [3]);
    const inner = p.global(Op.TypeStruct, null, [p.floatType(), matrix, p.arrayType(p.arrayType(matrix, 2), 2)]);
    return { first: p.floatType(), inner, list: p.arrayType(inner, 2) };
  },
};

export const BUFFER_ENVS = ["vulkan1.0", "vulkan1.1", "vulkan1.2", "vulkan1.3"];

export const bufferSamples = (env: string): [name: string, words: Uint32Array][] =>
  Object.entries(MEMBERS).flatMap(([name, members]) =>
    [false, true].map((uniform): [string, Uint32Array] => {
      const program = emptyShader(env);
      addBuffer(program, members(program), { uniform });
      return [`${name}${uniform ? ", uniform" : ""}`, liftToWords(program)];
    }),
  );
