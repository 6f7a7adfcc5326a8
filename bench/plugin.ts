// The plugin's row: from saving an included file of examples/webgpu to the first frame that is drawn with it.
import { appendFileSync, cpSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { chromium } from "playwright-core";
import { createServer } from "vite";
import { WEBGPU_FLAGS } from "../test/support/chromium.js";
import { run } from "./measure.js";
import type { Bench, Job } from "./setup.js";
import { atMost, ms, type Row } from "./table.js";

const GOAL_SECONDS = 0.2;
const SAVES = 7;

/**
 * Notes the clock at the first frame that the page submits after it makes a pipeline. The device here draws on the
 * processor, and its time for a frame says nothing of a GPU, so the page's draws are left out.
 */
const PROBE = `{
  let isNew = false;
  const { createRenderPipeline } = GPUDevice.prototype, { submit } = GPUQueue.prototype;
  GPURenderPassEncoder.prototype.draw = () => {};
  GPUDevice.prototype.createRenderPipeline = function (it) { isNew = true; return createRenderPipeline.call(this, it); };
  GPUQueue.prototype.submit = function (it) {
    submit.call(this, it);
    if (isNew) this.onSubmittedWorkDone().then(() => (window.shownAt = Date.now()));
    isNew = false;
  };
}`;

async function* saveRows(bench: Bench): AsyncIterable<Row> {
  const root = bench.folder("webgpu");
  cpSync("examples/webgpu", root, { recursive: true, filter: (path) => !path.includes("node_modules") });
  const server = await createServer({
    root,
    logLevel: "silent",
    server: { host: "127.0.0.1", port: 0, fs: { allow: [bench.scratch] } },
  });
  const browser = await chromium.launch({ executablePath: run(["which", "chromium"]).trim(), args: WEBGPU_FLAGS });
  try {
    await server.listen();
    const page = await browser.newPage();
    await page.addInitScript(PROBE);
    await page.goto(server.resolvedUrls!.local[0]);
    const shownAfter = async (time: number): Promise<number> =>
      Number(await (await page.waitForFunction(`window.shownAt > ${time} && window.shownAt`)).jsonValue());
    await shownAfter(0);
    const seconds = [];
    for (let i = 0; i < SAVES; i++) {
      await setTimeout(1000);
      const start = Date.now();
      appendFileSync(join(root, "shaders/lighting.glsl"), `const int version${i} = ${i};\n`);
      seconds.push(((await shownAfter(start)) - start) / 1000);
    }
    const line = ["glslang", "-V", "-g", join(root, "shaders/mesh.frag"), "-o", join(root, "out.spv")];
    const [compiler] = bench.times([{ line }]);
    const [first, median] = [seconds[0], seconds.toSorted((a, b) => a - b)[SAVES >> 1]];
    const row = { job: "save to screen", input: "examples/webgpu", ours: ms(median), first: ms(first) };
    yield { ...row, beside: `glslang, ${ms(compiler)}`, ...atMost(median - compiler, GOAL_SECONDS, ms) };
  } finally {
    await browser.close();
    await server.close();
  }
}

export const pluginJobs: Job[] = [{ name: "save", needs: ["chromium", "glslang"], rows: saveRows }];
