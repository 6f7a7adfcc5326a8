// A kernel of one instruction, its edge values, and what the constant folder and the runner make of them.
import { decodeFloat, encodeFloat, ScalarKind, wrap } from "../../src/analysis/evaluate-bits.js";
import { evaluateGlsl } from "../../src/analysis/evaluate-glsl.js";
import { evaluate } from "../../src/analysis/evaluate.js";
import { assemble, GLSLstd450, Op } from "../../src/index.js";
import { compile } from "../../src/run/index.js";
import { randomSource } from "./random-module.js";

export const BOOL = { kind: ScalarKind.Bool, width: 1 };
export const int = (width) => ({ kind: ScalarKind.Int, width });
export const float = (width) => ({ kind: ScalarKind.Float, width });
export const INTS = [8, 16, 32, 64].map(int);
export const FLOATS = [16, 32, 64].map(float);
export const [I32, F32] = [int(32), float(32)];
export const vector = (type, count) => ({ ...type, count });
const scalarName = ({ kind, width }) => "bif"[kind] + width;
export const matrix = (type, columns, count) => ({ ...type, columns, count });
/** A struct of two members. */
export const pair = (...members) => ({ members });
export const nameOf = (type) =>
  type.members?.map(nameOf).join("_") ?? [scalarName(type), type.count, type.columns].filter(Boolean).join("x");

const partsOf = ({ members, columns, count, ...scalar }) =>
  members ?? (columns ? Array(columns).fill({ ...scalar, count }) : count ? Array(count).fill(scalar) : undefined);

export const scalarsOf = (type) => partsOf(type)?.flatMap(scalarsOf) ?? [type];

const NUMBERS = [0, 0.1, 0.5, 1, 1.5, 2.5, 3, 7.25, 127.9, 255, 2049, 65504, 16777217, 2 ** 31, 2 ** 63, Infinity];

