import { expect, test } from "vitest";
import { assemble } from "../../src/index.js";
import { openPage, openTab, sees } from "../support/page.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";

const repeat = (count, line) => Array.from({ length: count }, (_, i) => line(i)).join("\n");

/** `main` calls `helper` after 300 lines. The function `bulk` makes the module as large as is wanted. */
const shader = (bulk) =>
  assemble(`
  OpCapability Shader  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main" %data  OpExecutionMode %main LocalSize 1 1 1
  OpName %main "main"  OpName %helper "helper"  OpName %data "${HOSTILE}"  OpName %last "last"
  %void = OpTypeVoid  %fn = OpTypeFunction %void  %uint = OpTypeInt 32 0  %one = OpConstant %uint 1
  %toUint = OpTypePointer Private %uint  %data = OpVariable %toUint Private
  %main = OpFunction %void None %fn  %l0 = OpLabel  ${repeat(300, (i) => `%a${i} = OpIAdd %uint %one %one`)}
  %last = OpLoad %uint %data  %call = OpFunctionCall %void %helper  OpReturn  OpFunctionEnd
  %helper = OpFunction %void None %fn  %l1 = OpLabel  OpStore %data %one  OpReturn  OpFunctionEnd
  %bulk = OpFunction %void None %fn  %l2 = OpLabel  ${repeat(bulk, (i) => `%b${i} = OpIAdd %uint %one %one`)}
  OpReturn  OpFunctionEnd`);

const scrollOf = (page) => page.locator(".ir").evaluate((pane) => pane.scrollTop);

async function scrollTo(page, hasText) {
  await sees(page, ".ir", "fn @main");
  await page.locator(".ir-chunk").last().scrollIntoViewIfNeeded();
  const line = page.locator(".ir-chunk > div", { hasText }).first();
  await line.scrollIntoViewIfNeeded();
  return line;
}

test("Back returns from a name's link, and from a line's instruction", { timeout: 60_000 }, async () => {
  const page = await openPage(shader(0));
  await openTab(page, "IR");
  const line = await scrollTo(page, "%last");
  const scroll = await scrollOf(page);
  await line.locator("a", { hasText: HOSTILE }).click();
  await sees(page, ".ir-target", "Private");
  expect(await page.locator(".ir-target a:focus").textContent()).toContain(HOSTILE);
  expect(await scrollOf(page)).toBeLessThan(scroll);

  await page.goBack();
  await sees(page, ".ir-target", "%last");
  expect(await scrollOf(page)).toBe(scroll);
  expect(await page.locator(".ir-target a:focus").textContent()).toContain(HOSTILE);
  await page.goForward();
  await sees(page, ".ir-target", "Private");

  await line.getByRole("link", { name: "in the disassembly" }).press("Enter");
  await sees(page, ".cm-activeLine", "%last = OpLoad");
  await page.goBack();
  await sees(page, ".ir-target:visible:has(.ir-number:focus)", "%last");

  await page.getByRole("combobox", { name: "Function" }).selectOption("@helper");
  await sees(page, ".ir-target", "fn @helper");
  expect(await page.locator(".ir").textContent()).not.toContain("capabilities");
});

test("in a large module a callee opens its function, and Back returns to the call", { timeout: 60_000 }, async () => {
  const page = await openPage(shader(21_000));
  await openTab(page, "IR");
  const picked = () => page.getByRole("combobox", { name: "Function" }).inputValue();
  const call = await scrollTo(page, "@helper");
  const scroll = await scrollOf(page);
  expect(await page.locator(".ir").textContent()).not.toContain("fn @helper");
  await call.getByRole("link", { name: "@helper" }).click();
  await sees(page, ".ir-target", "fn @helper");
  expect(await picked()).toBe("@helper");

  await page.goBack();
  await sees(page, ".ir-target a:focus", "@helper");
  expect([await picked(), await scrollOf(page)]).toEqual(["@main", scroll]);
  await page.goForward();
  await sees(page, ".ir-target", "fn @helper");
});
