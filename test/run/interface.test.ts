// What a caller gives the runner, and what it refuses.
import { expect, test } from "vitest";
import { Builder } from "../../src/builder/index.js";
import { assemble, BuiltIn, disassemble } from "../../src/index.js";
import { compile } from "../../src/run/index.js";
import { smallKernel, thrownBy } from "../support/small-kernel.js";

const doubling = smallKernel(2, (b, word, _, id) => b.store(word(id), b.iMul(b.load(word(id)), 2)));

test.each(["0:0", "data", "Data"])("a binding may be named %s, and others may be extra", (key) => {
  const data = Uint32Array.of(1, 2);
  compile(doubling).dispatch([1], { bindings: { [key]: data.buffer, other: data } });
  expect([...data]).toEqual([2, 4]);
});

test("a buffer may start at any byte", () => {
  const bytes = Uint8Array.of(9, 1, 0, 0, 0, 2, 0, 0, 0, 9);
  compile(doubling).dispatch([1], { bindings: { data: new DataView(bytes.buffer, 1, 8) } });
  expect([...bytes]).toEqual([9, 2, 0, 0, 0, 4, 0, 0, 0, 9]);
});

function copying() {
  const b = new Builder();
  const block = b.struct({ head: b.vector(b.f32, 4), items: b.runtimeArray(b.u32) });
  const [from, to] = ["source", "target"].map((name, binding) => b.storageBuffer(block, { set: 1, binding, name }));
  b.computeKernel("main", [2, 1, 1], () => {
    const i = b.load(b.builtIn(BuiltIn.LocalInvocationIndex));
    b.store(to.member("items").at(i), b.load(from.member("items").at(i)));
  });
  return compile(b.assemble());
}

test.each([
  [{ sorce: new Uint32Array(6) }, 'the binding "1:0" (source) is missing; it needs a buffer of at least 16 bytes; is'],
  [
    { source: new Uint32Array(3) },
    'the binding "1:0" (source) needs a buffer of at least 16 bytes, and this one has 12',
  ],
  [{ source: [1, 2, 3, 4] }, "as a typed array, a DataView or an ArrayBuffer"],
])("a bad buffer is named, with the size that it needs (%#)", (bindings, message) => {
  const error = thrownBy(() => copying().dispatch([1], { bindings: { target: new Uint32Array(6), ...bindings } }));
  expect(error).toMatchObject({ code: "run/binding", message: expect.stringContaining(message) });
});

test("bindings that overlap are one memory", () => {
  const all = new Uint32Array(7);
  const run = (shift) =>
    thrownBy(() => copying().dispatch([1], { bindings: { source: all, target: all.subarray(shift) } }));
  expect(run(0)).toBeUndefined();
  expect(run(1).code).toBe("run/race");
});

test("a run after a finding starts afresh", () => {
  const shader = compile(doubling);
  expect(thrownBy(() => shader.dispatch([2], { bindings: { data: new Uint32Array(3) } })).code).toBe(
    "run/out-of-bounds",
  );
  const [data, seen] = [Uint32Array.of(1, 2, 3, 4), []];
  shader.dispatch([2], { bindings: { data }, progress: (...step) => seen.push(step) });
  expect([[...data], seen]).toEqual([
    [2, 4, 6, 8],
    [
      [1, 2],
      [2, 2],
    ],
  ]);
});

test("a trace has one invocation's values, by name", () => {
  const steps = [];
  compile(doubling).dispatch([2], {
    bindings: { data: Uint32Array.of(1, 2, 3, 2 ** 30) },
    trace: { invocation: [3], log: (it) => steps.push(it) },
  });
  expect(steps.slice(-3)).toMatchObject([
    { instruction: "OpLoad", name: "data.words[3]", value: 2 ** 30, isUndefined: false },
    { instruction: "OpIMul", value: 2 ** 31 },
    { instruction: "OpStore", name: "data.words[3]", value: 2 ** 31 },
  ]);
  expect(steps.filter(({ instruction }) => instruction === "OpStore")).toHaveLength(1);
});

