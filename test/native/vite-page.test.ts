// The plugin in the dev server, as a page in Chromium sees it.
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { createServer } from "vite";
import { expect, onTestFinished, test } from "vitest";
import { built, visit } from "../support/page.js";

const SHADER = "tint.frag.spvasm";
const source = readFileSync(`test/vite-project/${SHADER}`, "utf8");
const storeLine = source.split("\n").findIndex((line) => line.includes("OpStore")) + 1;
const atBinding = (binding: number) => source.replace("Binding 0", `Binding ${binding}`);

async function serve(name: string, main?: string) {
  const root = built(name);
  for (const file of [SHADER, "index.html", "main.ts"]) cpSync(`test/vite-project/${file}`, `${root}/${file}`);
  if (main) writeFileSync(`${root}/main.ts`, main);
  const { spirv } = await import(pathToFileURL(built("dist/vite.js")).href);
  const config = { root, configFile: false, logLevel: "silent", plugins: [spirv()] } as const;
  const server = await createServer({ ...config, server: { host: "127.0.0.1", port: 0 } });
  onTestFinished(() => server.close());
  await server.listen();
  const page = await visit(server.resolvedUrls.local[0]);
  await expect.poll(() => server.ws.clients.size, { timeout: 20_000 }).toBe(1);
  return {
    page,
    shows: (text: string) => page.locator("body > pre", { hasText: text }).waitFor(),
    async save(text: string) {
      // The watcher drops a change that follows another at once.
      await setTimeout(300);
      writeFileSync(`${root}/${SHADER}`, text);
    },
  };
}

test("a change reloads the page, and a fault shows in the overlay until it is mended", async () => {
  const { page, shows, save } = await serve("reloading");
  await shows("tint at binding 0");
  await save(atBinding(3));
  await shows("tint at binding 3");

  await save(source.replace("OpStore %output %scaled", "OpStore %output %strength ; <b>bold</b>"));
  const overlay = page.locator("vite-error-overlay");
  expect(await overlay.locator(".message-body").textContent()).toContain(`${SHADER}:${storeLine}:16: `);
  expect(await overlay.locator(".frame").textContent()).toMatch(
    /\| +OpStore %output %strength ; <b>bold<\/b>\n +\| +\^/,
  );

  await save(atBinding(4));
  await shows("tint at binding 4");
  expect(await overlay.count()).toBe(0);
});

test("a module that accepts the shader gets each good version without a reload", async () => {
  const { page, shows, save } = await serve(
    "accepting",
    `import * as first from "./${SHADER}";
    const show = (shader) => shader && document.querySelector("pre").append(shader.reflection.bindings[0].binding, ";");
    show(first);
    import.meta.hot.accept("./${SHADER}", show);`,
  );
  await shows("0;");
  await save(atBinding(1));
  await shows("0;1;");
  await save(source.replace("OpStore", "OpStoer"));
  const overlay = page.locator("vite-error-overlay");
  expect(await overlay.locator(".message-body").textContent()).toContain("did you mean OpStore");
  await save(atBinding(2));
  await shows("0;1;2;");
  expect(await overlay.count()).toBe(0);
});
