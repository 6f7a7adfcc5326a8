// The built plugin, in a real Vite, on a copy of a small project.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { dirname, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { build, createLogger, createServer } from "vite";
import { expect, onTestFinished, vi } from "vitest";
import { command, sandbox } from "./sandbox.js";

export const plugin = await import(pathToFileURL(join(dirname(command), "../vite.js")).href);
export const SHADER = "tint.frag.spvasm";
export const source = fs.readFileSync(`test/vite-project/${SHADER}`, "utf8");

export function project(files = {}, options = {}) {
  const example = [SHADER, "index.html", "main.ts", "tsconfig.json"].map((name) => [
    name,
    fs.readFileSync(`test/vite-project/${name}`),
  ]);
  const box = sandbox({ ...Object.fromEntries(example), ...files });
  const warnings = [];
  const customLogger = { ...createLogger("silent"), warn: (message) => warnings.push(message) };
  const config = {
    root: box.path("."),
    configFile: false,
    logLevel: "warn",
    customLogger,
    plugins: [plugin.spirv(options)],
  };
  async function bundle(settings = {}) {
    const { output } = [
      await build({ ...config, build: { write: false, modulePreload: false, ...settings } }),
    ].flat()[0];
    return output[0];
  }
  return {
    ...box,
    warnings,
    bundle,
    write: (name, data) => fs.writeFileSync(box.path(name), data),
    async load(name) {
      const { code } = await bundle({
        lib: { entry: name, formats: ["cjs"] },
        rolldownOptions: { output: { exports: "named" } },
      });
      const exports = {};
      new Function("exports", code)(exports);
      return exports;
    },
    tsc: () =>
      spawnSync(
        process.execPath,
        [resolve("node_modules/typescript/bin/tsc"), "--skipLibCheck", "false", "--skipDefaultLibCheck"],
        {
          cwd: box.path("."),
          encoding: "utf8",
        },
      ),
    async serve(settings = {}) {
      const server = await createServer({ ...config, server: { host: "127.0.0.1", port: 0, ...settings } });
      onTestFinished(() => server.close());
      await server.listen();
      await vi.waitFor(() => expect(Object.values(server.watcher.getWatched()).flat()).toContain(SHADER), 20_000);
      const sent = vi.spyOn(server.environments.client.hot, "send");
      return {
        get: (path) => fetch(server.resolvedUrls.local[0] + path),
        sends: (payload) =>
          vi.waitFor(
            () => expect(sent.mock.calls.map(([it]) => it)).toContainEqual(expect.objectContaining(payload)),
            20_000,
          ),
      };
    },
  };
}
