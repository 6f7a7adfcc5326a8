// Constant folding against a device: each instruction runs on edge values that it loads from a buffer.
import { expect, test } from "vitest";
import { decodeFloat, encodeFloat, ScalarKind, wrap } from "../../src/analysis/evaluate-bits.js";
import { evaluateGlsl } from "../../src/analysis/evaluate-glsl.js";
import { evaluate } from "../../src/analysis/evaluate.js";
import { assemble, GLSLstd450, Op, validate } from "../../src/index.js";
import { run } from "../support/vulkan.js";

const BOOL = { kind: ScalarKind.Bool, width: 1 };
const int = (width) => ({ kind: ScalarKind.Int, width });
const float = (width) => ({ kind: ScalarKind.Float, width });
const INTS = [8, 16, 32, 64].map(int);
const FLOATS = [16, 32, 64].map(float);
const [I32, F32] = [int(32), float(32)];
const vector = (type, count) => ({ ...type, count });
const scalarName = ({ kind, width }) => "bif"[kind] + width;
const nameOf = (type) => scalarName(type) + (type.count ? `x${type.count}` : "");

const NUMBERS = [0, 0.1, 0.5, 1, 1.5, 2.5, 3, 7.25, 127.9, 255, 2049, 65504, 16777217, 2 ** 31, 2 ** 63, Infinity];

function edgesOf({ kind, width }) {
  if (kind === ScalarKind.Bool) return [0, 1];
  if (kind === ScalarKind.Float) {
    const nan = wrap((1n << BigInt(width - 1)) - 1n, width);
    return [nan, ...NUMBERS.flatMap((x) => [encodeFloat(x, width), encodeFloat(-x, width)])];
  }
  const top = 1n << BigInt(width - 1);
  // The last is just above a tie between two floats, and on it once rounded to a double.
  const values = [
    0n,
    1n,
    2n,
    3n,
    7n,
    BigInt(width - 1),
    top - 1n,
    top,
    0x123456789abcdef1n,
    2n ** 60n + 2n ** 36n + 1n,
  ];
  return [...new Set(values.flatMap((x) => [wrap(x, width), wrap(-x, width)]))];
}

/** Every choice of an edge value for each lane of each operand, thinned out evenly where there are too many. */
function inputsFor(types) {
  const lists = types.flatMap((type) => Array(type.count ?? 1).fill(type.values ?? edgesOf(type)));
  const total = lists.reduce((product, list) => product * list.length, 1);
  return Array.from({ length: Math.min(total, 4000) }, (_, i) => {
    let rest = (i * 1000000007) % total;
    return lists.map((list) => [list[rest % list.length], (rest = Math.floor(rest / list.length))][0]);
  });
}

