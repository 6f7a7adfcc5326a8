import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import { built, openTab, sees, visit } from "../support/page.js";

vi.setConfig({ testTimeout: 120_000 });

const text = readFileSync("examples/square.spvasm", "utf8");
const renamed = (name) => text.replaceAll('"main"', `"${name}"`);

async function served() {
  const file = built("served.spvasm");
  writeFileSync(file, text);
  const server = spawn(process.execPath, [built("dist/cli/spirts.cjs"), "inspect", file, "--no-open"]);
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
  const page = await visit(url);
  onTestFinished(async () => {
    await page.context().close();
    server.kill();
  });
  await sees(page, ".entry-points", "main");
  return { file, server, url, page };
}

test("the server answers its own host only, and has only the page and its file", async () => {
  const { url } = await served();
  const status = async (path, headers = {}) =>
    (await once(get(url + path, { headers }), "response"))[0].resume().statusCode;
  const other = { host: "other.test" };
  expect([
    await status(""),
    await status("", other),
    await status("file/", other),
    await status("served.spvasm"),
  ]).toEqual([200, 403, 403, 404]);
});

test("a rebuild keeps the environment, the theme and the cursor, and a reload the first two", async () => {
  const { file, page } = await served();
  await page.getByLabel("Target environment").selectOption("vulkan1.3");
  await page.getByText("Dark theme").click();
  await openTab(page, "Disassembly");
  await page.locator(".asm-code .cm-line", { hasText: "OpExecutionMode" }).click();
  writeFileSync(file, renamed("changed"));
  await sees(page, ".asm-code .cm-line", '"changed"');
  await sees(page, ".asm-code .cm-activeLine", "OpExecutionMode");
  for (const step of [() => undefined, () => page.reload()]) {
    await step();
    await sees(page, ".asm-status", "for vulkan1.3");
    expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  }
});

test("a file that is gone is not shown as valid, and is shown when it is back, even after a reload", async () => {
  const { file, page, server } = await served();
  rmSync(file);
  await sees(page, ".page-caveats", "as it was last read");
  await sees(page, ".summary [role=status]", "Not known");
  await openTab(page, "Disassembly");
  await page.reload();
  await sees(page, ".page-notice", "It will be shown when it can be read");
  writeFileSync(file, renamed("back"));
  await sees(page, ".asm-code .cm-line", '"back"');
  await sees(page, ".asm-status", "Valid");
  expect(await page.locator("body > [role=alert]:visible").count()).toBe(0);
  server.kill();
  await sees(page, ".page-caveats", "The server has stopped");
  await sees(page, ".asm-status", "Not known");
});

test("a change waits to be asked for if another file is open, or the text is edited", async () => {
  const { file, page } = await served();
  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await (await chooser).setFiles({ name: "other.spvasm", mimeType: "", buffer: Buffer.from(renamed("other")) });
  await sees(page, ".entry-points", "other");
  writeFileSync(file, renamed("changed"));
  await sees(page, ".page-notice", "served.spvasm has changed");
  expect(await page.locator(".file-name").textContent()).toBe("other.spvasm");
  await page.getByText("Open it").click();
  await sees(page, ".entry-points", "changed");

  await openTab(page, "Disassembly");
  await page.locator(".asm-code .cm-line", { hasText: "OpExecutionMode" }).click();
  await page.keyboard.type(" ; mine");
  writeFileSync(file, renamed("again"));
  await sees(page, ".page-notice", "has changed");
  await sees(page, ".asm-code .cm-line", "; mine");
});

test("eight tabs of one browser load, and follow the file", async () => {
  const { file, page, url } = await served();
  const pages = [page];
  while (pages.length < 8) pages.push(await visit(url, { beside: page }));
  writeFileSync(file, renamed("changed"));
  for (const each of pages) await sees(each, ".entry-points", "changed");
  expect(await pages[7].locator(".file-name").textContent()).toBe("served.spvasm");
});
