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
