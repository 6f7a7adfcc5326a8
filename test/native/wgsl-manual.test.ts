// The pipeline that opens docs/wgsl.md, run on Dawn as it is printed.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { checked, openDevice } from "../support/dawn.js";
import { compileGlsl } from "../support/reference-tools.js";

const vertexSpv = compileGlsl(
  `#version 450
  layout(location = 0) in vec3 position;
  layout(location = 1) in vec2 uv;
  layout(location = 0) out vec2 at;
  layout(set = 0, binding = 0) uniform Camera { mat4 view; };
  void main() { at = uv; gl_Position = view * vec4(position, 1); }`,
  "vert",
);
const fragmentSpv = compileGlsl(
  `#version 450
  layout(location = 0) in vec2 at;
  layout(location = 0) out vec4 color;
  layout(set = 1, binding = 0) uniform sampler2D albedo;
  void main() { color = texture(albedo, at); }`,
  "frag",
);

test("the manual's first example makes a pipeline", async () => {
  const [, example] = /```js\r?\nimport .*?\n(.*?)```/s.exec(readFileSync("docs/wgsl.md", "utf8"));
  const device = await openDevice();
  const gpu = {
    requestAdapter: () => ({ requestDevice: () => device }),
    getPreferredCanvasFormat: () => "bgra8unorm",
  };
  const run = new Function(
    "{ toWgsl, vertexSpv, fragmentSpv, navigator }",
    `return (async () => { ${example}; return pipeline; })()`,
  );
  const pipeline = await run({ toWgsl, vertexSpv, fragmentSpv, navigator: { gpu } });
  // A pipeline that was refused has no layouts to give.
  await expect(checked(device, () => pipeline.getBindGroupLayout(1))).resolves.toBeDefined();
});
