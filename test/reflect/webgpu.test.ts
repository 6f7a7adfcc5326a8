import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import ts from "typescript";
import { expect, onTestFinished, test } from "vitest";
import { bindGroupLayouts, pipelineLayout, reflect } from "../../src/index.js";
import { readCase } from "../support/cases.js";
import { buffer, compare, gather, handle, pair, sample, SAMPLES, using } from "../support/webgpu-samples.js";
import { LOAD, READ, STORE, WRITE } from "../support/webgpu-samples.js";

const ofCase = (name: string) => bindGroupLayouts([reflect(readCase(`reflect-${name}.spvasm`).words)]);
const codes = ({ problems }) => problems.map(({ code }) => code.replace("pipeline/", "")).join();
const typesOf = ({ groups }) =>
  groups[0].entries
    .map((it) => (it.buffer ?? it.sampler)?.type ?? it.texture?.sampleType ?? it.storageTexture.access)
    .join(" ");
const withImage = (model: string, operands: string, code = "") =>
  using(model, { t: handle("own") }, code, { types: `%own = OpTypeImage ${operands}` });

test.each(SAMPLES)("$name", ({ stages, entries }) => {
  const layout = bindGroupLayouts(JSON.parse(JSON.stringify(stages)));
  expect([typesOf(layout), codes(layout)]).toEqual([entries, ""]);
});

test("a comparison makes a depth texture, whatever the image's type says", () => {
  expect(typesOf(ofCase("webgpu-comparison"))).toBe("depth comparison");
});

test("a binding's least size is padded, has one element of a runtime array, and is the largest of any stage", () => {
  expect(ofCase("webgpu-binding-size").groups[0].entries.map(({ buffer }) => buffer)).toEqual([
    { type: "storage", minBindingSize: 32 },
    { type: "uniform", minBindingSize: 32 },
  ]);
  const stages = ["%vec2", "%vec3 %vec2", "%float"].map((members) =>
    using("GLCompute", { b: ["Uniform", "own"] }, "%v = OpLoad %own %b", { types: `%own = OpTypeStruct ${members}` }),
  );
  expect(bindGroupLayouts(stages).groups[0].entries[0].buffer!.minBindingSize).toBe(32);
});

test.each([
  [
    "access-conflict",
    using("Fragment", { b: buffer("NonWritable") }, LOAD),
    using("GLCompute", { b: buffer() }, STORE),
  ],
  [
    "access-conflict",
    using("Fragment", { t: handle("storage", "NonWritable") }, READ),
    using("GLCompute", { t: handle("storage") }, WRITE),
  ],
  ["unsupported", using("Vertex", { b: buffer() }, LOAD), using("Fragment", { b: buffer() }, STORE)],
  ["sampler-conflict", using("Vertex", pair, sample("t_", "s_")), using("Fragment", pair, compare("t_", "s_"))],
  ...["%float 3D 0 0 0 1", "%float 2D 0 1 0 1", "%float 2D 0 0 1 1", "%uint 2D 0 0 0 1"].map((operands) => [
    "texture-conflict",
    using("Vertex", { t: handle("image") }, ""),
    withImage("Fragment", `${operands} Unknown`),
  ]),
  ["texture-conflict", using("Vertex", { t: handle("storage") }, ""), withImage("Fragment", "%float 2D 0 0 0 2 Rgba8")],
  ["unsupported", withImage("GLCompute", "%float 2D 0 0 0 2 Rg32f", `${READ} ${WRITE}`)],
  ["unsupported", withImage("GLCompute", "%float 2D 0 1 1 1 Unknown")],
  ["unsupported", withImage("GLCompute", "%float Cube 0 0 0 2 R32f")],
  [
    "unsupported",
    using(
      "GLCompute",
      { t: handle("own") },
      "%p = OpImageTexelPointer %in %t %xy %zero %v = OpAtomicIAdd %uint %p %one %zero %one",
      {
        types: "%own = OpTypeImage %uint 2D 0 0 0 2 R32ui %in = OpTypePointer Image %uint",
      },
    ),
  ],
])("a binding that no entry can serve is left out (%#: %s)", (code, ...stages) => {
  const layout = bindGroupLayouts(stages);
  expect(codes(layout)).toBe(code);
  const [, binding] = /binding (\d+)/.exec(layout.problems[0].message)!;
  expect(layout.groups.flatMap(({ entries }) => entries.map((it) => it.binding))).not.toContain(Number(binding));
});

test("Vulkan's layout warns of stages that disagree on a dimension", () => {
  const stages = [using("Vertex", pair, ""), withImage("Fragment", "%float Cube 0 0 0 1 Unknown")];
  expect(codes(pipelineLayout(stages))).toBe("image-mismatch");
});

test("what only some devices have is named", () => {
  const features = (format, code) =>
    bindGroupLayouts([withImage("GLCompute", `%float 2D 0 0 0 2 ${format}`, code)]).requiredFeatures.join();
  expect([features("Rgba8", WRITE), features("R8", WRITE), features("Rgba8", `${READ} ${WRITE}`)]).toEqual([
    "",
    "texture-formats-tier1",
    "texture-formats-tier2",
  ]);
  const samplers = (length) => Object.fromEntries(Array.from({ length }, (_, i) => [`s${i}`, handle("sampler")]));
  expect([16, 17].map((count) => codes(bindGroupLayouts([using("GLCompute", samplers(count), "")])))).toEqual([
    "",
    "limit",
  ]);
});

test("where there are too many pairs to follow, any sampler may go with any texture", () => {
  const ids = Array.from({ length: 400 }, (_, i) => i);
  const resources = Object.fromEntries(
    ids.flatMap((i) => [
      [`t${i}`, handle("uimage")],
      [`s${i}`, handle("sampler")],
    ]),
  );
  const phi = (name, type) => `%${name} = OpPhi %${type} ${ids.map((i) => `%${name}${i}_ %entry`).join(" ")}`;
  const stage = using("GLCompute", resources, `${phi("t", "uimage")} ${phi("s", "sampler")} ${gather("t", "s")}`);
  expect(stage.entryPoints[0].bindings[0]).not.toHaveProperty("samplers");
  expect(new Set(typesOf(bindGroupLayouts([stage])).split(" "))).toEqual(new Set(["uint", "non-filtering"]));
});

test("the layouts have the types of @webgpu/types", () => {
  const folder = mkdtempSync(join(tmpdir(), "spirts-webgpu-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const inProject = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
  const path = join(folder, "use.ts");
  writeFileSync(
    path,
    `import type { BindGroupLayouts } from ${JSON.stringify(inProject("src/reflect/pipeline-webgpu.js"))};
    declare const layout: BindGroupLayouts;
    export const groups: GPUBindGroupLayoutDescriptor[] = layout.groups;
    export const device: GPUDeviceDescriptor = { requiredFeatures: layout.requiredFeatures };
    export const pipeline: GPUPipelineLayoutDescriptor = { bindGroupLayouts: [], immediateSize: layout.immediateSize };
    // @ts-expect-error The types are not all any.
    export const wrong: GPUBindGroupDescriptor["entries"] = layout.groups[0].entries;`,
  );
  const options = {
    strict: true,
    skipLibCheck: true,
    lib: ["lib.es2023.d.ts"],
    target: ts.ScriptTarget.ES2023,
    types: [],
  };
  const program = ts.createProgram([path, inProject("node_modules/@webgpu/types/dist/index.d.ts")], options);
  expect(ts.getPreEmitDiagnostics(program, program.getSourceFile(path)).map((it) => it.messageText)).toEqual([]);
});
