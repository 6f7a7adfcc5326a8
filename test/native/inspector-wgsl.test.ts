import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { toWgsl } from "../../src/wgsl/index.js";
import { PIPELINE, withDoubles } from "../inspector/wgsl-samples.js";
import { downloaded, openPage, openTab, sees } from "../support/page.js";

const words = assemble(PIPELINE);
const STATUS = "#panel-wgsl .asm-status";
const button = (page, name) => page.getByRole("button", { name });

test("the text is linked to its instructions, searched, compiled and saved", async () => {
  const page = await openPage(words);
  await openTab(page, "WGSL");
  await sees(page, STATUS, /^This browser compiles it$/);
  await sees(page, ".wgsl-pipeline tr", "<img src=x>set 2, binding 1sampler at group 2, binding 501");
  expect(await page.locator("img").count()).toBe(0);
  expect(await page.locator(".wgsl-code .cm-line span", { hasText: /^fn$/ }).count()).toBeGreaterThan(1);

  await page.keyboard.press("Control+f");
  await page.keyboard.type("textureSample");
  await page.keyboard.press("Enter");
  await page.keyboard.press("Escape");
  await button(page, "OpImageSampleImplicitLod").click();
  await sees(page, ".asm-code .cm-activeLine", "OpImageSampleImplicitLod");
  await page.goBack();
  await sees(page, ".wgsl-code .cm-focused .cm-activeLine", "textureSample");
  await page.keyboard.press("Enter");
  await sees(page, ".asm-code .cm-activeLine", "OpStore %colour");
  await page.goBack();

  const whole = await downloaded(button(page, "Download WGSL"));
  expect([whole.name, String(whole.bytes)]).toEqual(["module.wgsl", toWgsl(words).code]);
  await page.getByLabel("Entry point").selectOption("vs");
  await page.getByLabel("Flip y").check();
  const part = await downloaded(button(page, "Download JSON"));
  expect(part.name).toBe("module.vs.json");
  expect(JSON.parse(part.bytes)).toEqual(toWgsl(words, { entryPoint: "vs", flipY: true }));
});

test("the compiler's messages lead to their lines, and a late verdict is dropped", async () => {
  const page = await openPage(words);
  // The translation compiles, so the compiler is handed a misspelt copy. Its verdicts on that can be held back.
  await page.evaluate(() => {
    const { createShaderModule, destroy } = GPUDevice.prototype;
    GPUDevice.prototype.createShaderModule = function ({ code }) {
      const module = createShaderModule.call(this, { code: code.replace("textureSample(", "textureSimple(") });
      const info = module.getCompilationInfo();
      if (window.holds && code.includes("textureSample("))
        module.getCompilationInfo = () =>
          new Promise((resolve) => {
            window.release = () =>
              new Promise((isOver) => {
                this.destroy = () => setTimeout(isOver, 0, destroy.call(this));
                resolve(info);
              });
          });
      return module;
    };
  });
  await openTab(page, "WGSL");
  await sees(page, STATUS, "This browser rejects it: 1 error");
  await button(page, /textureSimple/).click();
  await sees(page, ".wgsl-code .cm-activeLine", "textureSample(");
  await sees(page, ".wgsl-instruction", "OpImageSampleImplicitLod");

  await page.evaluate(() => (window.holds = true));
  await page.getByLabel("Entry point").selectOption("fs");
  await page.waitForFunction(() => window.release);
  expect(await page.locator(STATUS).textContent()).toBe("Compiling…");
  await page.getByLabel("Entry point").selectOption("vs");
  await sees(page, STATUS, "This browser compiles it");
  await page.evaluate(() => window.release());
  expect(await page.locator(STATUS).textContent()).toBe("This browser compiles it");
  expect(await page.locator("#panel-wgsl .asm-row").count()).toBe(0);
});

test("each obstacle of a refusal leads to its line, and an invalid module is not translated", async () => {
  const page = await openPage(withDoubles(60));
  await openTab(page, "WGSL");
  await sees(page, ".wgsl-refusal h2", "WGSL has no 64-bit floats");
  expect(await button(page, "Download WGSL").isDisabled()).toBe(true);
  await button(page, "Show more").click();
  const additions = page.locator(".wgsl-instruction", { hasText: "OpFAdd" });
  expect(await additions.count()).toBe(60);
  await additions.last().click();
  await sees(page, ".asm-code .cm-activeLine", "%d59 = OpFAdd");
  await page.goBack();

  await page.getByLabel("Entry point").selectOption("vs");
  await sees(page, ".wgsl-code .cm-line", "@vertex");

  await openTab(page, "Disassembly");
  await page.locator(".asm-code .cm-activeLine").click();
  await page.keyboard.press("End");
  await page.keyboard.type("\n%bad = OpIAdd %float %zero %zero");
  await openTab(page, "WGSL");
  await sees(page, ".wgsl-refusal", "not valid for spv1.6, so it was not translated");
  expect(await page.locator(".wgsl-code").isVisible()).toBe(false);
  expect(await page.getByLabel("Entry point").inputValue()).toBe("vs");
  await page.locator(".wgsl-refusal .wgsl-instruction").first().click();
  await sees(page, ".asm-code .cm-activeLine", "%bad = OpIAdd");
});
