// What the plugin does with SPIR-V files.
import * as fs from "node:fs";
import { runInNewContext } from "node:vm";
import { expect, test, vi } from "vitest";
import { assemble, disassemble, optimize, reflect, strip } from "../../src/index.js";
import { bytesOf } from "./sandbox.js";
import { project, SHADER, source } from "./vite-project.js";

const renamed = source.replace('"strength"', '"gain"');
const invalid = source.replace("OpStore %output %scaled", "OpStore %output %strength");
const storeLine = source.split("\n").findIndex((line) => line.includes("OpStore")) + 1;

test("a project builds and runs, and its bundle holds nothing of spirts", async () => {
  const { path, bundle } = project();
  const { code, moduleIds } = await bundle();
  const pre = {};
  runInNewContext(code, { atob, document: { querySelector: () => pre } });
  const { length } = strip(optimize(assemble(source)));
  expect(pre.textContent).toBe(`${length} words; tint at binding 0: 0.5 0 0 0 1 2 3 4`);
  expect(moduleIds.toSorted()).toEqual(["index.html", "main.ts", SHADER].map((name) => fs.realpathSync(path(name))));
  expect(code.length).toBeLessThan(5000);
});

test("a binary is optimized and stripped as configured, and its reflection keeps the names", async () => {
  const words = assemble(source);
  const files = { "tint.spv": bytesOf(words) };
  const shader = await project(files).load("tint.spv");
  expect(shader.words).toEqual(strip(optimize(words)));
  expect(disassemble(shader.words)).not.toContain("OpName");
  expect(shader.reflection).toEqual(reflect(words));
  expect(shader.default.writeTint).toBeTypeOf("function");

  const plain = project(files, { optimize: false, strip: false, declarations: false });
  expect((await plain.load("tint.spv")).words).toEqual(words);
  expect(plain.list()).not.toContain("tint.spv.d.ts");
});

test("a bundle holds only the exports that are imported", async () => {
  const { code } = await project({ "main.ts": `import { words } from "./${SHADER}"; console.log(words);` }).bundle();
  expect(code).toContain("atob");
  expect(code).not.toContain("strength");
});

test("?url is left to Vite", async () => {
  const { code } = await project({ "main.ts": `import url from "./${SHADER}?url"; console.log(url);` }).bundle({
    assetsInlineLimit: 0,
  });
  expect(code).toMatch(/assets\/tint\.frag-.*\.spvasm/);
});

test.each([
  "words",
  "reflection",
  "$$words",
  "$$shader",
  "Uint32Array",
  "ArrayBuffer",
  "atob",
  "__proto__",
  "x\nexport function y",
])("a block may be named %j", async (name) => {
  const shader = await project({ [SHADER]: source.replace('"Tint"', () => `"${name}"`) }).load(SHADER);
  expect(shader.words[0]).toBe(0x07230203);
  expect(shader.default.reflection.bindings[0].type.name).toBe(name);
});

test("a renamed uniform is a compile error", async () => {
  const { bundle, write, tsc } = project();
  await bundle();
  expect(tsc()).toMatchObject({ status: 0, stdout: "" });
  write(SHADER, renamed);
  await bundle();
  expect(tsc().stdout).toMatch(/main\.ts.*'strength' does not exist/);
});

test("declarations are written only when they change, and never over someone's own", async () => {
  const { bundle, path, read, write, list, warnings } = project();
  const name = `${SHADER}.d.ts`;
  await bundle();
  expect(read(name).toString()).toContain("export declare function writeTint");
  fs.utimesSync(path(name), 1, 1);
  await bundle();
  expect(fs.statSync(path(name)).mtimeMs).toBe(1000);
  expect(warnings).toEqual([]);

  write(name, "// Mine.");
  await bundle();
  expect(read(name).toString()).toBe("// Mine.");
  expect(warnings.join()).toContain("spirts did not write the file");
  expect(list().filter((file) => file.endsWith(".tmp"))).toEqual([]);
});

test.each([
  [SHADER, invalid, `${SHADER}:${storeLine}:16: `],
  [SHADER, source.replace("OpStore", "OpStoer"), `${SHADER}:${storeLine}:16: `],
  ["bad.spv", bytesOf(assemble(invalid)), /bad\.spv: word \d+, byte 0x\w{8}: /],
  ["cut.spv", bytesOf(assemble(source)).subarray(0, 10), "binary/truncated"],
])("a bad shader fails the build at its place (%#)", async (name, data, message) => {
  await expect(project({ [name]: data }).load(name)).rejects.toThrow(message);
});

test("replaced declarations keep their owner, group and mode, and a link to them", async () => {
  const app = project();
  await app.bundle();
  const real = app.path("real.d.ts");
  fs.renameSync(app.path(`${SHADER}.d.ts`), real);
  fs.symlinkSync(real, app.path(`${SHADER}.d.ts`));
  if (process.getuid() === 0) fs.chownSync(real, 1234, 5678);
  fs.chmodSync(real, 0o640);
  const { uid, gid, mode } = fs.statSync(real);
  app.write(SHADER, renamed);
  await app.bundle();
  expect(app.read("real.d.ts").toString()).toContain("gain");
  expect(fs.statSync(real)).toMatchObject({ uid, gid, mode });
});

test("the dev server reloads on a change, reports to the overlay, and recovers", async () => {
  const { serve, write, read } = project({ "tint.spv": bytesOf(assemble(source)) });
  const { get, sends } = await serve({ preTransformRequests: false });
  const text = async (path) => (await get(path)).text();
  expect(await text("main.ts")).toContain(`/${SHADER}?import`);
  const binary = await import(`data:text/javascript;base64,${btoa(await text("tint.spv?import"))}`);
  expect(binary.words).toEqual(optimize(assemble(source)));
  expect(await text(`${SHADER}?import`)).toContain("strength");

  write(SHADER, invalid);
  await sends({ type: "full-reload" });
  expect((await get(`${SHADER}?import`)).status).toBe(500);
  const loc = { file: expect.stringContaining(SHADER), line: storeLine, column: 15 };
  await sends({
    type: "error",
    err: expect.objectContaining({
      plugin: "spirts",
      loc,
      frame: expect.stringContaining("OpStore %output %strength"),
    }),
  });

  // The watcher drops a change that follows another at once.
  await new Promise((resolve) => setTimeout(resolve, 200));
  write(SHADER, renamed);
  await vi.waitFor(() => expect(read(`${SHADER}.d.ts`).toString()).toContain("gain"), 20_000);
  expect(await text(`${SHADER}?import`)).toContain("gain");
});

test("the dev server serves no shader that server.fs denies", async () => {
  const { serve, list } = project({ "hidden.spvasm": source });
  const { get } = await serve({ fs: { deny: ["hidden.*"] } });
  expect((await get("hidden.spvasm?import")).status).toBe(403);
  expect(list()).not.toContain("hidden.spvasm.d.ts");
});
