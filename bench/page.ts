// The inspector's rows: opening a module, and each view of it, in Chromium.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium, type Page } from "playwright-core";
import { peakOfProcess, run } from "./measure.js";
import { median, type Sample } from "./samples.js";
import type { Bench, Job } from "./setup.js";
import { atMost, ms, size, type Row } from "./table.js";

interface Step {
  readonly tab: string;
  /** A button of the view to press. What the user asks for in this way has no goal. */
  readonly press?: string;
  /** What is there once the view has finished. */
  readonly done?: string;
}

/** In the order of one visit. */
const STEPS: Step[] = [
  { tab: "disassembly", done: ".asm-status:not([style*=dim])" },
  { tab: "ir" },
  { tab: "graph" },
  { tab: "bindings" },
  // The browser's own compiler may still be at work on the text.
  { tab: "wgsl", done: ".asm-panes:not([hidden]), .wgsl-refusal:not([hidden])" },
  { tab: "optimize", press: "button[value=performance]", done: ".optimize-tables" },
  { tab: "compare", press: ".toolbar button:nth-of-type(2)", done: ".difference-rows" },
];
const TYPICAL_SECONDS = 0.3;
/** The goals for a large module hold up to this size, and grow in proportion past it. */
const LARGE = { bytes: 2.6e6, seconds: 1, peak: 500e6 };

/** Runs statements in the page, and gives the page's clock at the first frame after `selector` matches. */
const clockAt = (page: Page, statements: string, selector: string): Promise<number> =>
  page.evaluate(`(async () => {
    ${statements};
    do await new Promise(requestAnimationFrame); while (!document.querySelector(${JSON.stringify(selector)}));
    return performance.now() / 1000;
  })()`);

/** The seconds until a view has answered the statements, or why it did not. */
async function timeStep(page: Page, { tab, press, done = "*" }: Step, statements: string): Promise<number | string> {
  const [panel, alert] = [`#panel-${tab}[aria-busy=false]`, "[role=alert]:not([hidden])"];
  const finished = `${panel} :is(${done}, ${alert})`;
  const mark = "window.start = performance.now() / 1000";
  let end = await clockAt(page, `${mark}; ${statements}`, press ? panel : finished);
  if (press) end = await clockAt(page, `${mark}; document.querySelector("${panel} ${press}").click()`, finished);
  const [failure] = await page.locator(`${panel} ${alert}`).allTextContents();
  return failure?.split("\n")[0] ?? end - (await page.evaluate<number>("start"));
}

async function* visitRows(bench: Bench, name: string, { path, bytes }: Sample): AsyncIterable<Row> {
  const html = join(bench.scratch, "page.html");
  run([...bench.command, "inspect", path, "-o", html]);
  const input = `${name}, ${size(bytes)}`;
  const scale = Math.max(1, bytes / LARGE.bytes);
  const goal = name === "median" ? TYPICAL_SECONDS : LARGE.seconds * scale;
  const browser = await chromium.launch({ executablePath: run(["which", "chromium"]).trim() });
  try {
    const [page, session] = [await browser.newPage(), await browser.newBrowserCDPSession()];
    async function peak(): Promise<number> {
      const { processInfo } = await session.send("SystemInfo.getProcessInfo");
      return Math.max(...processInfo.filter(({ type }) => type === "renderer").map(({ id }) => peakOfProcess(id)));
    }
    async function open(): Promise<{ open: number; validate: number }> {
      await page.goto(pathToFileURL(html).href, { waitUntil: "commit" });
      return {
        open: await clockAt(page, "", ".summary, .failure:not([hidden])"),
        validate: await clockAt(page, "", "[aria-busy=false]"),
      };
    }
    const [first, openPeak] = [await open(), await peak()];

    let viewsPeak = 0;
    for (const step of STEPS) {
      const first = await timeStep(page, step, `document.querySelector("#tab-${step.tab}").click()`);
      // Choosing the environment has the view redone, for the same words.
      const again = await timeStep(page, step, `document.querySelector("header select").onchange()`);
      const row = { job: step.tab, input, peak: size(await peak()) };
      if (!step.press) viewsPeak = await peak();
      if (typeof first === "string" || typeof again === "string") yield { ...row, ours: "", beside: String(first) };
      else yield { ...row, ours: ms(again), first: ms(first), ...atMost(first, step.press ? undefined : goal, ms) };
    }
    yield { job: "views, peak", input, ours: size(viewsPeak), ...atMost(viewsPeak, LARGE.peak * scale, size) };

    const again = await open();
    for (const job of ["open", "validate"] as const) {
      const row = { job, input, ours: ms(again[job]), first: ms(first[job]), peak: size(openPeak) };
      yield { ...row, ...atMost(first[job], job === "open" ? goal : undefined, ms) };
    }
  } finally {
    await browser.close();
  }
}

export const pageJobs: Job[] = [
  { name: "median", needs: ["chromium"], rows: (bench) => visitRows(bench, "median", median(bench.samples)) },
  { name: "largest", needs: ["chromium"], rows: (bench) => visitRows(bench, "largest", bench.samples.at(-1)!) },
];