/** Each invocation has eight words of 64 bits, with one lane in each: first the operands, and afterwards the result. */
function kernel(instruction, result, types) {
  const lanes = (type) => [...Array(type.count ?? 1).keys()];
  let slot = 0;
  const load = (type, id) => {
    const at = slot++;
    const narrow = type.width === 64 ? "OpCopyObject %i64" : `OpUConvert %i${type.width}`;
    const convert =
      type.kind === ScalarKind.Bool
        ? `${id} = OpINotEqual %b1 %word${at} %zero`
        : `%bits${at} = ${narrow} %word${at} ${id} = OpBitcast %${scalarName(type)} %bits${at}`;
    return `%word${at} = OpLoad %i64 %at${at} ${convert}`;
  };
  const operand = (type, i) =>
    type.count
      ? `${lanes(type)
          .map((lane) => load(type, `%in${i}_${lane}`))
          .join("\n")}
         %in${i} = OpCompositeConstruct %${nameOf(type)} ${lanes(type)
           .map((lane) => `%in${i}_${lane}`)
           .join(" ")}`
      : load(type, `%in${i}`);
  const store = (at) => {
    const widen = result.width === 64 ? "OpCopyObject" : "OpUConvert";
    const convert =
      result.kind === ScalarKind.Bool
        ? `%wide${at} = OpSelect %i64 %out${at} %one %zero`
        : `%raw${at} = OpBitcast %i${result.width} %out${at} %wide${at} = ${widen} %i64 %raw${at}`;
    const lane = result.count
      ? `OpCompositeExtract %${scalarName(result)} %out ${at}`
      : `OpCopyObject %${nameOf(result)} %out`;
    return `%out${at} = ${lane} ${convert} OpStore %at${at} %wide${at}`;
  };
  const call =
    instruction in Op ? `Op${instruction} %${nameOf(result)}` : `OpExtInst %${nameOf(result)} %glsl ${instruction}`;
  const slots = lanes({ count: 8 });
  return assemble(
    `OpCapability Shader OpCapability Int8 OpCapability Int16 OpCapability Int64 OpCapability Float16 OpCapability Float64
    OpCapability SignedZeroInfNanPreserve
    %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %buffer %id OpExecutionMode %main LocalSize 1 1 1
    ${FLOATS.map(({ width }) => `OpExecutionMode %main SignedZeroInfNanPreserve ${width}`).join("\n")}
    OpDecorate %id BuiltIn GlobalInvocationId OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0
    OpDecorate %row ArrayStride 8 OpDecorate %rows ArrayStride 64 OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
    %void = OpTypeVoid %action = OpTypeFunction %void %b1 = OpTypeBool
    ${INTS.map(({ width }) => `%i${width} = OpTypeInt ${width} 0`).join("\n")}
    ${FLOATS.map(({ width }) => `%f${width} = OpTypeFloat ${width}`).join("\n")}
    ${["f32", "i32", "i16"].flatMap((type) => [2, 3, 4].map((n) => `%${type}x${n} = OpTypeVector %${type} ${n}`)).join("\n")}
    ${[...slots, 8].map((n) => `%n${n} = OpConstant %i32 ${n}`).join("\n")}
    %zero = OpConstant %i64 0 %one = OpConstant %i64 1
    %row = OpTypeArray %i64 %n8 %rows = OpTypeRuntimeArray %row %block = OpTypeStruct %rows
    %toBlock = OpTypePointer StorageBuffer %block %toWord = OpTypePointer StorageBuffer %i64 %toId = OpTypePointer Input %i32x3
    %buffer = OpVariable %toBlock StorageBuffer %id = OpVariable %toId Input
    %main = OpFunction %void None %action %entry = OpLabel
    %ids = OpLoad %i32x3 %id %x = OpCompositeExtract %i32 %ids 0
    ${slots.map((n) => `%at${n} = OpAccessChain %toWord %buffer %n0 %x %n${n}`).join("\n")}
    ${types.map(operand).join("\n")}
    %out = ${call} ${types.map((_, i) => `%in${i}`).join(" ")}
    ${lanes(result).map(store).join("\n")}
    OpReturn OpFunctionEnd`,
    { env: "vulkan1.3" },
  );
}

const cases = [];
const add = (names, result, types, tolerance = 0) => {
  for (const name of names.split(" "))
    cases.push({
      title: `${name} ${types.map(nameOf).join(" ")} to ${nameOf(result)}`,
      name,
      result,
      types,
      tolerance,
    });
};
const from = (type, values) => ({
  ...type,
  values: type.kind === ScalarKind.Float ? values.map((x) => encodeFloat(x, type.width)) : values,
});
const orders = ["LessThan", "LessThanEqual", "GreaterThan", "GreaterThanEqual"];
const prefixed = (prefixes, names) => prefixes.flatMap((prefix) => names.map((name) => prefix + name)).join(" ");

