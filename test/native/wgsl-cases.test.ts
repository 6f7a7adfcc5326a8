// The `wgsl-*` cases and the builder's examples, as browsers' compilers and devices take them.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { compile } from "../../examples/expression.js";
import { matrixMultiply } from "../../examples/matrix-multiply.js";
import { reduction } from "../../examples/reduction.js";
import { texturedMesh } from "../../examples/textured-mesh.js";
import { vectorAdd } from "../../examples/vector-add.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { cases } from "../support/cases.js";
import { chromiumPath } from "../support/chromium.js";
import { checked, openDevice, renderPipeline } from "../support/dawn.js";
import { expectNagaTakes } from "../support/reference-tools.js";
import { layoutOf, runKernel } from "../support/wgsl-run.js";

const device = await openDevice();
const scratch = mkdtempSync(join(tmpdir(), "spirts-wgsl-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const wgslCases = cases.filter(({ name }) => name.startsWith("wgsl-"));

/** Eighths between -8 and 8, whose sums and products are exact in any order. */
const floats = (length, seed) => Float32Array.from({ length }, (_, i) => (((i + seed) * 37 * seed) % 127) / 8 - 8);

test("the cases are found, and naga can refuse", () => {
  expect(wgslCases.filter(({ output }) => output).length).toBeGreaterThan(10);
  expect(() => expectNagaTakes("fn f() -> u32 { return 1.5; }")).toThrow();
});

describe.each([false, true])("with minify %s", (minify) => {
  const run = (words, buffers, options?) => runKernel(device, toWgsl(words, { minify }), buffers, options);

  test.each(wgslCases)("$name", async ({ words, input, output, pushed }) => {
    const { code } = toWgsl(words, { minify });
    await checked(device, () => device.createShaderModule({ code }));
    expectNagaTakes(code);
    if (!output) return;
    const data = new Uint32Array(1024);
    data.set(input);
    const [after] = await run(words, [data], { pushed });
    expect([...new Uint32Array(after, 0, output.length)]).toEqual(output);
  });

  test("vector add", async () => {
    const [x, y] = [floats(100, 1), floats(100, 2)];
    const [, , sum] = await run(vectorAdd(), [x, y, new Float32Array(100)], { workgroups: 2 });
    expect(new Float32Array(sum)).toEqual(x.map((value, i) => value + y[i]));
  });

  test("reduction", async () => {
    const input = Uint32Array.from({ length: 100 }, (_, i) => Math.imul(i + 1, 0x9e3779b1));
    const expected = new Uint32Array(4);
    input.forEach((value, i) => (expected[i >> 5] += value));
    const [, sums] = await run(reduction(32), [input, new Uint32Array(4)], { workgroups: 4 });
    expect(new Uint32Array(sums)).toEqual(expected);
  });

  test("matrix multiply", async () => {
    const [rows, inner, columns] = [7, 29, 21];
    const [left, right] = [floats(rows * inner, 3), floats(inner * columns, 4)];
    const expected = new Float32Array(rows * columns);
    left.forEach((value, at) => {
      const [row, k] = [Math.floor(at / inner), at % inner];
      for (let c = 0; c < columns; c++) expected[row * columns + c] += value * right[k * columns + c];
    });
    const buffers = [left, right, new Float32Array(expected.length)];
    const [, , product] = await run(matrixMultiply(8), buffers, { pushed: [rows, inner, columns], workgroups: 3 });
    expect(new Float32Array(product)).toEqual(expected);
  });

  test("a formula", async () => {
    const data = floats(64, 5);
    const [after] = await run(compile("x < 0 ? 1 - -x / 4 : sqrt(x) * 2"), [data]);
    const formula = (x) => (x < 0 ? 1 + x / 4 : Math.sqrt(x) * 2);
    expect([...new Float32Array(after)]).toEqual([...data].map((x) => expect.closeTo(formula(x), 3)));
  });

  test("the textured mesh makes a pipeline", async () => {
    const shader = toWgsl(texturedMesh(), { minify });
    const attributes = shader.entryPoints[0].attributes!.map((it, i) => ({ ...it, offset: 16 * i }));
    const buffers = [{ arrayStride: 32, attributes }];
    await checked(device, () => renderPipeline(device, shader.code, layoutOf(device, shader), { buffers }));
    expectNagaTakes(shader.code);
  });
});

test("Chromium compiles and runs a translation", async () => {
  const browser = await chromium.launch({ executablePath: chromiumPath(), args: ["--enable-unsafe-webgpu"] });
  onTestFinished(() => browser.close());
  // WebGPU needs a secure context, which a file is and a blank page is not.
  writeFileSync(join(scratch, "page.html"), "<!doctype html>");
  const page = await browser.newPage();
  await page.goto(pathToFileURL(join(scratch, "page.html")).href);

  const { words, input, output } = wgslCases.find(({ name }) => name === "wgsl-switch-fallthrough")!;
  const after = await page.evaluate(
    async ({ shader: { code, bindGroupLayouts }, input }) => {
      const device = await (await navigator.gpu.requestAdapter())!.requestDevice();
      device.pushErrorScope("validation");
      const group = device.createBindGroupLayout(bindGroupLayouts[0]);
      const layout = device.createPipelineLayout({ bindGroupLayouts: [group] });
      const { STORAGE, COPY_SRC, COPY_DST, MAP_READ } = GPUBufferUsage;
      const buffer = device.createBuffer({ size: 1024, usage: STORAGE | COPY_SRC | COPY_DST });
      const copy = device.createBuffer({ size: 1024, usage: MAP_READ | COPY_DST });
      device.queue.writeBuffer(buffer, 0, Uint32Array.from(input));
      const encoder = device.createCommandEncoder();
      const pass = encoder.beginComputePass();
      pass.setPipeline(
        device.createComputePipeline({ layout, compute: { module: device.createShaderModule({ code }) } }),
      );
      pass.setBindGroup(0, device.createBindGroup({ layout: group, entries: [{ binding: 0, resource: { buffer } }] }));
      pass.dispatchWorkgroups(1);
      pass.end();
      encoder.copyBufferToBuffer(buffer, 0, copy, 0, 1024);
      device.queue.submit([encoder.finish()]);
      const error = await device.popErrorScope();
      if (error) throw new Error(error.message);
      await copy.mapAsync(GPUMapMode.READ);
      return [...new Uint32Array(copy.getMappedRange())];
    },
    { shader: toWgsl(words), input },
  );
  expect(after.slice(0, output.length)).toEqual(output);
});
