import { expect, test } from "vitest";
import { assemble, diff, diffText, SpirvError } from "../../src/index.js";

const HEAD = `OpCapability Shader OpMemoryModel Logical GLSL450 OpName %f "f"
  %int = OpTypeInt 32 1 %fn = OpTypeFunction %int %one = OpConstant %int 1 %two = OpConstant %int 2`;
const TEXT = `${HEAD}
  %f = OpFunction %int None %fn %entry = OpLabel
  %a = OpIAdd %int %one %two %b = OpIMul %int %a %a %c = OpISub %int %b %a OpReturnValue %c OpFunctionEnd`;

/** Assembles with ids that fall from 900. */
function renumbered(text) {
  const names = [...new Set(text.match(/%\w+/g))];
  return assemble(
    text.replace(/%\w+/g, (name) => `%${900 - 7 * names.indexOf(name)}`),
    { preserveNumericIds: true },
  );
}
const changesOf = (a, b) =>
  diff(assemble(a), renumbered(b)).rows.flatMap(({ change }) => (change === "same" ? [] : change));

test("renumbered ids are no change", () => {
  const changes = diff(assemble(TEXT), renumbered(TEXT));
  expect([changes.equal, diffText(changes), changes.ids.get(1)]).toEqual([true, "", 900]);
});

test.each([
  ["OpIAdd", "OpISub", ["changed"]],
  ["%int 1", "%int 2", ["changed"]],
  ["%b %a Op", "%a %b Op", ["changed"]],
  ['"f"', '"g"', ["changed"]],
  ["%c =", "%x = OpISub %int %a %b %c =", ["added"]],
  ["%one =", "%x = OpConstant %int 5 %one =", ["added"]],
  ['OpName %f "f"', "", ["removed"]],
  ["%f =", "%g = OpFunction %int None %fn OpFunctionEnd %f =", ["added", "added"]],
])("%s to %s shows as just that", (from, to, changes) => {
  expect(changesOf(TEXT, TEXT.replace(from, to))).toEqual(changes);
});

test("two ids never match one", () => {
  const types = "%a = OpTypeStruct %b = OpTypeStruct";
  expect(changesOf(`${types} %c = OpTypeStruct %a %b`, `${types} %c = OpTypeStruct %a %a`)).toEqual(["changed"]);
});

test("ids keep their numbers beside words that might be ids", () => {
  const build = (a, b) =>
    assemble(`%${a} = OpTypeBool %${b} = OpTypeVoid !0x0002fff0 !1`, { preserveNumericIds: true });
  expect([diff(build(1, 2), build(1, 2)).equal, diff(build(1, 2), build(2, 1)).equal]).toEqual([true, false]);
});

test("the version counts, even with no header", () => {
  expect(diff(assemble(TEXT, { env: "spv1.0" }), assemble(TEXT, { env: "spv1.3" }), { header: false }).equal).toBe(
    false,
  );
});

test("strings stay one row, and cannot drive a terminal", () => {
  const changes = diff(assemble('%1 = OpString "a\\"\nb" OpNop'), assemble('%1 = OpString "\x1b[2J" OpNop'), {
    header: false,
    indent: false,
  });
  expect(diffText(changes)).toBe('@@ -1,2 +1,2 @@\n-%1 = OpString "a\\"\n-b"\n+%1 = OpString "\\x1b[2J"\n OpNop\n');
});

test("a damaged module is refused", () => {
  expect(() => diff(assemble(TEXT), assemble(TEXT).subarray(0, 6))).toThrow(SpirvError);
});
