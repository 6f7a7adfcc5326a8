import { expect, test } from "vitest";
import {
  assemble,
  keepEntryPoint,
  rebind,
  renameEntryPoint,
  shiftBindings,
  specialize,
  strip,
} from "../../src/index.js";
import { readCase } from "../support/cases.js";
import { binary, bytesOf, done, sandbox } from "./sandbox.js";

test("edit runs its edits in order, in place", () => {
  const { spirts, read } = sandbox({ "a.spv": binary });
  expect(spirts("edit a.spv --rebind 0:0=3:9 --rename-entry-point main=go --strip -o a.spv")).toEqual(done());
  const moved = rebind(binary, ({ binding }) => (binding === 0 ? { set: 3, binding: 9 } : undefined));
  expect(read("a.spv")).toEqual(bytesOf(strip(renameEntryPoint(moved, "main", "go"))));
});

test.each([
  ["", 2, /name an edit/],
  ["--rebind x=1", 2, /cannot take "x=1"/],
  ["--rebind nothing=1:1", 1, /no descriptor "nothing"/],
  ["--specialize nothing=1", 1, /no specialization constant "nothing"/],
])("edit %s fails and writes nothing", (flags, status, message) => {
  const { spirts, list } = sandbox({ "a.spv": binary });
  expect(spirts(`edit a.spv ${flags} -o b.spv`)).toMatchObject({ status, stderr: expect.stringMatching(message) });
  expect(list()).toEqual(["a.spv"]);
});

const overlap = bytesOf(readCase("edit-specialize-overlap.spvasm").words);

test.each([
  ["--specialize N=1", (words) => specialize(words, { N: 1 })],
  ["--set-default N=1", (words) => specialize(words, { N: 1 }, { freeze: "none" })],
  ["--rebind 0:7=1:1", (words) => rebind(words, () => ({ set: 1, binding: 1 }))],
  ["--rename-entry-point go=run", (words) => renameEntryPoint(words, "go", "run")],
  ["--keep-entry-point go", (words) => keepEntryPoint(words, "go")],
])("a batch with %s needs the name in just one file", (flags, edit) => {
  const named = renameEntryPoint(shiftBindings(overlap, { "storage-buffer": 7 }), "main", "go");
  const { spirts, read } = sandbox({ "in/a.spv": binary, "in/b.spv": bytesOf(named), "in/c.spv": binary });
  expect(spirts(`edit in ${flags} --out-dir out -j 2`)).toEqual(done());
  expect(read("out/a.spv")).toEqual(read("in/a.spv"));
  expect(read("out/b.spv")).toEqual(bytesOf(edit(named)));
});

test("a batch writes nothing if no file has one of the names", () => {
  const { spirts, list } = sandbox({ "a.spv": binary, "b.spv": overlap });
  const stderr = expect.stringMatching(/^[^\n]*in every file, there is no specialization constant "M"[^\n]*\n$/);
  expect(spirts("edit a.spv b.spv --specialize N=1,M=2 --out-dir out")).toMatchObject({ status: 1, stderr });
  expect(list()).toEqual(["a.spv", "b.spv"]);
});

test.each([
  "edit a.spv --specialize N=5",
  "edit a.spv --set-default N=5",
  "opt a.spv --set-spec-const-default-value 0:5",
  "opt a.spv --set-spec-const-default-value 0:5 --freeze-spec-const -O",
])("%s refuses an array that runs into the next member", (command) => {
  const { spirts, list } = sandbox({ "a.spv": overlap });
  expect(spirts(`${command} -o b.spv`)).toMatchObject({ status: 1, stderr: expect.stringContaining("[edit/value]") });
  expect(list()).toEqual(["a.spv"]);
  expect(spirts(`${command.replace("5", "1")} -o b.spv`)).toEqual(done());
});

test("--sampler-offset places the samplers", () => {
  const words = assemble(`OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450
    OpDecorate %v DescriptorSet 0 OpDecorate %v Binding 2
    %float = OpTypeFloat 32 %image = OpTypeImage %float 2D 0 0 0 1 Unknown %both = OpTypeSampledImage %image
    %pointer = OpTypePointer UniformConstant %both %v = OpVariable %pointer UniformConstant`);
  const { spirts } = sandbox({ "a.spv": bytesOf(words) });
  expect(spirts("edit a.spv --split-samplers --sampler-offset 16 -o b.spv").stderr).toContain("sampler at 0:18");
  expect(spirts("edit a.spv --split-samplers --sampler-offset 0 -o b.spv").stderr).toContain("edit/binding-clash");
});
