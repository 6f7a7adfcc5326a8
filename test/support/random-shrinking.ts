// Random kernels for the passes that make floats and structs smaller. Each works on one buffer of `WORDS` floats.
import { assemble } from "../../src/index.js";
import { randomSource } from "./random-module.js";
import { shader } from "./validate.js";

export const ENV = "vulkan1.2";
const WORDS = 256;

export const startBuffer = () => Float32Array.from({ length: WORDS }, (_, i) => ((i * 7) % 23) - 11);

const range = (count: number) => Array.from({ length: count }, (_, i) => i);
const indices = range(8)
  .map((i) => `%i${i} = OpConstant %i32 ${i}`)
  .join(" ");
const entry = 'OpEntryPoint GLCompute %main "main" %buffer OpExecutionMode %main LocalSize 1 1 1';
const bound = "OpDecorate %Buffer Block OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0";
const buffer = "%pBuffer = OpTypePointer StorageBuffer %Buffer %buffer = OpVariable %pBuffer StorageBuffer";

/**
 * Variables 0 to 2 hold small whole numbers, which halves hold exactly. Variables 3 and 4 also hold numbers that they do
 * not, and nothing relaxed takes those. So a right conversion changes no result.
 */
export function randomRelaxed(seed: number): Uint32Array {
  const random = randomSource(seed);
  const code: string[] = [];
  const marks: string[] = [];
  let count = 0;
  function emit(text: string, mayRelax = false) {
    const id = `%t${count++}`;
    code.push(`${id} = ${text}`);
    if (mayRelax && random(5) > 0) marks.push(`OpDecorate ${id} RelaxedPrecision`);
    return id;
  }
  function value(isSmall: boolean, depth: number): string {
    const inner = () => value(isSmall || random(2) === 0, depth - 1);
    const op = (text: string) => emit(text, isSmall);
    const clamp = (it: string, mayRelax = true) => emit(`OpExtInst %f32x2 %glsl FClamp ${it} %low %high`, mayRelax);
    const matrix = () => op(`OpCompositeConstruct %mat ${inner()} ${inner()}`);
    const lane = () => op(`OpCompositeExtract %f32 ${inner()} ${random(2)}`);
    const loads = [() => op(`OpLoad %f32x2 %v${random(isSmall ? 3 : 5)}`), () => (isSmall ? "%high" : "%odd")];
    if (depth === 0) return loads[Number(random(5) === 0)]();
    const choices = [
      () => op(`OpVectorShuffle %f32x2 ${inner()} ${inner()} 1 2`),
      () => op(`OpCompositeConstruct %f32x2 ${lane()} ${lane()}`),
      () => op(`OpSelect %f32x2 ${op(`OpFOrdLessThan %bools ${inner()} ${inner()}`)} ${inner()} ${inner()}`),
      () => op(`OpFNegate %f32x2 ${inner()}`),
      () => clamp(value(false, depth - 1), false),
    ];
    if (isSmall)
      choices.push(
        () => clamp(op(`OpFAdd %f32x2 ${inner()} ${inner()}`)),
        () => clamp(op(`OpFMul %f32x2 ${inner()} ${inner()}`)),
        () => clamp(op(`OpMatrixTimesVector %f32x2 ${op(`OpTranspose %mat ${matrix()}`)} ${inner()}`)),
      );
    return choices[random(choices.length)]();
  }
  function statements(depth: number) {
    for (let left = 1 + random(3); left > 0; left--) {
      const [kind, n, target] = [depth === 0 ? 0 : random(3), count++, random(5)];
      if (kind === 0) code.push(`OpStore %v${target} ${value(target < 3, random(3))}`);
      else if (kind === 1) {
        const test = emit(`OpAny %bool ${emit(`OpFOrdLessThan %bools ${value(false, 1)} ${value(true, 1)}`)}`);
        code.push(`OpSelectionMerge %m${n} None OpBranchConditional ${test} %a${n} %m${n} %a${n} = OpLabel`);
        statements(depth - 1);
        code.push(`OpBranch %m${n} %m${n} = OpLabel`);
      } else {
        code.push(`OpBranch %p${n} %p${n} = OpLabel OpBranch %h${n} %h${n} = OpLabel
          %n${n} = OpPhi %i32 %i0 %p${n} %next${n} %c${n} OpLoopMerge %m${n} %c${n} None OpBranch %a${n} %a${n} = OpLabel`);
        statements(depth - 1);
        code.push(`OpBranch %c${n} %c${n} = OpLabel`);
        statements(0);
        code.push(`%next${n} = OpIAdd %i32 %n${n} %i1 %more${n} = OpSLessThan %bool %next${n} %i3
          OpBranchConditional %more${n} %h${n} %m${n} %m${n} = OpLabel`);
      }
    }
  }
  for (const i of range(5)) code.push(`%v${i} = OpVariable %pLocal Function`);
  for (const i of range(3)) if (random(3) > 0) marks.push(`OpDecorate %v${i} RelaxedPrecision`);
  const slots = range(5).map((i) => emit(`OpAccessChain %pSlot %buffer %i0 %i${i}`));
  slots.forEach((slot, i) => code.push(`OpStore %v${i} ${emit(`OpLoad %f32x2 ${slot}`)}`));
  code.push("OpStore %v4 %odd");
  statements(3);
  slots.forEach((slot, i) => code.push(`OpStore ${slot} ${emit(`OpLoad %f32x2 %v${i}`)}`));
  const text = shader({
    head: '%glsl = OpExtInstImport "GLSL.std.450"',
    entry,
    annotations: `${bound} OpMemberDecorate %Buffer 0 Offset 0 OpDecorate %Slots ArrayStride 8 ${marks.join(" ")}`,
    globals: `${indices} %Slots = OpTypeRuntimeArray %f32x2 %Buffer = OpTypeStruct %Slots ${buffer}
      %pSlot = OpTypePointer StorageBuffer %f32x2 %pLocal = OpTypePointer Function %f32x2 %mat = OpTypeMatrix %f32x2 2
      %bools = OpTypeVector %bool 2 %min = OpConstant %f32 -15 %max = OpConstant %f32 15 %big = OpConstant %f32 4097
      %low = OpConstantComposite %f32x2 %min %min %high = OpConstantComposite %f32x2 %max %max
      %odd = OpConstantComposite %f32x2 %big %big`,
    body: code.join("\n"),
  });
  return assemble(text, { env: ENV });
}

