import { readFileSync, statSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { built, openPage, sees, visit } from "../support/page.js";

const HOSTILE = "</script><!--<script><img src=x onerror=alert(1)> $& $'";
const text = readFileSync("examples/square.spvasm", "utf8");
const words = assemble(text);
const bytes = Buffer.from(words.buffer, words.byteOffset, words.byteLength);
const renamed = (name) => text.replaceAll('"main"', () => `"${name}"`);

const emptyPage = () => visit(pathToFileURL(built("dist/inspector.html")).href);

test("the summary tells what the module is, and accounts for every byte", async () => {
  const page = await openPage(words);
  await sees(page, "[role=status]", "Valid for spv1.6");
  expect(await page.locator(".entry-points").textContent()).toBe("mainGLComputeLocalSize 64 1 1");
  expect(await page.locator(".chips").first().textContent()).toBe("Shader");
  const sizes = await page.locator(".shares").first().locator("div > :nth-child(3)").allTextContents();
  expect(sizes.reduce((sum, size) => sum + parseInt(size), 0)).toBe(bytes.length);

  await page.getByLabel("Target environment").selectOption("vulkan1.0");
  await sees(page, "[role=status]", "Not valid for vulkan1.0");

  await page.getByLabel("Target environment").selectOption("spv1.6");
  const saved = page.waitForEvent("download");
  await page.locator("body > header").getByText("Download").click();
  expect(readFileSync(await (await saved).path())).toEqual(bytes);

  await page.getByText("Dark theme").click();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");

  const tabs = await page.getByRole("tab").allTextContents();
  await page.getByRole("tab", { name: "Summary" }).focus();
  for (const [key, title] of [
    ["ArrowLeft", tabs.at(-1)],
    ["ArrowRight", "Summary"],
    ["End", tabs.at(-1)],
  ]) {
    await page.keyboard.press(key);
    expect(await page.locator("[aria-selected=true]:focus").textContent()).toBe(title);
  }
});

test("names stay text", async () => {
  const name = "<!--<img src=x onerror=alert(1)>$&.spv";
  const page = await openPage(assemble(renamed(HOSTILE)), { name });
  expect(await page.locator(".entry-points .link").textContent()).toBe(HOSTILE);
  expect(await page.locator(".file-name").textContent()).toBe(name);
  expect(await page.locator("img").count()).toBe(0);
});

test("the empty page takes its example, and pasted, dropped and chosen files", async () => {
  const page = await emptyPage();
  await page.getByText("Try an example").click();
  await sees(page, ".entry-points", "main");

  await page.evaluate((source) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", source);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, renamed("pasted"));
  await sees(page, ".entry-points", "pasted");

  await page.evaluate(
    (source) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint32Array(source)], "dropped.spv"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...assemble(renamed("dropped"))],
  );
  await sees(page, ".entry-points", "dropped");

  const chooser = page.waitForEvent("filechooser");
  await page.getByRole("button", { name: "Open", exact: true }).click();
  await (await chooser).setFiles({ name: "big-endian.spv", mimeType: "", buffer: Buffer.from(bytes).swap32() });
  await sees(page, ".entry-points", "main");
});

test.each([
  ["an image", Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0), /could not be read: this is not SPIR-V/, false],
  ["an empty file", new Uint8Array(0), /is empty/, false],
  ["GLSL", "#version 450\nvoid main() {}", /neither a SPIR-V binary nor SPIR-V assembly/, false],
  ["half a header", bytes.subarray(0, 10), /middle of its header/, false],
  ["a cut word", bytes.subarray(0, -2), /Only the start .* middle of a word/, true],
  ["a cut instruction", bytes.subarray(0, -12), /Only the start .* at word \d+/, true],
  ["a bad line", text.replace("OpReturn", "OpRetrun"), /does not assemble: at line \d+.* only the lines before/, true],
])("%s gets a message, and what could be read", async (_, input, message, isPartial) => {
  const page = await openPage(input);
  expect(await page.locator("body > [role=alert]:visible").textContent()).toMatch(message);
  await (isPartial ? sees(page, ".entry-points", "main") : sees(page, ".welcome", "Drop"));
});

test("the page is small, and carries the licences of what it bundles", () => {
  const path = built("dist/inspector.html");
  expect(statSync(path).size).toBeLessThan(1.6e6);
  expect(readFileSync(path, "utf8")).toMatch(/\n@codemirror\/view\n\nMIT License/);
});