export function edgesOf({ kind, width }) {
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

/** Every choice of an edge value for each lane of each operand, or a seeded sample where there are too many. */
export function inputsFor(types, most = 4000) {
  const lists = types.flatMap(scalarsOf).map((type) => type.values ?? edgesOf(type));
  const total = lists.reduce((product, list) => product * list.length, 1);
  const random = randomSource(total % 1000);
  return Array.from({ length: Math.min(total, most) }, (_, i) => {
    if (total > most) return lists.map((list) => list[random(list.length)]);
    let rest = i;
    return lists.map((list) => [list[rest % list.length], (rest = Math.floor(rest / list.length))][0]);
  });
}

const slotsOf = ({ result, types }) => Math.max(scalarsOf(result).length, types.flatMap(scalarsOf).length);

/**
 * Each invocation has a row of 64-bit words, with one scalar in each: first the operands, and afterwards the result.
 * With `constants`, the operands are those instead.
 */
export function kernelOf(operation, constants?) {
  const { name, result, types, suffix = "", decoration, capability, mode } = operation;
  const globals = new Map<string, string>();
  const code: string[] = [];
  const emit = (text) => `%v${code.push(`%v${code.length} = ${text}`) - 1}`;
  const declare = (id, text) => (globals.set(id, `${id} = ${text}`), id);
  function typeId(type) {
    const parts = partsOf(type)?.map(typeId);
    let text = [`Bool`, `Int ${type.width} 0`, `Float ${type.width}`][type.kind];
    if (type.members) text = `Struct ${parts.join(" ")}`;
    else if (parts) text = `${type.columns ? "Matrix" : "Vector"} ${parts[0]} ${parts.length}`;
    return declare(`%${nameOf(type)}`, `OpType${text}`);
  }
  const number = (n, width = 32) => declare(`%n${width}_${n}`, `OpConstant ${typeId(int(width))} ${n}`);
  const at = (slot) => emit(`OpAccessChain %toWord %buffer ${number(0)} %x ${number(slot)}`);
  let slot = 0;
  function load(type) {
    const [id, parts] = [typeId(type), partsOf(type)];
    if (parts) return emit(`OpCompositeConstruct ${id} ${parts.map(load).join(" ")}`);
    if (constants) {
      const bits = constants[slot++];
      if (type.kind === ScalarKind.Bool) return declare(`%${bits === 1}`, `OpConstant${bits ? "True" : "False"} ${id}`);
      const words = type.width === 64 ? [bits & 0xffffffffn, bits >> 32n] : [bits];
      return declare(`%c${slot}`, `OpConstant ${id} ${words.map((it) => `!${it}`).join(" ")}`);
    }
    const word = emit(`OpLoad %i64 ${at(slot++)}`);
    if (type.kind === ScalarKind.Bool) return emit(`OpINotEqual ${id} ${word} ${number(0, 64)}`);
    return emit(`OpBitcast ${id} ${type.width === 64 ? word : emit(`OpUConvert ${typeId(int(type.width))} ${word}`)}`);
  }
  function store(type, value) {
    const parts = partsOf(type);
    if (parts) return parts.forEach((it, i) => store(it, emit(`OpCompositeExtract ${typeId(it)} ${value} ${i}`)));
    const isBool = type.kind === ScalarKind.Bool;
    let word = emit(
      isBool
        ? `OpSelect %i64 ${value} ${number(1, 64)} ${number(0, 64)}`
        : `OpBitcast ${typeId(int(type.width))} ${value}`,
    );
    if (!isBool && type.width < 64) word = emit(`OpUConvert %i64 ${word}`);
    code.push(`OpStore ${at(slot++)} ${word}`);
  }
  [int(64), vector(I32, 3)].forEach(typeId);
  const length = number(slotsOf(operation));
  const call = name in Op ? `Op${name} ${typeId(result)}` : `OpExtInst ${typeId(result)} %glsl ${name}`;
  const out = emit(`${call} ${types.map(load).join(" ")} ${suffix}`);
  slot = 0;
  store(result, out);
  return assemble(
    `OpCapability Shader OpCapability Int8 OpCapability Int16 OpCapability Int64 OpCapability Float16 OpCapability Float64
    OpCapability SignedZeroInfNanPreserve ${capability ?? ""}
    %glsl = OpExtInstImport "GLSL.std.450" OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" %buffer %id OpExecutionMode %main LocalSize 1 1 1
    ${mode ? `OpExecutionMode %main ${mode}` : ""}
    ${FLOATS.map(({ width }) => `OpExecutionMode %main SignedZeroInfNanPreserve ${width}`).join("\n")}
    OpDecorate %id BuiltIn GlobalInvocationId OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0
    OpDecorate %row ArrayStride 8 OpDecorate %rows ArrayStride ${8 * slotsOf(operation)}
    OpDecorate %block Block OpMemberDecorate %block 0 Offset 0 ${decoration ? `OpDecorate ${out} ${decoration}` : ""}
    %void = OpTypeVoid %action = OpTypeFunction %void ${[...globals.values()].join("\n")}
    %row = OpTypeArray %i64 ${length} %rows = OpTypeRuntimeArray %row %block = OpTypeStruct %rows
    %toBlock = OpTypePointer StorageBuffer %block %toWord = OpTypePointer StorageBuffer %i64 %toId = OpTypePointer Input %i32x3
    %buffer = OpVariable %toBlock StorageBuffer %id = OpVariable %toId Input
    %main = OpFunction %void None %action %entry = OpLabel
    %ids = OpLoad %i32x3 %id %x = OpCompositeExtract %i32 %ids 0
    ${code.join("\n")}
    OpReturn OpFunctionEnd`,
    { env: "vulkan1.3" },
  );
}

/** The scalars of the result for each input. `dispatch` takes the buffer and how many rows it has, and gives it back. */
export function resultsOf(operation, inputs, dispatch) {
  const [slots, scalars] = [slotsOf(operation), scalarsOf(operation.result)];
  const buffer = new BigUint64Array(slots * inputs.length);
  inputs.forEach((lanes, i) => buffer.set(lanes.map(BigInt), slots * i));
  const output = dispatch(buffer, inputs.length);
  return inputs.map((_, i) => scalars.map(({ width }, lane) => wrap(output[slots * i + lane], width)));
}

/** A `dispatch` for `resultsOf`. */
export function runnerOf(words, check: boolean) {
  const shader = compile(words, { check, validate: false });
  return (buffer, count) => (shader.dispatch([count], { bindings: { "0:0": buffer } }), buffer);
}

/** Nothing where the folder declines. */
export function folded({ name, result, types, isFolded = true }, lanes) {
  if (!isFolded) return undefined;
  const rest = [...lanes];
  const operands = types.map((type) => ({ type, lanes: rest.splice(0, scalarsOf(type).length) }));
  const count = scalarsOf(result).length;
  return name in Op
    ? evaluate(Op[name], result, count, operands)
    : evaluateGlsl(GLSLstd450[name], result, count, operands);
}

/** A test for inputs, from one that takes their scalars as numbers and unsigned bigints. */
export function onValues({ types }, test?) {
  const scalars = types.flatMap(scalarsOf);
  const valueOf = (bits, i) =>
    scalars[i].kind === ScalarKind.Float ? decodeFloat(bits, scalars[i].width) : BigInt(bits);
  return (lanes): boolean => test?.(...lanes.map(valueOf)) ?? false;
}

const SMALLEST_NORMAL = { 16: 2 ** -14, 32: 2 ** -126, 64: 2 ** -1022 };

/** The first few inputs whose results differ, as text. A result that is missing on either side is passed over. */
export function differences({ result, tolerance = 0, keepsNans = false }, inputs, ours, theirs, mayFlush = false) {
  const scalars = scalarsOf(result);
  function agree(a, b, { kind, width }) {
    if (a === b || kind !== ScalarKind.Float || keepsNans) return a === b;
    const [x, y] = [decodeFloat(a, width), decodeFloat(b, width)];
    const isFlushed = mayFlush && y === 0 && x !== 0 && Math.abs(x) < SMALLEST_NORMAL[width];
    return Object.is(x, y) || isFlushed || Math.abs(x - y) < tolerance * Math.max(1, Math.abs(x));
  }
  const hex = (lanes) => lanes.map((bits) => bits.toString(16)).join(" ");
  return inputs
    .flatMap((lanes, i) =>
      ours[i] && theirs[i] && !scalars.every((it, lane) => agree(ours[i][lane], theirs[i][lane], it))
        ? [`${hex(lanes)} gives ${hex(ours[i])}, not ${hex(theirs[i])}`]
        : [],
    )
    .slice(0, 3);
}
