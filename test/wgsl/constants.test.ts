import { expect, test } from "vitest";
import { toWgsl } from "../../src/wgsl/index.js";
import { readCase } from "../support/cases.js";
import { kernel, refusalOf } from "../support/wgsl-inputs.js";

const { words } = readCase("wgsl-spec-constants.spvasm");

/** A kernel that stores `%n`, a constant with the given id and default. */
const storing = ({ id = 7, value = 4, globals = "", code = "OpStore %word %n", head = "", name = "main" } = {}) =>
  kernel({
    head,
    name,
    debug: `OpName %n "n" OpDecorate %n SpecId ${id}`,
    globals: `%n = OpSpecConstant %uint ${value} ${globals}`,
    code,
  });

const shared = (length: string) => `%list = OpTypeArray %uint ${length} %lists = OpTypePointer Workgroup %list
  %element = OpTypePointer Workgroup %uint %tile = OpVariable %lists Workgroup`;
const USE_ELEMENT = "%at = OpAccessChain %element %tile %value OpStore %at %one";

test("only what sizes a local array is fixed", () => {
  const { overrides, fixedConstants, code } = toWgsl(words);
  expect(overrides).toEqual([{ name: "constant_0", id: 0, type: "u32", default: 2 }]);
  expect(fixedConstants).toEqual([
    { id: 1, name: "taps", value: 3, reason: "it sets the length of an array" },
    { id: 2, name: "twice", value: true, reason: "it sets the length of an array" },
  ]);
  expect(code).toContain("array<u32, 6>");
  expect(code).toContain("@workgroup_size(constant_0)");
});

test("given values are built in", () => {
  const { overrides, fixedConstants, code } = toWgsl(words, { specialization: { 0: 8, twice: false } });
  expect(overrides).toEqual([]);
  expect(fixedConstants.map(({ value }) => value)).toEqual([8, 3, false]);
  expect(code).toContain("array<u32, 24>");
  expect(code).not.toContain("override");
});

test("an unknown name is an error, even in a module without constants", () => {
  for (const input of [words, kernel()])
    expect(() => toWgsl(input, { specialization: { tap: 1 } })).toThrow(/no specialization constant is named "tap"/);
});

test("an override that the text lacks is not listed", () => {
  expect(toWgsl(storing({ code: "%unused = OpIAdd %uint %n %one" }))).toMatchObject({
    overrides: [],
    fixedConstants: [],
  });
});

test("modules that agree share an override", () => {
  const { code, overrides } = toWgsl([storing(), storing({ name: "other" })]);
  expect(overrides).toEqual([{ name: "n", id: 7, type: "u32", default: 4 }]);
  expect(code.match(/override/g)).toHaveLength(1);
});

test("modules that disagree keep their own defaults", () => {
  const { overrides, fixedConstants } = toWgsl([storing(), storing({ name: "other", value: 5 })]);
  expect(overrides).toEqual([]);
  expect(fixedConstants.map(({ value }) => value)).toEqual([4, 5]);
});

test("a constant that one module must fix is fixed in all", () => {
  const copying = storing({ name: "other", globals: shared("%n"), code: "OpCopyMemory %tile %tile" });
  const { code, fixedConstants } = toWgsl([storing(), copying]);
  expect(fixedConstants).toHaveLength(1);
  expect(code).not.toContain("override");
});

test.each([
  ["its id is over 65535", { id: 65536 }],
  ["it sets the length of an array", { globals: shared("%n"), code: "%all = OpLoad %list %tile OpStore %tile %all" }],
  [
    "WGSL cannot compute a size from it",
    { globals: `%m = OpSpecConstantOp %uint SMod %one %n ${shared("%m")}`, code: USE_ELEMENT },
  ],
])("a constant is fixed if %s", (reason, parts) => {
  expect(toWgsl(storing(parts))).toMatchObject({ overrides: [], fixedConstants: [{ name: "n", value: 4, reason }] });
});

test("a default that is not finite is built in, and reported as a string", () => {
  const input = kernel({
    debug: "OpDecorate %x SpecId 1",
    globals: "%x = OpSpecConstant %float -0x1p+128",
    code: "%bits = OpBitcast %uint %x OpStore %word %bits",
  });
  expect(toWgsl(input).fixedConstants).toEqual([{ id: 1, value: "-Infinity", reason: "its default is not finite" }]);
});

test("a length of zero is refused only if it is built in", () => {
  const input = storing({ value: 0, globals: shared("%n"), code: USE_ELEMENT });
  expect(toWgsl(input).overrides).toMatchObject([{ id: 7, default: 0 }]);
  expect(refusalOf(input, { specialization: { n: 0 } }).message).toContain("comes to 0");
});
