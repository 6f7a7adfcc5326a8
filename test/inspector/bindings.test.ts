import { expect, test } from "vitest";
import { bindings, blockLayout } from "../../inspector/worker/bindings.js";
import { assemble } from "../../src/index.js";
import { buffer, LINKED, members } from "../support/blocks.js";

const first = (...parts) => bindings(assemble(buffer(...parts))).layouts[0];
const cells = ({ rows }) => rows.map((it) => [it.prefix + it.name, it.offset, it.size, it.stride, it.padding]);

test("members have their full names, offsets, sizes, strides and padding, in the order of memory", () => {
  const layout = first(
    `${members("%Data", { lights: 32, count: 16, rest: 64032 })}  ${members("%Light", { colour: 0, turn: 16 })}
    OpMemberDecorate %Light 1 ColMajor  OpMemberDecorate %Light 1 MatrixStride 16
    OpDecorate %lights ArrayStride 64  OpDecorate %rest ArrayStride 4`,
    `%Light = OpTypeStruct %vec3 %mat  %lights = OpTypeArray %Light %many  %rest = OpTypeRuntimeArray %uint
    %Data = OpTypeStruct %lights %uint %rest`,
  );
  expect(cells(layout)).toEqual([
    ["count", "16", "4", "", "16 before, 12 after"],
    ["lights", "32", "64000", "64", "16 per element"],
    ["lights[0].colour", "32", "12", "", "4 after"],
    ["lights[0].turn", "48", "32", "16 per column", "4 per column"],
    ["rest", "64032", "unbounded", "4", ""],
  ]);
  const turns = layout.picture.fields.filter(({ row }) => row === 3).map(({ offset }) => offset);
  expect(turns).toEqual([48, 64, 112, 128, 63984, 64000]);
});

test("a set or binding is shown only if it is stated, even through a group", () => {
  const place = (notes) => {
    const { tables, layouts } = bindings(assemble(buffer(notes, "%Data = OpTypeStruct %uint")));
    return [...tables[0].rows[0].slice(0, 2), layouts[0].detail.split(" · ")[0]];
  };
  expect(place("")).toEqual(["not given", "not given", "no set, no binding"]);
  expect(place("OpDecorate %data Binding 0")).toEqual(["not given", "0", "no set, binding 0"]);
  const grouped = "OpDecorate %g DescriptorSet 3  %g = OpDecorationGroup  OpGroupDecorate %g %data";
  expect(place(grouped)).toEqual(["3", "not given", "set 3, no binding"]);
});

const AT_0 = "OpMemberDecorate %Data 0 Offset 0";
test.each([
  ["an offset", "", "%uint", ["not given", "4", ""]],
  ["an array stride", AT_0, "%array", ["0", "not given", "not given"]],
  ["a matrix stride", `${AT_0} OpMemberDecorate %Data 0 RowMajor`, "%mat", ["0", "not given", "not given"]],
  ["an order", `${AT_0} OpMemberDecorate %Data 0 MatrixStride 16`, "%mat", ["0", "not given", "16, order not given"]],
  ["the size of a bool", AT_0, "%bool", ["0", "not given", ""]],
  ["an inner offset", AT_0, "%Inner", ["0", "not given", ""]],
])("nothing is made up where the module lacks %s", (_, notes, type, expected) => {
  const types = "%bool = OpTypeBool  %array = OpTypeArray %uint %many  %Inner = OpTypeStruct %uint";
  const layout = first(notes, `${types}  %Data = OpTypeStruct ${type}`);
  expect(cells(layout)[0].slice(1)).toEqual([...expected, ""]);
  expect(layout.picture).toBeUndefined();
  expect(layout.detail).toContain("size not given");
});

test("the pages of a long block hold each member once, and a cycle of pointers gives each layout once", () => {
  const words = assemble(LINKED);
  const [{ id, pageCount }] = bindings(words).layouts;
  const pages = Array.from({ length: pageCount }, (_, page) => blockLayout(words, id, page));
  const offsets = Array.from({ length: 1001 }, (_, i) => 8 * i);
  expect(pages.flatMap(({ rows }) => rows.map(({ offset }) => Number(offset)))).toEqual(offsets);
  expect(pages.flatMap(({ picture }) => picture.fields.map(({ offset }) => offset))).toEqual(offsets);
  expect(pages[3].picture.start).toBe(2400);

  const short = LINKED.replace(/%Data = .*/, "%Data = OpTypeStruct %toA");
  const [data, a, b, ...others] = bindings(assemble(short)).layouts;
  expect([a.title, b.title, others]).toEqual(["A", "B", []]);
  expect([data, a, b].flatMap(({ rows }) => rows.flatMap((it) => it.leadsTo ?? []))).toEqual([a.id, b.id, a.id, b.id]);
});

test("an address that comes as an integer has its layout too", () => {
  const types = `%Data = OpTypeStruct %uint  %ulong = OpTypeInt 64 0  %address = OpConstant %ulong 64
    %toVec = OpTypePointer PhysicalStorageBuffer %vec3`;
  const { layouts } = bindings(assemble(buffer("", types, "%p = OpConvertUToPtr %toVec %address")));
  expect([layouts[1].title, layouts[1].detail]).toEqual(["f32x3", "behind a device address · 12 bytes"]);
});

test("structs that double at each of 5,000 levels are folded, and what is folded can be opened", () => {
  const levels = Array.from({ length: 5000 }, (_, i) => `%s${i + 1} = OpTypeStruct %s${i} %s${i}`).join("\n");
  const words = assemble(buffer("", `%s0 = OpTypeStruct %uint ${levels} %Data = OpTypeStruct %s5000`));
  const [{ id }] = bindings(words).layouts;
  const last = blockLayout(words, id, Infinity);
  expect(last.rows.at(-1).row).toBe(last.rowCount - 1);
  expect(blockLayout(words, last.rows.at(-1).leadsTo, 0).detail).toContain("part of a larger block");
});
