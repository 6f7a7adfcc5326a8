// What the passes of `toWgsl` leave gives the same buffers and images on the runner as the input does, with no finding.
// So each barrier is reached by all, and orders the memory that it must.
import { expect, test } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { optimize } from "../../src/optimize/optimize.js";
import { barrierSubject, caseSubjects, kernelSubject, layoutSubject, plainBuffers, runOnCpu } from "../support/cpu.js";
import { workgroupSubject, type Subject } from "../support/cpu.js";
import { pointerBuffers, pointerCases } from "../support/illegal-pointers.js";
import { IntegerKernel, vector } from "../support/integer-kernel.js";
import { WEBGPU_FEATURES } from "../support/random-features.js";
import { afterWgslPasses } from "../support/wgsl-passes.js";

/** Set SEEDS to a factor for a longer search. */
const FACTOR = Number(process.env.SEEDS ?? 1);

const translatedRun = (subject: Subject, words = subject.words, called?: Set<string>) =>
  runOnCpu({ ...subject, words: afterWgslPasses(words, called), leavesEarly: false });

test.each([
  ["kernels", 10, (seed) => kernelSubject(seed, false), ["atomicAdd"]],
  [
    "workgroups",
    30,
    (seed) => workgroupSubject(seed, [...WEBGPU_FEATURES, "narrowIntegers"]),
    ["storageBarrier", "atomicCompareExchangeWeak", "subgroupBallot", "textureStore", "textureGather"],
  ],
  ["barriers", 15, barrierSubject, ["workgroupUniformLoad"]],
  ["layouts", 36, layoutSubject, ["atomicAnd"]],
] as const)("random %s leave the same memory", { timeout: 60_000 * FACTOR }, (_, count, make, someCalls) => {
  const called = new Set<string>();
  for (let seed = 0; seed < count * FACTOR; seed++) {
    const subject = make(seed);
    const expected = runOnCpu(subject);
    for (const [name, words] of Object.entries({ plain: subject.words, optimized: optimize(subject.words) })) {
      const check = () => expect(translatedRun(subject, words, called)).toEqual(expected);
      expect.soft(check, `seed ${seed}, ${name}`).not.toThrow();
    }
  }
  expect([...called]).toEqual(expect.arrayContaining([...someCalls]));
});

// WebGPU has no maximal reconvergence.
test.each(caseSubjects.filter(({ name }) => name !== "ir-subgroup-op-before-break"))(
  "$name gives the words of its header",
  (subject) => {
    expect(translatedRun(subject)[0].slice(0, subject.output.length)).toEqual(subject.output);
  },
);

// Pointers that are cast must go through `legalizePointers` first, and this step leaves its array.
const isRefused = ({ name, words }) =>
  name === "a step from one member to another" ||
  /OpBitcast %_ptr|OpCopyMemorySized|OpConvertPtr/.test(disassemble(words));

test.each(pointerCases.filter((it) => !isRefused(it)))("pointers: $name", ({ words, expected }) => {
  expect(translatedRun({ words, bindings: plainBuffers(pointerBuffers()) })).toEqual(expected.map((it) => [...it]));
});

const BINARY = "IAdd ISub IMul BitwiseAnd BitwiseXor glsl_SMin glsl_UMin glsl_SMax glsl_UMax".split(" ");
const COMPARISONS = "IEqual ULessThan SLessThan UGreaterThanEqual SLessThanEqual".split(" ");

test.each(["u8", "i8", "u16", "i16", "u64", "i64"])("arithmetic on %s gives the same numbers", (scalar) => {
  const width = Number(scalar.slice(1));
  const k = new IntegerKernel(2);
  for (const lanes of [1, 2]) {
    const type = vector(scalar, lanes);
    const [a, b] = [0, 1].map((first) => k.input(type, first));
    const apply = (op, ...operands) => k.emit(op.replace("_", " "), type, ...operands);
    // No divisor is 0 or -1, and no shift goes too far.
    const divisor = apply("BitwiseOr", apply("BitwiseAnd", b, apply("Not", k.constant(type, 1))), k.constant(type, 2));
    const distance = apply("BitwiseAnd", b, k.constant(type, width - 1));
    for (const op of ["Not", "SNegate", "glsl_SAbs", "glsl_SSign"]) k.output(apply(op, a));
    for (const op of BINARY) k.output(apply(op, a, b));
    for (const op of COMPARISONS) k.output(k.emit(op, vector("bool", lanes), a, b));
    for (const op of scalar[0] === "u" ? ["UDiv", "UMod"] : ["SDiv", "SRem", "SMod"]) k.output(apply(op, a, divisor));
    for (const op of ["LeftLogical", "RightLogical", "RightArithmetic"]) k.output(apply(`Shift${op}`, a, distance));
    for (const op of ["ConvertSToF", "ConvertUToF"]) k.output(k.emit(op, vector("f32", lanes), a));
  }
  const top = 1n << BigInt(width - 1);
  const edges = [0n, 1n, -1n, top, top - 1n, 0xffffffffn, 0x9e3779b97f4a7c15n];
  const pairs = BigUint64Array.from(edges.flatMap((a) => edges.flatMap((b) => [a, b])));
  const workgroups = pairs.length / 2;
  const subject = {
    words: k.assemble(),
    bindings: plainBuffers([pairs, new BigUint64Array(workgroups * k.outputs)]),
    workgroups,
  };
  expect(translatedRun(subject)).toEqual(runOnCpu(subject));
});

test.each([0, 1, 2])("an index of %i chooses that element of an array of buffers", (index) => {
  const words = assemble(
    `OpCapability Shader OpMemoryModel Logical GLSL450
    OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
    OpDecorate %Block Block OpMemberDecorate %Block 0 Offset 0 OpMemberDecorate %Block 1 Offset 4
    OpDecorate %all DescriptorSet 0 OpDecorate %all Binding 0
    %void = OpTypeVoid %Main = OpTypeFunction %void %uint = OpTypeInt 32 0
    %0 = OpConstant %uint 0 %1 = OpConstant %uint 1 %3 = OpConstant %uint 3
    %Block = OpTypeStruct %uint %uint %All = OpTypeArray %Block %3
    %pAll = OpTypePointer StorageBuffer %All %pWord = OpTypePointer StorageBuffer %uint %all = OpVariable %pAll StorageBuffer
    %main = OpFunction %void None %Main %entry = OpLabel
    %first = OpAccessChain %pWord %all %0 %0 %index = OpLoad %uint %first
    %chosen = OpAccessChain %pWord %all %index %1 %old = OpAtomicIAdd %uint %chosen %1 %0 %3
    OpStore %first %old OpReturn OpFunctionEnd`.replace(/%(\d)/g, "%c$1"),
    { env: "vulkan1.1" },
  );
  const before = [10, 20, 30].map((word) => [index, word]);
  const after = before.map(([, word], i) => [i === 0 ? before[index][1] : index, i === index ? word + 3 : word]);
  expect(translatedRun({ words, bindings: plainBuffers(before.map((it) => Uint32Array.from(it))) })).toEqual(after);
});
