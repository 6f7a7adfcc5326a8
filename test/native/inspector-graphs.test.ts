import { expect, test } from "vitest";
import { openPage } from "../support/page.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";

const shader = (body) => `
  OpCapability Shader  OpMemoryModel Logical GLSL450
  OpEntryPoint GLCompute %main "main"  OpExecutionMode %main LocalSize 1 1 1
  OpName %main "main"  OpName %data "${HOSTILE}"  OpName %head "head"  OpName %limit "limit"
  OpMemberName %Data 0 "${HOSTILE}"  OpMemberName %Data 1 "items"
  OpDecorate %Data BufferBlock  OpMemberDecorate %Data 0 Offset 0  OpMemberDecorate %Data 1 Offset 16
  OpDecorate %items ArrayStride 16  OpDecorate %data DescriptorSet 1  OpDecorate %data Binding 2
  OpDecorate %limit SpecId 7
  %void = OpTypeVoid  %fn = OpTypeFunction %void  %bool = OpTypeBool  %uint = OpTypeInt 32 0
  %zero = OpConstant %uint 0  %many = OpConstant %uint 1000  %limit = OpSpecConstant %uint 9
  %uvec3 = OpTypeVector %uint 3  %items = OpTypeArray %uvec3 %many  %Data = OpTypeStruct %uint %items
  %toData = OpTypePointer Uniform %Data  %toUint = OpTypePointer Uniform %uint  %data = OpVariable %toData Uniform
  %main = OpFunction %void None %fn  %entry = OpLabel  ${body}  OpReturn  OpFunctionEnd`;

const LOOP = shader(`
  %p = OpAccessChain %toUint %data %zero  OpBranch %head
  %head = OpLabel  %n = OpLoad %uint %p  %more = OpULessThan %bool %n %limit
  OpLoopMerge %end %next None  OpBranchConditional %more %next %end
  %next = OpLabel  OpStore %p %many  OpBranch %head
  %end = OpLabel`);

async function openTab(text, name) {
  const page = await openPage(text);
  await page.getByRole("tab", { name, exact: true }).click();
  return page;
}

test("the IR links a use to its definition", { timeout: 60_000 }, async () => {
  const page = await openTab(LOOP, "IR");
  await page.locator(".ir a", { hasText: HOSTILE }).last().click();
  expect(await page.locator(".ir-target").textContent()).toContain("Uniform");
  expect(await page.locator(".ir-target a:focus").textContent()).toContain(HOSTILE);
  await page.getByRole("combobox", { name: "Function" }).selectOption("@main");
  await page.locator(".ir-target", { hasText: "fn @main" }).waitFor();
  expect(await page.locator(".ir").textContent()).not.toContain("capabilities");
});

test("the graph marks edges, pans, zooms and leads to a block's text", { timeout: 60_000 }, async () => {
  const page = await openTab(LOOP, "Control flow");
  const head = page.getByRole("link", { name: "Block %head" });
  const before = await head.boundingBox();
  for (const [kind, count] of Object.entries({ block: 4, branch: 2, true: 1, false: 1, merge: 1, continue: 1 }))
    expect(await page.locator(`.cfg .cfg-${kind}`).count(), kind).toBe(count);

  await page.mouse.move(before.x + 10, before.y + 10);
  await page.mouse.down();
  await page.mouse.move(before.x + 110, before.y + 10, { steps: 2 });
  await page.mouse.up();
  expect((await head.boundingBox()).x).toBeCloseTo(before.x + 100, -1);
  await head.press("+");
  expect((await head.boundingBox()).width / before.width).toBeCloseTo(1.25, 1);

  await head.press("Enter");
  await page.locator(".cm-activeLine", { hasText: "%head = OpLabel" }).waitFor();
});

test("a function too large to draw gets a message", { timeout: 60_000 }, async () => {
  const chain = Array.from({ length: 999 }, (_, i) => `OpBranch %b${i}  %b${i} = OpLabel`).join("\n");
  const page = await openTab(shader(chain), "Control flow");
  expect(await page.locator(".cfg-message:visible").textContent()).toContain("1000 blocks and 999 edges");
});

test("bindings list their users and draw their padding", { timeout: 60_000 }, async () => {
  const page = await openTab(LOOP, "Bindings");
  await page.locator(".bytes").waitFor();
  const texts = (selector) => page.locator(selector).allTextContents();
  const [binding, constant] = [(await texts(".bindings td")).slice(0, 8), (await texts(".bindings td")).slice(8)];
  expect(binding.slice(0, 4)).toEqual(["1", "2", HOSTILE, "storage buffer"]);
  expect(binding.slice(5)).toEqual(["main (GLCompute)", "main (GLCompute)", "–"]);
  expect(constant).toEqual(["7", "limit", "u32", "9"]);
  expect(await texts(".bytes-offset")).toEqual(["0", "16", "32", "48", "16000"]);
  expect(await texts(".bytes-padding")).toEqual(["12", "4", "4", "4"]);
  expect(await texts(".bytes-field")).toEqual([
    `${HOSTILE} u32`,
    "items[0] u32x3",
    "items[1] u32x3",
    "items[2] to [998], stride 16 15952 bytes",
    "items[999] u32x3",
  ]);
});
