// The ready-made compilers, on the real glslang and glslc.
import { mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build, createLogger } from "vite";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { reflect } from "../../src/index.js";
import { glslang, glslc, spirv } from "../../src/vite/index.js";

const FRAGMENT = `#version 450
#extension GL_GOOGLE_include_directive : require
#include "a part.glsl"
layout(location = 0) out uvec2 color;
void main() { color = uvec2(part(), VALUE); }
`;
const part = (value) => `uint part() {\r\n\treturn ${value};\r\n}\r\n`;

function folder(files) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "spirts $a b;")));
  onTestFinished(() => rmSync(root, { recursive: true }));
  function write(name, text) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  for (const [name, text] of Object.entries(files)) write(name, text);
  const request = (name, defines = {}) => ({
    file: join(root, name),
    defines,
    env: "vulkan1.1",
    root,
    cacheDir: join(root, "cache"),
  });
  const bundle = (options, warn = (_) => {}) => {
    const settings = { write: false, lib: { entry: "main.js", formats: ["es"] } };
    return build({
      root,
      configFile: false,
      customLogger: { ...createLogger("silent"), warn },
      plugins: [spirv(options)],
      build: settings,
    });
  };
  return { root, write, request, bundle };
}

const wordsOf = ({ spirv }) => new Uint32Array(Uint8Array.from(spirv).buffer);

describe.each([glslang, glslc])("$name", (compiler) => {
  test("takes macros and include folders, and lists what it read", async () => {
    const { root, request } = folder({ "a.frag": FRAGMENT, "lib/a part.glsl": part("OWN") });
    const compile = compiler({ includeDirs: ["lib"], defines: { OWN: 4321, VALUE: 1 } });
    const result = await compile(request("a.frag", { VALUE: "8765" }));
    expect([...wordsOf(result)]).toEqual(expect.arrayContaining([4321, 8765]));
    expect(result.dependencies).toEqual([join(root, "a.frag"), join(root, "lib/a part.glsl")]);
  });

  test.each([
    ["vulkan1.0", 0],
    ["vulkan1.1spv1.4", 4],
    ["vulkan1.3", 6],
  ])("writes the SPIR-V of %s", async (env, minor) => {
    const { request } = folder({ "a.comp.glsl": "#version 450\nvoid main() {}" });
    expect(wordsOf(await compiler()({ ...request("a.comp.glsl"), env }))[1]).toBe(0x10000 + (minor << 8));
  });

  test("compiles HLSL, by the stage in its name", async () => {
    const { request } = folder({ "a.frag.hlsl": "float4 shade() : SV_Target { return 1; }" });
    const { spirv } = await compiler({ entryPoint: "shade" })(request("a.frag.hlsl"));
    expect(reflect(spirv).entryPoints).toMatchObject([{ name: "shade", stage: "Fragment" }]);
  });

  test("fails the build at the line of an included file", async () => {
    const { root, bundle } = folder({
      "main.js": 'export * from "./a.frag+VALUE";',
      "a.frag": FRAGMENT,
      "a part.glsl": part("nothing"),
    });
    const { errors } = await bundle({ compile: compiler() }).catch((error) => error);
    expect(errors[0]).toMatchObject({
      loc: { file: join(root, "a part.glsl"), line: 2 },
      frame: expect.stringContaining("return nothing;"),
    });
  });
});

test("a result is cached until anything that it came from changes", async () => {
  const { root, write, request } = folder({ "a.frag": FRAGMENT, "lib/a part.glsl": part(1001), runs: "" });
  writeFileSync(join(root, "counting"), `#!/bin/sh\nmktemp run.XXXXXX >/dev/null\nexec glslang "$@"\n`, {
    mode: 0o755,
  });
  const runs = () => readdirSync(root).filter((it) => it.startsWith("run.")).length;
  const compile = glslang({ path: "counting", includeDirs: ["lib"] });
  async function expectRun(ran, word, VALUE = "5") {
    const before = runs();
    expect(wordsOf(await compile(request("a.frag", { VALUE })))).toContain(word);
    expect(runs() - before).toBe(Number(ran));
  }
  // Sources that have only just changed may be changing still.
  await expectRun(true, 1001);
  const later = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 3_600_000);
  onTestFinished(() => later.mockRestore());
  await expectRun(true, 1001);
  await expectRun(false, 1001);
  await expectRun(true, 2002, "2002");
  write("lib/a part.glsl", part(3003));
  await expectRun(true, 3003);
  write("a part.glsl", part(4004));
  await expectRun(true, 4004);
  await expectRun(false, 4004);
  for (const name of readdirSync(join(root, "cache"))) write(`cache/${name}`, '{"spirv":"AAAA"}');
  await expectRun(true, 4004);
  writeFileSync(join(root, "counting"), "# newer\n", { flag: "a" });
  await expectRun(true, 4004);
});

test("what WebGPU cannot do fails the build at its source line", async () => {
  const doubles =
    "#version 450\nlayout(binding = 0) buffer B { float x; };\nvoid main() {\n  x = float(sqrt(double(x)));\n}";
  const { root, bundle } = folder({ "main.js": 'export * from "./a.comp";', "a.comp": doubles });
  const { errors } = await bundle({ target: "webgpu" }).catch((error) => error);
  expect(errors[0].message).toContain("WGSL has no 64-bit floats");
  expect(errors[0].loc).toMatchObject({ file: join(root, "a.comp"), line: 4 });
});

test("a sample under a branch gets a warning at its source line", async () => {
  const text = `#version 450
    layout(binding = 0) uniform sampler2D image;
    layout(location = 0) out vec4 color;
    void main() {
      if (gl_FragCoord.x > 5)
        color = texture(image, gl_FragCoord.xy);
    }`;
  const warnings = [];
  await folder({ "main.js": 'export * from "./a.frag";', "a.frag": text }).bundle({}, (it) => warnings.push(it));
  expect(warnings).toEqual([expect.stringMatching(/a\.frag:6: .*lint\/divergent-derivative/)]);
});
