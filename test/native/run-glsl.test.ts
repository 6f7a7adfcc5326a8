// The runner on what glslang makes: source lines in findings and traces, stages, and other places to run in.
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { compile } from "../../src/run/index.js";
import { built, visit } from "../support/page.js";
import { compileGlsl, compileShader } from "../support/reference-tools.js";
import { thrownBy } from "../support/small-kernel.js";

const counting = () => ({ "0:0": Uint32Array.from({ length: 64 }, (_, i) => i) });

test.each(readdirSync("test/shaders").filter((name) => name.startsWith("run-")))("%s finds what it marks", (name) => {
  const lines = readFileSync(`test/shaders/${name}`, "utf8").split("\n");
  const marked = lines.flatMap(
    (text, i) =>
      /\/\/ finds (\S+)/
        .exec(text)
        ?.slice(1)
        .map((code) => `${code} at ${i + 1}`) ?? [],
  );
  for (const flag of ["-g", "-gVS"]) {
    const error = thrownBy(() => compile(compileShader(name, flag)).dispatch([2], { bindings: counting() }));
    expect(marked.length > 0 ? marked : [undefined]).toContain(error && `${error.code} at ${error.source.line}`);
  }
});

test("a trace has source lines, and ends where the finding is", () => {
  const steps = [];
  const trace = { invocation: [0], log: (step) => steps.push(step) };
  const shader = compile(compileShader("run-divide-by-zero.comp", "-g"));
  expect(thrownBy(() => shader.dispatch([1], { bindings: counting(), trace })).code).toBe("run/undefined");
  expect(steps).toContainEqual(
    expect.objectContaining({
      instruction: "OpStore",
      name: "i",
      value: 0,
      source: expect.objectContaining({ line: 6 }),
    }),
  );
  expect(steps.at(-1)).toMatchObject({ name: "words[0]", value: 0, source: { line: 7 } });
});

test("a vertex shader takes matrices and built-ins, and gives blocks", () => {
  const source = `#version 450
    #extension GL_EXT_debug_printf : enable
    layout(location = 0) in mat2 turn;
    layout(location = 2) in vec2 corner;
    layout(push_constant) uniform Push { float depth; };
    layout(location = 1) out Passed { flat uint id; vec2 pair[2]; } passed;
    void main() {
      gl_Position = vec4(turn * corner, depth, 1);
      passed.id = uint(-gl_VertexIndex);
      passed.pair = vec2[](corner, turn[1]);
      debugPrintfEXT("vertex %d at %1.1v2f", gl_VertexIndex, corner);
    }`;
  const printed = [];
  const { outputs, locations } = compile(compileGlsl(source, "vert")).invoke({
    inputs: { turn: [0, 1, -1, 0], 2: [3, 4], VertexIndex: 1 },
    pushConstants: Float32Array.of(0.5),
    print: (text) => printed.push(text),
  });
  expect(outputs).toEqual({
    gl_Position: [-4, 3, 0.5, 1],
    passed: {
      id: 2 ** 32 - 1,
      pair: [
        [3, 4],
        [-1, 0],
      ],
    },
  });
  expect(locations).toEqual({ 1: outputs.passed });
  expect(printed).toEqual(["vertex 1 at 3.0, 4.0"]);
});

const sines = compileGlsl(
  `#version 450
  layout(local_size_x = 64) in;
  layout(binding = 0) buffer Data { float values[]; };
  void main() {
    float x = float(gl_GlobalInvocationID.x) - 7.0;
    values[gl_GlobalInvocationID.x] = sin(x * x) + exp(x / 9.0) * log(x);
  }`,
  "comp",
);

const PROGRAM = `import { compile } from "./dist/run.js";
  let result;
  try {
    const values = new Uint32Array(64);
    compile(Uint32Array.of(${sines})).dispatch([1], { bindings: { Data: values } });
    result = values.join();
  } catch (error) {
    result = error.code + ": " + error.message;
  }`;

test("a worker gives the same bits as Node, even from a page that forbids generated code", async () => {
  const values = new Uint32Array(64);
  compile(sines).dispatch([1], { bindings: { Data: values } });
  writeFileSync(built("worker.js"), `${PROGRAM}; postMessage(result);`);
  writeFileSync(
    built("page.js"),
    `${PROGRAM};
    new Worker("./worker.js", { type: "module" }).onmessage = ({ data }) => (document.title = result + " | " + data);`,
  );
  const server = createServer(({ url }, response) => {
    const headers =
      url === "/"
        ? { "content-type": "text/html", "content-security-policy": "script-src 'self'" }
        : { "content-type": "text/javascript" };
    response
      .writeHead(200, headers)
      .end(url.endsWith(".js") ? readFileSync(built(url)) : '<script type="module" src="page.js"></script>');
  });
  onTestFinished(() => void server.close());
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const page = await visit(`http://127.0.0.1:${server.address().port}/`);
  await expect.poll(() => page.title(), { timeout: 20_000 }).toMatch(/^run\/no-eval: .*unsafe-eval.* \| /);
  expect((await page.title()).split(" | ")[1]).toBe(values.join());
});

test("so says a process that forbids it", () => {
  writeFileSync(built("process.mjs"), `${PROGRAM.replace("dist/", "dist/node/")}; console.log(result);`);
  writeFileSync(built("package.json"), '{ "type": "module" }');
  const { stdout } = spawnSync(process.execPath, ["--disallow-code-generation-from-strings", built("process.mjs")], {
    encoding: "utf8",
  });
  expect(stdout).toMatch(/^run\/no-eval/);
});
