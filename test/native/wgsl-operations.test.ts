// Each instruction that the writer translates, with operands of either signedness that are loaded or constant.
import { beforeAll, describe, expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { bufferOf, checked, computePipeline, dispatch, openDevice, readBuffer } from "../support/dawn.js";
import { expectValid } from "../support/reference-tools.js";
import { run } from "../support/vulkan.js";

let device;
beforeAll(async () => void (device = await openDevice()));

const bitsOf = (value: number) => new Uint32Array(Float32Array.of(value).buffer)[0];

/** Operands are of the kinds `i` (an integer) and `f`; results also `b` and `u`. A pair `ii` gives two words. */
type Row = [op: string, result: string, operands: string, ...values: number[][]];

const INTS = [[7, 3], [-7, 4], [-2147483648, 5], [2147483647, -9]]; // prettier-ignore
const FLOATS = [[1.5, -2], [-7.25, 4], [0.5, 0.5]]; // prettier-ignore
const words = (text: string) => text.split(/\s+/);
const each = (ops: string, result: string, operands: string, values: number[][]): Row[] =>
  words(ops).map((op) => [op, result, operands, ...values.map((it) => it.slice(0, operands.length))]);

// prettier-ignore
const DEFINED: Record<string, Row[]> = {
  integers: [
    ...each("IAdd ISub IMul SDiv BitwiseAnd BitwiseOr BitwiseXor .SMin .SMax .UMin .UMax", "i", "ii", INTS),
    ...each("UDiv UMod", "u", "uu", INTS),
    ...each("SRem SMod", "i", "ii", [[7, 3], [2147483647, 9]]),
    ...each("SNegate Not BitCount .SAbs .SSign .FindILsb .FindSMsb .FindUMsb", "i", "i", [[0], [-1], [40], [-2147483647]]),
    ...each("BitReverse", "u", "u", INTS),
  ],
  bits: [
    ...each("ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic", "i", "ii", [[-7, 1], [3, 31], [-1, 0]]),
    ...each("BitFieldSExtract BitFieldUExtract", "u", "uii", [[-77, 2, 5], [0x7f00, 8, 7], [9, 0, 32]]),
    ...each("BitFieldInsert", "u", "uuii", [[-1, 5, 4, 8], [0, -1, 28, 4]]),
    ...each(".SClamp", "i", "iii", [[-9, -3, 4], [9, -3, 4]]),
    ...each(".UClamp", "i", "iii", [[-9, 3, -4], [1, 3, -4]]),
    ...each("IAddCarry ISubBorrow UMulExtended", "uu", "uu", INTS),
    ...each("SMulExtended", "uu", "uu", INTS),
  ],
  comparisons: [
    ...each("IEqual INotEqual SLessThan SLessThanEqual SGreaterThan SGreaterThanEqual ULessThan ULessThanEqual UGreaterThan UGreaterThanEqual", "b", "ii", [[-7, 4], [4, 4]]),
    ...["Ord", "Unord"].flatMap((kind) => each(words("Equal NotEqual LessThan LessThanEqual GreaterThan GreaterThanEqual").map((it) => `F${kind}${it}`).join(" "), "b", "ff", FLOATS)),
    ...each("IsNan IsInf", "b", "f", [[1], [Infinity], [-Infinity], [NaN]]),
  ],
  floats: [
    ...each("FAdd FSub FMul FDiv FRem FMod .FMin .FMax .NMin .NMax .Step .Atan2 .Distance .Reflect", "f", "ff", FLOATS),
    ...each("FNegate QuantizeToF16 .RoundEven .Trunc .FAbs .FSign .Floor .Ceil .Fract .Radians .Degrees .Sin .Cos .Tan .Atan .Sinh .Cosh .Tanh .Asinh .Exp .Exp2 .Length .Normalize", "f", "f", [[2.5], [-0.75]]),
    ...each(".Asin .Acos .Atanh .Log .Log2 .Sqrt .InverseSqrt", "f", "f", [[0.3]]),
    ...each(".Acosh", "f", "f", [[3]]),
    ...each(".Pow", "f", "ff", [[2, 3.5]]),
    ...each(".FClamp .NClamp .FMix .Fma .FaceForward .Refract", "f", "fff", [[-1, 0.25, 0.5], [0.5, -1, 0.75]]),
    ...each(".SmoothStep", "f", "fff", [[0, 2, 0.5]]),
    ...each(".Ldexp", "f", "fi", [[1.5, -3], [1.5, 40]]),
    ...each(".ModfStruct", "ff", "f", [[2.75], [-2.75]]),
    ...each("ConvertSToF ConvertUToF", "f", "i", [[-7], [16777217]]),
    ...each("ConvertFToS", "i", "f", [[-7.9], [1e9]]),
    ...each("ConvertFToU", "u", "f", [[7.9], [3e9]]),
  ],
};

/** What SPIR-V leaves undefined, and WGSL refuses of constants. */
// prettier-ignore
const UNDEFINED: Row[] = [
  ...each("SDiv SRem SMod", "i", "ii", [[1, 0], [-2147483648, -1]]),
  ...each("UDiv UMod", "u", "uu", [[1, 0]]),
  ...each("ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic", "i", "ii", [[1, 32], [1, -1]]),
  ...each("BitFieldSExtract BitFieldUExtract", "u", "uii", [[1, 30, 5], [1, -1, 2]]),
  ...each(".SClamp .UClamp", "i", "iii", [[0, 4, 3], [0, -1, 1], [0, 1, -1]]),
  ...each(".FClamp .SmoothStep", "f", "fff", [[1, 1, 0], [2, 2, 2]]),
  ...each("FDiv FRem FMod FMul FAdd .Pow", "f", "ff", [[-1, 0], [3e38, 3e38], [Infinity, NaN]]),
  ...each(".Sqrt .Log .Acos .Normalize .InverseSqrt .Exp QuantizeToF16", "f", "f", [[-2], [0], [1e30]]),
  ...each(".Ldexp", "f", "fi", [[1, 200]]),
  ...each("Bitcast", "f", "i", [[0x7fc00000]]),
  ...each("ConvertFToS", "i", "f", [[1e30]]),
];

/** A kernel that runs each row with each choice of which operands are constant, and a label for each word that it writes. */
function kernelOf(rows: Row[]) {
  const [constants, code, data, outputs] = [[], [], [], []] as [string[], string[], number[], { label; isFloat }[]];
  let ids = 0;
  const fresh = (list: string[], text: string) => (list.push(`%v${++ids} = ${text}`), `%v${ids}`);
  const slot = (buffer: string, at: number) =>
    fresh(code, `OpAccessChain %word ${buffer} %zero ${fresh(constants, `OpConstant %u ${at}`)}`);
  for (const [op, result, operands, ...cases] of rows) {
    cases.forEach((values, n) => {
      for (const constant of new Set([0, 2 ** values.length - 2, 2 ** values.length - 1])) {
        const signOf = (kind, i) => (kind === "i" && (n + (op[0] === "." ? 0 : i)) % 2 ? "u" : kind);
        const args = values.map((value, i) => {
          const [type, bits] = [signOf(operands[i], i), operands[i] === "f" ? bitsOf(value) : value >>> 0];
          if (constant & (1 << i)) return fresh(constants, `OpConstant %${type} !${bits}`);
          const word = fresh(code, `OpLoad %u ${slot("%in", data.push(bits) - 1)}`);
          return type === "u" ? word : fresh(code, `OpBitcast %${type} ${word}`);
        });
        const type = `%${signOf(result, 0)}`;
        const value = fresh(
          code,
          `${op[0] === "." ? `OpExtInst ${type} %glsl ${op.slice(1)}` : `Op${op} ${type}`} ${args.join(" ")}`,
        );
        [...result].forEach((kind, i) => {
          let word = result.length > 1 ? fresh(code, `OpCompositeExtract %${kind} ${value} ${i}`) : value;
          word = fresh(code, kind === "b" ? `OpSelect %u ${word} %one %zero` : `OpBitcast %u ${word}`);
          const label = `${op}(${values}), constants ${constant}`;
          code.push(`OpStore ${slot("%out", outputs.push({ label, isFloat: kind === "f" }) - 1)} ${word}`);
        });
      }
    });
  }
  const module = assemble(
    `OpCapability Shader %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %words ArrayStride 4 OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 0
    OpDecorate %in DescriptorSet 0 OpDecorate %in Binding 0 OpDecorate %out DescriptorSet 0 OpDecorate %out Binding 1
    %void = OpTypeVoid %fn = OpTypeFunction %void %b = OpTypeBool %u = OpTypeInt 32 0 %i = OpTypeInt 32 1 %f = OpTypeFloat 32
    %uu = OpTypeStruct %u %u %ff = OpTypeStruct %f %f %zero = OpConstant %u 0 %one = OpConstant %u 1
    %words = OpTypeRuntimeArray %u %Block = OpTypeStruct %words %block = OpTypePointer StorageBuffer %Block
    %word = OpTypePointer StorageBuffer %u %in = OpVariable %block StorageBuffer %out = OpVariable %block StorageBuffer
    ${constants.join("\n")}
    %main = OpFunction %void None %fn %entry = OpLabel ${code.join("\n")} OpReturn OpFunctionEnd`,
    { env: "vulkan1.1" },
  );
  expectValid([module], "vulkan1.1");
  return { module, input: Uint32Array.from(data), outputs };
}

describe("on Dawn", () => {
  test.each(Object.keys(DEFINED))("%s give what they do on lavapipe", async (name) => {
    const { module, input, outputs } = kernelOf(DEFINED[name]);
    const expected = run(module, { buffers: [input, new Uint32Array(outputs.length)] })[1] as Uint32Array;
    const buffers = [bufferOf(device, input), bufferOf(device, new Uint32Array(outputs.length))];
    await checked(device, () =>
      dispatch(device, computePipeline(device, toWgsl(module).code), [buffers.map((buffer) => ({ buffer }))]),
    );
    const actual = new Uint32Array(await readBuffer(device, buffers[1]));
    const [a, b] = [actual, expected].map(({ buffer }) => new Float32Array(buffer));
    const isClose = (i: number) => Math.abs(a[i] - b[i]) <= 1e-3 * Math.abs(b[i]);
    const wrong = outputs.filter(({ isFloat }, i) => actual[i] !== expected[i] && !(isFloat && isClose(i)));
    expect(wrong.map(({ label }) => label)).toEqual([]);
    expect(new Set(expected).size).toBeGreaterThan(1);
  });

  test("constants that give an undefined result still compile", async () => {
    const { code } = toWgsl(kernelOf(UNDEFINED).module);
    await expect(checked(device, () => computePipeline(device, code))).resolves.toBeDefined();
  });
});