for (const t of INTS) {
  add("SNegate Not SAbs SSign", t, [t]);
  add("IAdd ISub IMul UDiv SDiv UMod SRem BitwiseAnd BitwiseOr BitwiseXor UMin UMax SMin SMax", t, [t, t]);
  for (const by of new Set([t, INTS[2], INTS[3]]))
    add("ShiftLeftLogical ShiftRightLogical ShiftRightArithmetic", t, [t, by]);
  add(`IEqual INotEqual ${prefixed(["U", "S"], orders)}`, BOOL, [t, t]);
  // Vulkan leaves negative operands undefined, and lavapipe then takes the sign of the dividend.
  const natural = from(
    t,
    edgesOf(t).filter((bits) => bits < 2n ** BigInt(t.width - 1)),
  );
  add("SMod", t, [natural, natural]);
  add("UClamp SClamp", t, [t, t, t]);
  for (const other of INTS) if (other !== t) add("UConvert SConvert", other, [t]);
  for (const f of FLOATS) {
    add("ConvertSToF ConvertUToF", f, [t]);
    add("ConvertFToS ConvertFToU", t, [f]);
  }
}
for (const t of FLOATS) {
  add("FNegate FAbs FSign Floor Ceil Trunc Round RoundEven Fract Sqrt", t, [t]);
  add("FAdd FSub FMul FDiv FMin FMax NMin NMax Step", t, [t, t]);
  // Devices may lose the sign of a zero rest.
  add("FMod FRem", t, [t, t], Number.MIN_VALUE);
  add("FClamp NClamp Fma", t, [t, t, t]);
  add("IsNan IsInf", BOOL, [t]);
  add(prefixed(["FOrd", "FUnord"], ["Equal", "NotEqual", ...orders]), BOOL, [t, t]);
  for (const other of FLOATS) if (other !== t) add("FConvert", other, [t]);
}
const field = from(I32, [0, 1, 7, 16, 31, 32]);
const mild = from(F32, [-3, -1, -0.6, 0, 0.1, 0.5, 1, 2.5]);
add("LogicalNot", BOOL, [BOOL]);
add("LogicalAnd LogicalOr LogicalEqual LogicalNotEqual", BOOL, [BOOL, BOOL]);
add("BitReverse BitCount FindILsb FindUMsb FindSMsb", I32, [I32]);
add("BitFieldSExtract BitFieldUExtract", I32, [I32, field, field]);
add("BitFieldInsert", I32, [I32, I32, field, field]);
add("Bitcast", vector(int(16), 4), [int(64)]);
add("Bitcast", I32, [vector(int(16), 2)]);
add("QuantizeToF16", F32, [F32]);
add("Ldexp", F32, [mild, I32]);
add("Dot", F32, [vector(mild, 3), vector(mild, 3)], Number.MIN_VALUE);
add("Cross", vector(F32, 3), [vector(mild, 3), vector(mild, 3)], Number.MIN_VALUE);
add("PackSnorm4x8 PackUnorm4x8", I32, [vector(mild, 4)]);
add("PackSnorm2x16 PackUnorm2x16 PackHalf2x16", I32, [vector(mild, 2)]);
add("UnpackSnorm4x8 UnpackUnorm4x8", vector(F32, 4), [I32], 1e-6);
add("UnpackSnorm2x16 UnpackUnorm2x16 UnpackHalf2x16", vector(F32, 2), [I32], 1e-6);
add("Radians Degrees InverseSqrt Sin Cos Tan Asin Acos Atan Sinh Cosh Tanh Exp Exp2 Log Log2", F32, [mild], 1e-3);
add("Pow Atan2", F32, [mild, mild], 1e-3);
add("FMix SmoothStep", F32, [mild, mild, mild], 1e-5);
add("Length", F32, [vector(mild, 3)], 1e-6);
add("Distance", F32, [vector(mild, 2), vector(mild, 2)], 1e-6);
add("Normalize", vector(F32, 3), [vector(mild, 3)], 1e-6);

const SMALLEST_NORMAL = { 16: 2 ** -14, 32: 2 ** -126, 64: 2 ** -1022 };

test.each(cases)("$title", ({ name, result, types, tolerance }) => {
  const inputs = inputsFor(types);
  const buffer = new BigUint64Array(8 * inputs.length);
  inputs.forEach((lanes, i) => buffer.set(lanes.map(BigInt), 8 * i));
  const words = kernel(name, result, types);
  expect(validate(words, { env: "vulkan1.3" })).toEqual([]);
  const [output] = run(words, { buffers: [buffer], groups: [inputs.length] });

  const agree = (ours, theirs) => {
    if (ours === theirs || result.kind !== ScalarKind.Float) return ours === theirs;
    const [x, y] = [decodeFloat(ours, result.width), decodeFloat(theirs, result.width)];
    const isFlushed = y === 0 && x !== 0 && Math.abs(x) < SMALLEST_NORMAL[result.width];
    return isFlushed || Math.abs(x - y) < tolerance * Math.max(1, Math.abs(x));
  };
  const outcomes = inputs.flatMap((lanes, i) => {
    const rest = [...lanes];
    const operands = types.map((type) => ({ type, lanes: rest.splice(0, type.count ?? 1) }));
    const count = result.count ?? 1;
    const ours =
      name in Op
        ? evaluate(Op[name], result, count, operands)
        : evaluateGlsl(GLSLstd450[name], result, count, operands);
    return ours?.map((bits, lane) => [lanes, bits, wrap(output[8 * i + lane], result.width)]) ?? [];
  });
  expect(outcomes.length).toBeGreaterThan(1);
  const wrong = outcomes.filter(([, ours, theirs]) => !agree(ours, theirs));
  expect(
    wrong.slice(0, 3).map((it) =>
      it
        .flat()
        .map((bits) => bits.toString(16))
        .join(" "),
    ),
  ).toEqual([]);
});
