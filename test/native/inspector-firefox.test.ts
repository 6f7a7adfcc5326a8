// Playwright drives only its own build of Firefox, so this drives Debian's through WebDriver BiDi.
import { execFileSync } from "node:child_process";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { assemble } from "../../src/index.js";
import { PIPELINE } from "../inspector/wgsl-samples.js";
import { pageFor } from "../support/page.js";

/** What a tab shows of the module, after a press of the button that it waits for. Any other must show some text. */
const CONTENT = {
  Summary: { shows: /Valid for spv1\.6/ },
  Disassembly: { shows: /Valid for spv1\.6[^]*OpEntryPoint Vertex/ },
  IR: { shows: /corner/ },
  "Control flow": { shows: /Return/ },
  Bindings: { shows: /gain/ },
  WGSL: { shows: /(This browser compiles it|Not compiled: .*WebGPU)[^]*@vertex[^]*Bind group 2/ },
  Optimize: { press: "For speed", shows: /Instructions\s+\d+\s+\d+/ },
  Compare: { press: "Optimized (-O)", shows: /\d+ (changed|added|removed)|No differences/ },
};

test("every tab shows its content in Firefox", async () => {
  const executablePath = execFileSync("which", ["firefox-esr"], { encoding: "utf8" }).trim();
  const browser = await launch({ browser: "firefox", executablePath, defaultViewport: { width: 1280, height: 800 } });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(String(error)));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  await page.goto(pageFor(assemble(PIPELINE)));
  await page.waitForSelector("[role=tablist]", { visible: true });

  const titles = [];
  for (const tab of await page.$$("[role=tablist] > [role=tab]")) {
    const [title, id] = await tab.evaluate((it) => [it.textContent, it.getAttribute("aria-controls")]);
    const { press, shows = /\w/ } = CONTENT[title] ?? {};
    titles.push(title);
    await tab.click();
    const panel = await page.waitForSelector(`#${id}[aria-busy=false]`, { visible: true });
    if (press) await (await panel.$(`button::-p-text("${press}")`)).click();
    await expect.poll(() => panel.evaluate((it) => it.innerText), { timeout: 30_000, message: title }).toMatch(shows);
    const alerts = await page.$$eval("[role=alert]", (all) =>
      all.filter((it) => it.checkVisibility()).map((it) => it.textContent),
    );
    expect([...alerts, ...faults], title).toEqual([]);
  }
  expect(titles).toEqual(expect.arrayContaining(Object.keys(CONTENT)));

  // Shows that an error would have been heard.
  await page.evaluate(() => void setTimeout(() => null.missing));
  await expect.poll(() => faults, { timeout: 30_000 }).toHaveLength(1);
});