test.each([
  ["module/invalid", () => compile(assemble(disassemble(doubling).replace("OpIMul", "OpFMul")))],
  ["run/entry-point", () => compile(doubling, { entryPoint: "mian" })],
  ["run/option", () => compile(doubling, { subgroupSize: 3 })],
  ["run/option", () => compile(doubling, { checked: false })],
  ["run/option", () => compile(doubling).dispatch([1.5])],
  ["run/option", () => compile(doubling).invoke()],
  ["run/option", () => compile(doubling).dispatch([1], { trace: { invocation: [2], log() {} } })],
  ["run/limit", () => compile(doubling).dispatch([65535, 65535])],
  ["run/limit", () => compile(smallKernel(1025, () => {}))],
  ["run/limit", () => compile(smallKernel(1, (b, _, i) => b.store(b.shared(b.array(b.u32, 2 ** 30)).at(i), i)))],
  ["run/limit", () => compile(smallKernel(1024, (b, _, i) => b.store(b.local(b.array(b.u32, 2 ** 20)).at(i), i)))],
])("refuses with %s (%#)", (code, work) => {
  expect(thrownBy(work)?.code).toBe(code);
});

test("one error lists all that the runner lacks", () => {
  const words = assemble(`OpCapability Shader OpCapability RayQueryKHR OpCapability ShaderClockKHR OpCapability Int64
    OpExtension "SPV_KHR_ray_query" OpExtension "SPV_KHR_shader_clock"
    OpMemoryModel Logical GLSL450 OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
    %void = OpTypeVoid %type = OpTypeFunction %void %uint = OpTypeInt 32 0 %ulong = OpTypeInt 64 0 %scope = OpConstant %uint 3
    %query = OpTypeRayQueryKHR %pointer = OpTypePointer Function %query
    %main = OpFunction %void None %type %entry = OpLabel %q = OpVariable %pointer Function
    %t = OpReadClockKHR %ulong %scope OpReturn OpFunctionEnd`);
  expect(thrownBy(() => compile(words))).toMatchObject({
    code: "run/unsupported",
    message: expect.stringMatching(/OpTypeRayQueryKHR.*\n.*OpReadClockKHR/),
  });
});

function fragment(body) {
  const b = new Builder();
  const vec2 = b.vector(b.f32, 2);
  const [uv, color] = [b.input(vec2, { location: 3, name: "uv" }), b.output(vec2, { location: 0, name: "color" })];
  b.fragmentShader("main", () => body(b, b.load(uv), color));
  return compile(b.assemble());
}

test("a fragment shader takes its inputs by name or location, and may discard", () => {
  const shader = fragment((b, uv, color) => {
    b.if(b.fOrdLessThan(uv.at(0), 0), () => b.kill());
    b.store(color, b.fMul(uv, 2));
  });
  expect(shader.invoke({ inputs: { uv: [1, 2] } })).toEqual({
    outputs: { color: [2, 4] },
    locations: { 0: [2, 4] },
    discarded: false,
  });
  expect(shader.invoke({ inputs: { 3: Float32Array.of(-1, 2) } })).toEqual({
    outputs: {},
    locations: {},
    discarded: true,
  });
  expect(thrownBy(() => shader.invoke())).toMatchObject({
    code: "run/input",
    message: "the input uv, at location 3, is missing",
  });
  expect(thrownBy(() => shader.invoke({ inputs: { uv: [1] } })).message).toBe("the input uv must be a list of 2");
});

test("derivatives work at the odd edges of a rectangle, and after a demotion", () => {
  const shader = fragment((b, uv, color) => {
    b.if(b.fOrdLessThan(uv.at(0), 1), () => b.demoteToHelperInvocation());
    b.store(color, b.fAdd(b.dPdx(uv), b.dPdy(uv)));
  });
  const { outputs, discarded } = shader.draw([3, 1], { inputs: { uv: (x, y) => [x * x, 10 * y] } });
  expect([[...outputs.color], [...discarded]]).toEqual([
    [0, 0, 2, 10, 6, 10],
    [1, 0, 0],
  ]);
});

test.each([
  ["run/undefined", (b, uv, color) => (b.if(b.fOrdLessThan(uv.at(0), 1), () => b.kill()), b.store(color, b.dPdx(uv)))],
  ["run/uninitialized", (b, uv, color) => b.if(b.fOrdLessThan(uv.at(0), 1), () => b.store(color, uv))],
])("a pixel's fault is %s", (code, body) => {
  expect(thrownBy(() => fragment(body).draw([2, 2], { inputs: { uv: (x, y) => [x, y] } }))).toMatchObject({
    code,
    invocation: [1, 0],
  });
});