/** Nested structs in a buffer, and their twins without offsets. Some members are read, each by one of several ways. */
export function randomStructs(seed: number): Uint32Array {
  const random = randomSource(seed);
  const [names, marks, globals, code]: string[][] = [[], [], [], []];
  let count = 0;
  /** `%L…` is the type with a layout, `%P…` the plain one and `%k…` a constant of that. */
  function type(depth: number) {
    const n = count++;
    if (depth === 0 || (depth < 2 && random(2) === 0)) {
      globals.push(`%k${n} = OpConstant %f32 ${n}`);
      return { n, laid: "%f32", plain: "%f32", size: 4, parts: [] };
    }
    const parts = range(2 + random(4)).map(() => type(depth - 1));
    let size = 0;
    parts.forEach((part, i) => {
      names.push(`OpMemberName %L${n} ${i} "m${part.n}"`);
      marks.push(`OpMemberDecorate %L${n} ${i} Offset ${size}`);
      size += part.size + 4 * random(2);
    });
    const list = (of) => parts.map(of).join(" ");
    globals.push(`%L${n} = OpTypeStruct ${list((it) => it.laid)} %P${n} = OpTypeStruct ${list((it) => it.plain)}
      %k${n} = OpConstantComposite %P${n} ${list((it) => `%k${it.n}`)}`);
    return { n, laid: `%L${n}`, plain: `%P${n}`, size, parts };
  }
  const root = type(2);
  function path(from = root): number[] {
    const member = random(from.parts.length || 1);
    return from.parts.length === 0 ? [] : [member, ...path(from.parts[member])];
  }
  const chain = (steps: number[]) => steps.map((it) => `%i${it}`).join(" ");
  for (const i of range(1 + random(4))) {
    const steps = path();
    const extract = (whole: string) => `%x${i} = OpCompositeExtract %f32 ${whole} ${steps.join(" ")}`;
    const load = `%q${i} = OpAccessChain %pRoot %buffer %i0 %w${i} = OpLoad %L0 %q${i}`;
    const ways = [
      () => `%q${i} = OpAccessChain %pFloat %buffer %i0 ${chain(steps)} %x${i} = OpLoad %f32 %q${i}`,
      () => `${load} ${extract(`%w${i}`)}`,
      () => `${load} %y${i} = OpCopyLogical %P0 %w${i} OpStore %local %y${i}
        %r${i} = OpAccessChain %pPart %local ${chain(steps)} %x${i} = OpLoad %f32 %r${i}`,
      () => `%w${i} = OpCompositeInsert %P0 %f1 %k0 ${path().join(" ")} ${extract(`%w${i}`)}`,
      () => `%w${i} = OpCompositeConstruct %P0 ${root.parts.map(({ n }) => `%k${n}`).join(" ")} ${extract(`%w${i}`)}`,
    ];
    code.push(`${ways[random(ways.length)]()} %o${i} = OpAccessChain %pFloat %buffer %i2 %i${i} OpStore %o${i} %x${i}`);
  }
  const text = shader({
    entry,
    annotations: `${names.join(" ")} ${bound} ${marks.join(" ")} OpDecorate %Rest ArrayStride 4
      OpMemberDecorate %Buffer 0 Offset 0 OpMemberDecorate %Buffer 1 Offset ${root.size}
      OpMemberDecorate %Buffer 2 Offset ${root.size + 4}`,
    globals: `${indices} ${globals.join("\n")} %Rest = OpTypeRuntimeArray %f32 %Buffer = OpTypeStruct %L0 %f32 %Rest
      ${buffer} %pRoot = OpTypePointer StorageBuffer %L0 %pFloat = OpTypePointer StorageBuffer %f32
      %pLocal = OpTypePointer Function %P0 %pPart = OpTypePointer Function %f32`,
    body: `%local = OpVariable %pLocal Function ${code.join("\n")} %length = OpArrayLength %u32 %buffer 2
      %real = OpConvertUToF %f32 %length %last = OpAccessChain %pFloat %buffer %i2 %i7 OpStore %last %real`,
  });
  return assemble(text, { env: ENV });
}
