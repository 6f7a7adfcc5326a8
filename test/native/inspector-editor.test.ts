import { readFileSync } from "node:fs";
import { expect, test, vi } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { openPage } from "../support/page.js";

vi.setConfig({ testTimeout: 120_000 });

const HOSTILE = "</script><img src=x onerror=alert(1)>";
const HEAD = `OpCapability Shader
OpExtension "SPV_KHR_non_semantic_info"
%debug = OpExtInstImport "NonSemantic.Shader.DebugInfo.100"
OpMemoryModel Logical GLSL450
OpEntryPoint GLCompute %main "main"
OpExecutionMode %main LocalSize 1 1 1
%file = OpString "${HOSTILE}"`;
const SOURCE = `"// é😀 %uint_7 ${HOSTILE}\r\nvoid main() {\n  uint x = 7 + 7;\n}"`;
const TYPES = `%void = OpTypeVoid  %fn = OpTypeFunction %void  %uint = OpTypeInt 32 0
%seven = OpConstant %uint 7  %three = OpConstant %uint 3`;
const body = (line) => `%main = OpFunction %void None %fn  %entry = OpLabel
${line}  %sum = OpIAdd %uint %seven %seven  OpReturn  OpFunctionEnd`;
const withLine = `${HEAD} OpSource GLSL 450 %file ${SOURCE} ${TYPES} ${body("OpLine %file 3 0")}`;
const withDebugLine = `${HEAD} %text = OpString ${SOURCE} ${TYPES}
%source = OpExtInst %void %debug DebugSource %file %text
${body("%line = OpExtInst %void %debug DebugLine %source %three %three %three %three")}`;

async function openEditor(text) {
  const page = await openPage(assemble(text));
  await page.getByRole("tab", { name: "Disassembly" }).click();
  await page.locator(".asm-status", { hasText: "Valid" }).waitFor();
  const line = (hasText) => page.locator(".asm-code .cm-line", { hasText });
  return { page, line, sees: (selector, hasText) => page.locator(selector, { hasText }).first().waitFor() };
}

test.each([
  ["OpLine", withLine],
  ["DebugLine", withDebugLine],
])("links source and instructions by %s", async (_, text) => {
  const { page, line, sees } = await openEditor(text);
  await sees(".asm-source .cm-line", HOSTILE);
  await line("OpIAdd").click();
  await sees(".asm-source .asm-linked", "7 + 7");
  await line("OpMemoryModel").click();
  expect(await page.locator(".asm-linked").count()).toBe(0);
  await page.locator(".asm-source .cm-line", { hasText: "7 + 7" }).click();
  await sees(".asm-code .asm-linked", "OpIAdd");
  expect(await page.locator("img:not(.cm-widgetBuffer)").count()).toBe(0);
});

test("finds definitions and uses, and explains ids and opcodes", async () => {
  const { page, line, sees } = await openEditor(withLine);
  const use = line("OpIAdd").getByText("%uint_7").first();
  await use.hover();
  await sees(".asm-hover", "OpTypeInt 32 0");
  await line("OpIAdd").getByText("OpIAdd").hover();
  await sees(".asm-hover", "Operand 2");
  await use.click({ modifiers: ["ControlOrMeta"] });
  await sees(".asm-code .cm-activeLine", "%uint_7 = OpConstant");
  await page.keyboard.press("Shift+F12");
  await page.getByRole("region", { name: "2 uses of %uint_7" }).locator(".asm-row").last().click();
  await sees(".asm-code .cm-activeLine", "OpIAdd");
  await page.keyboard.press("F12");
  await sees(".asm-code .cm-activeLine", "%uint_7 = OpConstant");
});

test("checks edits, and downloads them", async () => {
  const { page, line, sees } = await openEditor(withLine);
  const retype = async (opcode) => {
    await line("%uint %uint_7 %uint_7")
      .getByText(/^Op\w+$/)
      .dblclick();
    await page.keyboard.type(opcode);
  };
  const downloaded = async (name) => {
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
    return readFileSync(await download.path());
  };
  await retype("OpIAd");
  await sees(".asm-status", "Does not assemble");
  expect(await page.locator(".cm-lintRange-error").allTextContents()).toEqual(["OpIAd"]);
  expect(await page.getByRole("button", { name: "Download binary" }).isDisabled()).toBe(true);
  await retype("OpFAdd");
  await sees(".asm-status", "1 error");
  expect((await page.locator(".cm-lintRange-error").allTextContents()).join("")).toMatch(/^%\d+ = OpFAdd.*_7$/);
  await retype("OpIMul");
  await page.keyboard.press("End");
  await page.keyboard.type("x");
  await sees(".asm-row.error", "%uint_7x");
  await page.keyboard.press("Backspace");
  await sees(".asm-status", "Valid");
  const expected = disassemble(assemble(withLine)).replace("OpIAdd", "OpIMul");
  expect(String(await downloaded("Download text"))).toBe(expected);
  expect(disassemble(await downloaded("Download binary"))).toContain(SOURCE);
  expect(disassemble(await downloaded("Download binary"))).toContain("OpIMul");
});

test("goes to an instruction that another view names", async () => {
  const { page, sees } = await openEditor(withLine);
  await page.getByRole("tab", { name: "Summary" }).click();
  await page.getByRole("button", { name: "main" }).last().click();
  await sees(".asm-code .cm-activeLine", "= OpFunction");
});
