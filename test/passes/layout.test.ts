import { expect, test } from "vitest";
import { disassemble, Op, optimize } from "../../src/index.js";
import { layoutOf, lower } from "../../src/entries/ir.js";
import { inBoundsAccesses, POINTER_ENV } from "../support/illegal-pointers.js";
import { sample } from "../support/ir-samples.js";

const PARTS = `%float = OpTypeFloat 32 %vec3 = OpTypeVector %float 3 %pair = OpTypeArray %float %two
  %pointer = OpTypePointer Function %float %sampler = OpTypeSampler %open = OpTypeArray %float %n`;

const struct = (members, notes = "") =>
  lower(sample({ notes, globals: `${PARTS} %S = OpTypeStruct ${members}` })).globals.find(
    ({ op }) => op === Op.TypeStruct,
  )!;

test.each([
  [{}, [0, 4, 8, 16, 32], 48],
  [{ layout: "std140" }, [0, 4, 16, 48, 64], 80],
  [{ layout: "scalar", boolSize: 1, pointerSize: 4 }, [0, 1, 4, 12, 24], 28],
] as const)("a struct under %j", (options, offsets, size) => {
  const layout = layoutOf(struct("%bool %bool %pair %vec3 %pointer"), options);
  expect([layout.members.map(({ offset }) => offset), layout.size]).toEqual([offsets, size]);
});

test("each member of a large struct keeps its own offset", () => {
  const offsets = Array.from({ length: 100 }, (_, i) => 8 * (99 - i));
  const notes = offsets.map((offset, i) => `OpMemberDecorate %S ${i} Offset ${offset}`).join(" ");
  expect(layoutOf(struct("%float ".repeat(100), notes)).members.map(({ offset }) => offset)).toEqual(offsets);
});

test("declared offsets and strides are kept", () => {
  const { members } = layoutOf(
    struct("%float %pair", "OpMemberDecorate %S 1 Offset 40 OpDecorate %pair ArrayStride 12"),
  );
  expect([members[1].offset, members[1].layout.stride]).toEqual([40, 12]);
});

test("what has no layout is refused", () => {
  expect(() => layoutOf(struct("%sampler"))).toThrow("no layout in memory");
  expect(() => layoutOf(struct("%open %float"))).toThrow("no fixed length");
  expect(() => layoutOf(struct("%float"), { layout: "std150" as never })).toThrow("is not a layout");
});

test("legalizing keeps a chain in bounds, unless arithmetic moved its pointer", () => {
  const text = disassemble(optimize(inBoundsAccesses.words, { env: POINTER_ENV, preset: "legalize-pointers" }));
  expect(text.match(/OpInBoundsAccessChain/g)).toHaveLength(1);
});
