import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { expect, test } from "vitest";
import { texturedMesh } from "../../examples/textured-mesh.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { kernel, stages } from "../support/wgsl-inputs.js";
import { binary, bytesOf, done, sandbox } from "./sandbox.js";

const [mesh, vertex, fragment] = [texturedMesh(), stages(["Vertex", "main"]), stages(["Fragment", "main"])];
const doubles = kernel({
  head: "OpCapability Float64",
  debug: '%file = OpString "sum.comp"',
  globals: "%double = OpTypeFloat 64",
  code: "OpLine %file 9 0 %wide = OpConvertUToF %double %value",
});
const files = Object.fromEntries(
  Object.entries({ mesh, vertex, fragment, doubles }).map(([name, words]) => [`${name}.spv`, bytesOf(words)]),
);

test("it prints WGSL, of one module or of several together", () => {
  const { spirts } = sandbox(files);
  expect(spirts("wgsl", binary)).toEqual(done(toWgsl(binary).code));
  expect(spirts("wgsl vertex.spv fragment.spv")).toEqual(done(toWgsl([vertex, fragment]).code));
  expect(spirts("wgsl --pipeline v*.spv")).toEqual(done(toWgsl(vertex).code));
});

test.each([
  ["--entry-point fragment --specialize cutoff=0.25", { entryPoint: "fragment", specialization: { cutoff: 0.25 } }],
  ["--move-binding 0:0=2:7", { placeBinding: ({ group }) => (group === 0 ? { group: 2, binding: 7 } : undefined) }],
  ["--flip-y --minify --source-map", { flipY: true, minify: true, sourceMap: true }],
])("%s gives the library's result", (flags, options) => {
  expect(JSON.parse(sandbox(files).spirts(`wgsl mesh.spv --json ${flags}`).stdout)).toEqual(toWgsl(mesh, options));
});

test("a batch translates each file alone, and goes on after a refusal", () => {
  const { spirts, list, read } = sandbox(files);
  const { status, stderr } = spirts("wgsl . --out-dir out --jobs 2");
  expect(status).toBe(1);
  expect(stderr).toMatch(
    /doubles.spv: error: .*\[wgsl\/unsupported\]\n {2}WGSL has no 64-bit .*\n {4}sum.comp:9: OpConv/,
  );
  expect(list("out")).toEqual(["fragment.wgsl", "mesh.wgsl", "vertex.wgsl"]);
  expect(String(read("out/mesh.wgsl"))).toBe(toWgsl(mesh).code);
});

test("a refusal of several modules names the file, and writes nothing", () => {
  const { spirts, list } = sandbox(files);
  const stderr = expect.stringMatching(/at word \d+, byte 0x\w{8} of doubles.spv\n$/);
  expect(spirts("wgsl vertex.spv doubles.spv -o out.wgsl")).toEqual({ status: 1, stdout: "", stderr });
  expect(list()).not.toContain("out.wgsl");
});

test("the input is validated first", () => {
  const { spirts } = sandbox({ "bad.spv": bytesOf(kernel({ code: "%sum = OpIAdd %float %value %value" })) });
  expect(spirts("wgsl bad.spv")).toEqual({ status: 1, stdout: "", stderr: expect.stringContaining("OpIAdd") });
  expect(spirts("wgsl bad.spv --skip-validation").status).toBe(0);
});

test.each([
  "--json --ts",
  "--source-map",
  "--pipeline --out-dir out",
  "--push-constants inline",
  "--move-binding 0=1",
  "--storage-format a=rgb",
])("%s is a usage error", (flags) => expect(sandbox(files).spirts(`wgsl mesh.spv ${flags}`).status).toBe(2));

test("the TypeScript module has the result, in types that WebGPU takes", async () => {
  const { spirts, path } = sandbox(files);
  expect(spirts("wgsl mesh.spv --ts --source-map -o mesh.ts")).toEqual(done());
  expect({ ...(await import(path("mesh.ts"))) }).toEqual(toWgsl(mesh, { sourceMap: true }));
  writeFileSync(
    path("use.ts"),
    `/// <reference path="${resolve("node_modules/@webgpu/types/dist/index.d.ts")}" />
    import { bindGroupLayouts, code, entryPoints, requiredFeatures } from "./mesh.js";
    const device = await (await navigator.gpu.requestAdapter())!.requestDevice({ requiredFeatures });
    const layouts = bindGroupLayouts.map((it) => device.createBindGroupLayout(it));
    const attributes = entryPoints[0].attributes.map((it) => ({ ...it, offset: 0 }));
    device.createRenderPipeline({
      layout: device.createPipelineLayout({ bindGroupLayouts: layouts }),
      vertex: { module: device.createShaderModule({ code }), buffers: [{ arrayStride: 32, attributes }] },
    });
    // @ts-expect-error
    entryPoints[2];`,
  );
  const options = "--noEmit --strict --skipLibCheck --target es2023 --module esnext --lib es2023,dom use.ts";
  const tsc = spawnSync(resolve("node_modules/.bin/tsc"), options.split(" "), { cwd: path("."), encoding: "utf8" });
  expect([tsc.stdout, tsc.status]).toEqual(["", 0]);
});
