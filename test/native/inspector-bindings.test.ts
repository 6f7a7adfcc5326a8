import { expect, test } from "vitest";
import { buffer, LINKED, members } from "../support/blocks.js";
import { openPage, openTab, sees } from "../support/page.js";

const HOSTILE = "</script><img src=x onerror=alert(1)>";
const LONG = "aVeryLongName".repeat(12);

async function open(text) {
  const page = await openPage(text);
  await openTab(page, "Bindings");
  await page.locator(".block").first().waitFor();
  return { page, texts: (selector) => page.locator(selector).allTextContents() };
}

test("a table of members stands beside the picture, and each marks the other", { timeout: 60_000 }, async () => {
  const { page, texts } = await open(
    buffer(
      `OpName %data "${HOSTILE}"  OpName %limit "limit"  ${members("%Data", { [LONG]: 0, items: 16 })}
      OpDecorate %items ArrayStride 16  OpDecorate %data DescriptorSet 1  OpDecorate %data Binding 2
      OpDecorate %limit SpecId 7`,
      `%limit = OpSpecConstant %uint 9  %items = OpTypeArray %vec3 %many  %Data = OpTypeStruct %uint %items`,
      "%all = OpLoad %Data %data  OpStore %data %all",
    ),
  );
  const cells = await texts(".bindings-table td");
  expect(cells.slice(0, 4)).toEqual(["1", "2", HOSTILE, "storage buffer"]);
  expect(cells.slice(5)).toEqual(["main (GLCompute)", "main (GLCompute)", "–", "7", "limit", "u32", "9"]);
  expect(await texts(".block td")).toEqual([
    ...[LONG, "u32", "0", "4", "", "12 after"],
    ...["items", "array<f32x3, 1000>", "16", "16000", "16", "4 per element"],
  ]);
  expect(await texts(".bytes-offset")).toEqual(["0", "16", "32", "48", "16000"]);
  expect(await texts(".bytes-padding")).toEqual(["12", "4", "4", "4"]);

  const [table, picture] = await Promise.all([".block table", ".bytes"].map((it) => page.locator(it).boundingBox()));
  expect(table.x + table.width).toBeLessThan(picture.x);
  expect(picture.x + picture.width).toBeGreaterThan(1200);

  await page.locator(".bytes-field").first().click();
  expect(await texts("tr.is-selected td:first-child")).toEqual([LONG]);
  await page.locator("tr.is-selected").press("ArrowDown");
  await sees(page, "tr:focus", "items");
  expect(await texts(".bytes .is-selected")).toEqual([
    "items[0] f32x3",
    "items[1] f32x3",
    "items[2] to [998], stride 16 15952 bytes",
    "items[999] f32x3",
  ]);
});

test("a buffer with no decorations is given no place and no picture", { timeout: 60_000 }, async () => {
  const { texts } = await open(buffer('OpName %data "data"', "%Data = OpTypeStruct %uint"));
  expect((await texts(".bindings-table td")).slice(0, 2)).toEqual(["not given", "not given"]);
  expect(await texts(".block h2")).toEqual(["data no set, no binding · size not given"]);
  expect(await texts(".block td")).toEqual(["_0", "u32", "not given", "4", "", ""]);
  expect(await texts(".bytes")).toEqual([]);
});

test("the end of a long block leads round a cycle of addresses, and Back returns", { timeout: 60_000 }, async () => {
  const { page, texts } = await open(LINKED);
  const card = (name) => page.getByRole("region", { name, exact: true });
  await page.getByRole("button", { name: "End" }).click();
  await sees(page, ".bytes .is-selected", "head");
  expect(await texts(".block [role=status]")).toEqual(["Members 1001 to 1001 of 1001"]);

  for (const [from, to] of [
    ["data", "A"],
    ["A", "B"],
    ["B", "A"],
  ]) {
    await card(from)
      .getByRole("link", { name: `ptr<${to}>` })
      .click();
    await sees(page, ".block:focus h2", `${to} behind a device address`);
  }
  expect(await page.locator(".block").count()).toBe(3);

  await card("data").getByRole("button", { name: "Start" }).click();
  await sees(page, ".block [role=status]", "Members 1 to 100");
  await page.evaluate(() => history.go(-3));
  await sees(page, "tr.is-selected:has(a:focus)", "head");
  await page.keyboard.press("ArrowUp");
  await sees(page, "tr:focus", "m999");
});
