import { describe, expect, test } from "vitest";
import { toWgsl, type WgslShader } from "../../src/wgsl/index.js";
import { refusalOf } from "../support/wgsl-inputs.js";
import { combine, given, keep, read, sample, withResources, write, type Variable } from "../support/wgsl-resources.js";

const placesOf = ({ descriptors }: WgslShader) =>
  descriptors.map(({ name, kind, group, binding }) => `${name} ${kind} ${group}:${binding}`);
const uniform = (place: string): Variable => ["%block", place, "Uniform"];
const storage = (place: string): Variable => ["%block", place, "StorageBuffer"];
const push: Variable = ["%block", "", "PushConstant"];

describe("places", () => {
  test("stay, and groups have no holes", () => {
    const shader = toWgsl(withResources({ a: uniform("2:7"), unused: uniform("0:0") }, read("%a")));
    expect(shader.bindGroupLayouts).toEqual([
      { entries: [] },
      { entries: [] },
      { entries: [{ binding: 7, visibility: 4, buffer: { type: "uniform", minBindingSize: 4 } }] },
    ]);
    const from = { set: 2, binding: 7, element: 0 };
    expect(shader.descriptors).toEqual([
      { name: "a", kind: "uniform-buffer", group: 2, binding: 7, visibility: 4, from },
    ]);
    expect(shader.code).toContain("@group(2) @binding(7) var<uniform> a:");
  });

  test("of samplers follow from their images alone", () => {
    const module = withResources({ a: ["%combined", "1:3"], b: ["%combined", "1:700"] }, sample("%a") + sample("%b"));
    expect(placesOf(toWgsl(module))).toEqual([
      "a texture 1:3",
      "a sampler 1:503",
      "b texture 1:700",
      "b sampler 1:200",
    ]);
  });

  test("of a sampler that shares a binding with a texture are the same, whether or not that is used", () => {
    const variables: Record<string, Variable> = {
      t: ["%image", "0:1"],
      s: ["%sampler", "0:1"],
      other: ["%image", "0:2"],
    };
    expect(placesOf(toWgsl(withResources(variables, combine("%t", "%s"))))).toEqual([
      "t texture 0:1",
      "s sampler 0:501",
    ]);
    expect(placesOf(toWgsl(withResources(variables, combine("%other", "%s"))))).toContain("s sampler 0:501");
  });

  test("that a sampler needs and a buffer has are refused, unless the caller chooses", () => {
    const module = withResources({ a: ["%combined", "0:0"], b: uniform("0:500") }, sample("%a") + read("%b"));
    expect(refusalOf(module).message).toMatch(/both need group 0, binding 500/);
    const shader = toWgsl(module, {
      placeBinding: ({ kind }) => (kind === "sampler" ? { group: 1, binding: 0 } : undefined),
    });
    expect(placesOf(shader)).toEqual(["a texture 0:0", "a sampler 1:0", "b uniform-buffer 0:500"]);
  });

  test.each([
    { group: -1, binding: 0 },
    { group: 0.5, binding: 0 },
    { group: 0, binding: 1000 },
    { group: 2 ** 31, binding: 0 },
  ])("that do not exist are refused: %o", (place) => {
    const { obstacles } = refusalOf(withResources({ a: uniform("0:0") }, read("%a")), { placeBinding: () => place });
    expect(obstacles.map(({ problem }) => problem)).toEqual([expect.stringMatching(/^WebGPU has no group/)]);
  });

  test("are found for what has none that WebGPU can keep, past all that is declared", () => {
    const variables = { loose: uniform(""), far: uniform("0:2001"), unused: uniform("0:0") };
    const shader = toWgsl(withResources(variables, read("%loose") + read("%far")));
    expect(placesOf(shader)).toEqual(["far uniform-buffer 0:1", "loose uniform-buffer 0:2"]);
    expect(shader.descriptors.map(({ from }) => from?.binding)).toEqual([2001, undefined]);
  });

  test("differ for entry points that use one binding for different things", () => {
    const variables = { a: uniform("0:0"), b: storage("0:0"), c: uniform("0:0") };
    const shader = toWgsl(withResources(variables, [read("%a"), write("%b"), read("%c")]));
    expect(placesOf(shader)).toEqual(["a uniform-buffer 0:0", "b storage-buffer 0:1"]);
    expect(shader.code).toContain("@binding(0) var<uniform> c:");
  });
});

