// An application that imports shaders in every way that a bundler treats apart, for any installed Vite.
import { spawn, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { assemble } from "../../src/index.js";
import { visit } from "./page.js";

const binary = assemble(readFileSync("test/vite-project/tint.frag.spvasm", "utf8"));
const dependency = (name, type, code) => ({
  [`node_modules/${name}/package.json`]: JSON.stringify({ name, version: "1.0.0", type, main: "index.js" }),
  [`node_modules/${name}/index.js`]: code,
  [`node_modules/${name}/tint.spv`]: binary,
});

const FILES = {
  "vite.config.js": `import { spirv } from "spirts/vite";
    export default { plugins: [spirv()], experimental: process.env.MODE === "bundledDev" ? { bundledDev: true } : {} };`,
  "index.html": '<link rel="icon" href="data:," /><pre></pre><script type="module" src="./main.js"></script>',
  "tint.spv": binary,
  "fill.comp": "#version 450\nlayout(binding = 0) buffer Out { uint first; };\nvoid main() { first = VALUE; }\n",
  "worker.js": 'import { words } from "./tint.spv"; postMessage(words[0]);',
  "main.js": `import { words } from "./tint.spv";
    import fill from "./fill.comp+VALUE=12345";
    import imported from "imports-shader";
    import required from "requires-shader";
    new Worker(new URL("./worker.js", import.meta.url), { type: "module" }).onmessage = ({ data }) => {
      const magic = [words[0], imported[0], required[0], data].map((it) => it.toString(16));
      document.querySelector("pre").textContent = [...magic, fill.words.includes(12345)].join(" ");
    };`,
  ...dependency("imports-shader", "module", 'export { words as default } from "./tint.spv";'),
  ...dependency("requires-shader", "commonjs", 'module.exports = require("./tint.spv").words;'),
};

export function writeApp(project: string): void {
  for (const [name, data] of Object.entries(FILES)) {
    mkdirSync(dirname(join(project, name)), { recursive: true });
    writeFileSync(join(project, name), data);
  }
}

export async function expectAppRuns(project: string, mode: "build" | "dev" | "bundledDev"): Promise<void> {
  const vite = join(project, "node_modules/.bin/vite");
  const options = { cwd: project, env: { ...process.env, MODE: mode, NO_COLOR: "1" }, encoding: "utf8" } as const;
  if (mode === "build") {
    const { status, stderr } = spawnSync(vite, ["build"], options);
    expect(status, stderr).toBe(0);
  }
  const server = spawn(vite, [mode === "build" ? "preview" : "dev", "--host", "127.0.0.1", "--port", "0"], options);
  onTestFinished(() => void server.kill());
  let log = "";
  for (const stream of [server.stdout, server.stderr]) stream.on("data", (text) => (log += text));
  await expect.poll(() => log, { timeout: 60_000 }).toMatch(/http:\S+\//);
  const page = await visit(/http:\S+\//.exec(log)![0]);
  const shown = () =>
    page
      .locator("body > pre")
      .textContent({ timeout: 1000 })
      .catch(() => log);
  await expect.poll(async () => (await shown()) || log, { timeout: 60_000 }).toBe(`${"7230203 ".repeat(4)}true`);
  await page.close();
  expect(log).not.toMatch(/error|warn/i);
}
