import { assemble, validate, type ValidateOptions } from "../../src/index.js";

/** The errors in a module's text, which is assembled for the same environment. */
export const errorsIn = (text: string, options: ValidateOptions = {}) =>
  validate(assemble(text, { env: options.env }), options).filter(({ severity }) => severity === "error");

export const codesIn = (text: string, options?: ValidateOptions) => errorsIn(text, options).map(({ code }) => code);

interface Parts {
  /** Capabilities, extensions and imports. */
  head?: string;
  /** From the entry point to the decorations. Default: a compute shader with no interface. */
  entry?: string;
  annotations?: string;
  globals?: string;
  body?: string;
  functions?: string;
}

/** A shader whose `%main` runs `body`, with the common types and a few constants at hand. */
export const shader = ({ head = "", entry, annotations = "", globals = "", body = "", functions = "" }: Parts) => `
  OpCapability Shader ${head}
  OpMemoryModel Logical GLSL450
  ${entry ?? 'OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1'}
  ${annotations}
  %void = OpTypeVoid  %action = OpTypeFunction %void  %bool = OpTypeBool
  %u32 = OpTypeInt 32 0  %i32 = OpTypeInt 32 1  %f32 = OpTypeFloat 32
  %f32x2 = OpTypeVector %f32 2  %f32x4 = OpTypeVector %f32 4
  %true = OpConstantTrue %bool  %u0 = OpConstant %u32 0  %u1 = OpConstant %u32 1  %f1 = OpConstant %f32 1
  ${globals}
  %main = OpFunction %void None %action  %entry = OpLabel
  ${body}
  OpReturn OpFunctionEnd
  ${functions}`;