describe("storage buffers", () => {
  const spaceOf = (variable: Variable, code: string | string[]) =>
    /var<(storage.*?)>/.exec(toWgsl(withResources({ a: variable }, code)).code)![1];
  const atomicLoad = given("OpAccessChain %inStorage %a %u0", (it) =>
    keep(`OpAtomicLoad %uint ${it} %u1 %u0`, "%uint", false),
  );

  test("are writable if any entry point writes, or uses atomics", () => {
    expect(spaceOf(storage("0:0"), read("%a", "%inStorage"))).toBe("storage, read");
    expect(spaceOf(storage("0:0"), [read("%a", "%inStorage"), write("%a")])).toBe("storage, read_write");
    expect(spaceOf(storage("0:0"), atomicLoad)).toBe("storage, read_write");
    expect(spaceOf(["%oldBlock", "0:0", "Uniform"], write("%a", "%inUniform"))).toBe("storage, read_write");
  });

  test("cannot be written by a vertex shader", () => {
    const module = withResources({ a: storage("0:0") }, write("%a"), { model: "Vertex" });
    expect(refusalOf(module).message).toMatch(/writable storage in the vertex stage/);
  });
});

describe("push constants", () => {
  const module = withResources({ pushed: push }, read("%pushed", "%inPush"));

  test("are one uniform buffer for all modules, declared once", () => {
    const { pushConstants, immediateSize, code } = toWgsl([module, module]);
    expect([pushConstants, immediateSize]).toEqual([{ group: 0, binding: 999, size: 4 }, 0]);
    expect(code.match(/struct |var<uniform>/g)).toEqual(["struct ", "var<uniform>"]);
  });

  test("can be immediates", () => {
    const shader = toWgsl(module, { pushConstants: "immediate" });
    expect([shader.pushConstants, shader.immediateSize, shader.bindGroupLayouts]).toEqual([undefined, 4, []]);
    expect(shader.code).toMatch(/^var<immediate> pushed:/m);
  });
});

describe("arrays of descriptors", () => {
  const element = (index: string) => given(`OpAccessChain %toCombined %maps ${index}`, sample);
  const moduleWith = (array: string, index: string) =>
    withResources({ maps: ["%maps_type", "0:0"], next: uniform("0:1") }, element(index) + read("%next"), {
      types: `%many = OpConstant %uint 600 %huge = OpConstant %uint 400000 %maps_type = ${array}`,
    });

  test("get a binding for each element that an index can choose", () => {
    const shader = toWgsl(moduleWith("OpTypeArray %combined %u3", "%index"));
    const places = shader.descriptors.map(({ from, binding }) => [from!.binding, from!.element, binding]);
    expect(places).toEqual([
      [0, 0, 0],
      [0, 0, 500],
      [0, 1, 2],
      [0, 1, 502],
      [0, 2, 3],
      [0, 2, 503],
      [1, 0, 1],
    ]);
    expect(shader.code).toMatch(/switch[^]*maps_0, maps_0_sampler[^]*maps_1, maps_1_sampler[^]*maps_2, maps_2_sampler/);
  });

  test("may be unbounded if their indexes are constants", () => {
    expect(placesOf(toWgsl(moduleWith("OpTypeRuntimeArray %combined", "%u3")))).toContain("maps[3] sampler 0:503");
  });

  test.each([
    ["OpTypeRuntimeArray %combined", /no unbounded arrays/],
    ["OpTypeArray %combined %many", /no binding left/],
    ["OpTypeArray %combined %huge", /too long/],
  ])("are refused as %s", (array, problem) => {
    expect(refusalOf(moduleWith(array, "%index")).message).toMatch(problem);
  });
});
