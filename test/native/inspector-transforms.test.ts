import { expect, test } from "vitest";
import { openPage } from "../support/page.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";
const TEXT = `OpCapability Shader OpMemoryModel Logical GLSL450
  OpEntryPoint Fragment %main "${HOSTILE}" %out OpExecutionMode %main OriginUpperLeft
  OpName %main "${HOSTILE}" OpDecorate %out Location 0
  %void = OpTypeVoid %fn = OpTypeFunction %void %int = OpTypeInt 32 1 %pointer = OpTypePointer Output %int
  %out = OpVariable %pointer Output %one = OpConstant %int 1
  %main = OpFunction %void None %fn %entry = OpLabel %sum = OpIAdd %int %one %one OpStore %out %sum OpReturn OpFunctionEnd`;

test("optimizes, compares, and opens the result", { timeout: 120_000 }, async () => {
  const page = await openPage(TEXT);
  const click = (name, role = "button") => page.getByRole(role, { name }).click();
  await click("Compare", "tab");
  await click("Optimized (-O)");
  expect(await page.locator(".compare .removed").last().textContent()).toMatch(/OpStore|OpIAdd/);
  await page.locator(".compare-fold").first().click();
  expect(await page.locator(".compare-rows").textContent()).toContain(HOSTILE);

  await click("Optimize", "tab");
  await click("For speed");
  expect(await page.getByRole("row", { name: "Instructions" }).locator("td").allTextContents()).toEqual([
    "Instructions",
    "18",
    "17",
    "−6%",
  ]);
  await click("Show pass by pass");
  expect(await page.frameLocator(".optimize iframe").locator("body").textContent()).toContain("simplify");
  await page.frameLocator(".optimize iframe").locator("a[href]").first().click();
  await expect.poll(() => page.frames().at(-1).url()).toMatch(/^about:srcdoc#/);
  const [saved] = await Promise.all([
    page.waitForEvent("download"),
    page.locator(".transforms").getByText("Download").click(),
  ]);
  expect(saved.suggestedFilename()).toBe("module.opt.spv");
  await click("Open the result");

  await click("Compare", "tab");
  await click("Optimized (-O)");
  await page.getByText("No differences").waitFor();
});
