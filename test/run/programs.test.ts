// Whole kernels that once went wrong, or that only assembly can write.
import { afterEach, expect, test, vi } from "vitest";
import { assemble } from "../../src/index.js";
import { addressOf, compile } from "../../src/run/index.js";
import { times } from "../support/large-programs.js";
import { padding, POINTER_PROGRAMS, pointerProgram } from "../support/pointer-programs.js";

afterEach(() => void vi.unstubAllGlobals());

function after(words, options = {}, data = Uint32Array.from({ length: 64 }, (_, i) => i)) {
  compile(words, options).dispatch([1], { bindings: { "0:0": data } });
  return data;
}

test.each(Object.entries(POINTER_PROGRAMS))("%s", (_, { words, output }) => {
  for (const check of [false, true]) expect(after(words, { check })).toEqual(output);
});

test("pointers are compared and subtracted", () => {
  const words = pointerProgram(`%a = OpPtrAccessChain %toWord %p2 %n3 %d = OpPtrDiff %u32 %p1 %a OpStore %p0 %d
    ${["OpPtrEqual %bool %a %p5", "OpPtrEqual %bool %p0 %null", "OpPtrNotEqual %bool %a %p4"]
      .map((it, i) => `%is${i} = ${it} %flag${i} = OpSelect %u32 %is${i} %n1 %n0 OpStore %p${i + 1} %flag${i}`)
      .join("\n")}`);
  expect([...after(words).subarray(0, 4)]).toEqual([2 ** 32 - 4, 1, 0, 1]);
});

test("a negated constant can be negated and subtracted", () => {
  const words = pointerProgram(`%a = OpFNegate %f32 %half %b = OpFNegate %f32 %a %c = OpFSub %f32 %b %a
    %d = OpConvertFToU %u32 %c OpStore %p0 %d`);
  expect(after(words)[0]).toBe(5);
});

test.each([false, true])("calls that double at each level come to the step limit, with check: %s", (check) => {
  const calls = (i) => times(2, (k) => `%call${i}_${k} = OpFunctionCall %void %fn${i + 1}`);
  const functions = times(
    60,
    (i) =>
      `%fn${i} = OpFunction %void None %action %l${i} = OpLabel ${padding(`f${i}`)} ${i < 59 ? calls(i) : ""} OpReturn OpFunctionEnd`,
  );
  const words = pointerProgram("%first = OpFunctionCall %void %fn0", functions);
  expect(() => after(words, { check, stepLimit: 1000 })).toThrow(expect.objectContaining({ code: "run/step-limit" }));
});

test("a device address must be a multiple of the widest scalar that is read there", () => {
  const at = (offset) =>
    assemble(`OpCapability Shader OpCapability Int64 OpCapability PhysicalStorageBufferAddresses
      OpMemoryModel PhysicalStorageBuffer64 GLSL450 OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
      %void = OpTypeVoid %action = OpTypeFunction %void %u64 = OpTypeInt 64 0 %to = OpTypePointer PhysicalStorageBuffer %u64
      %address = OpConstant %u64 ${addressOf(0, offset)} %main = OpFunction %void None %action %entry = OpLabel
      %p = OpConvertUToPtr %to %address OpStore %p %address Aligned 8 OpReturn OpFunctionEnd`);
  const data = new BigUint64Array(3);
  compile(at(8)).dispatch([1], { addressable: [data] });
  expect([...data]).toEqual([0n, addressOf(0, 8), 0n]);
  expect(() => compile(at(4)).dispatch([1], { addressable: [data] })).toThrow(
    expect.objectContaining({ code: "run/out-of-bounds" }),
  );
});

test.each([false, true])("no name or string of a module changes the generated source, with check: %s", (check) => {
  const sourceWith = (name: string) => {
    const text = JSON.stringify(name).replaceAll("\\n", "\n");
    const words = assemble(`OpCapability Shader %printf = OpExtInstImport "NonSemantic.DebugPrintf"
      OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main ${text} %buffer OpExecutionMode %main LocalSize 2 1 1
      %file = OpString ${text} OpSource GLSL 450 %file ${text} OpMemberName %block 0 ${text}
      ${["main", "buffer", "block", "own", "f", "x", "size", "entry"].map((id) => `OpName %${id} ${text}`).join("\n")}
      OpDecorateString %buffer UserSemantic ${text} OpDecorate %size SpecId 0
      OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0 OpDecorate %block Block OpMemberDecorate %block 0 Offset 0
      %void = OpTypeVoid %action = OpTypeFunction %void %u32 = OpTypeInt 32 0 %block = OpTypeStruct %u32
      %n0 = OpConstant %u32 0 %n1 = OpConstant %u32 1 %n2 = OpConstant %u32 2 %size = OpSpecConstant %u32 3
      %toBlock = OpTypePointer StorageBuffer %block %toWord = OpTypePointer StorageBuffer %u32 %toOwn = OpTypePointer Function %u32
      %buffer = OpVariable %toBlock StorageBuffer
      %f = OpFunction %void None %action %start = OpLabel ${padding("f")} OpReturn OpFunctionEnd
      %main = OpFunction %void None %action %entry = OpLabel %own = OpVariable %toOwn Function OpLine %file 1 1
      %p = OpAccessChain %toWord %buffer %n0 %x = OpLoad %u32 %p %y = OpUDiv %u32 %x %size OpStore %own %y
      %a = OpFunctionCall %void %f %b = OpFunctionCall %void %f %said = OpExtInst %void %printf 1 %file %y OpReturn OpFunctionEnd`);
    const sources: string[] = [];
    const construct = (target, args) => (sources.push(args.join()), Reflect.construct(target, args));
    vi.stubGlobal("Function", new Proxy(Function, { construct }));
    const print = vi.fn();
    compile(words, { check, nan: true }).dispatch([1], {
      bindings: { "0:0": new Uint32Array(1) },
      print,
      trace: { log() {} },
    });
    vi.unstubAllGlobals();
    expect(print.mock.calls[0][0]).toBe(name);
    expect(sources).toHaveLength(2);
    return sources;
  };
  const plain = sourceWith("plain");
  for (const name of [
    '"+marker()+"',
    "`${marker()}`",
    "*/marker()/*",
    "\nmarker()//",
    "\u2028marker",
    "__proto__",
    "v0",
    "k0_i32",
    "fuel",
  ])
    expect(sourceWith(name)).toEqual(plain);
});

test("a huge array of nothing is refused at once", () => {
  const types = "%empty = OpTypeStruct %huge = OpTypeArray %empty %back %nothing = OpUndef %huge";
  expect(() => compile(pointerProgram("%copy = OpCopyObject %huge %nothing", types))).toThrow(/1000 empty structs/);
});

test("an invalid module that crashes as it runs gets the validator's error", () => {
  const words = pointerProgram("%a = OpCompositeConstruct %toWord %n1 %n0 OpStore %a %n1");
  expect(() => after(words, { validate: false, check: false })).toThrow(
    expect.objectContaining({ code: "module/invalid" }),
  );
});
