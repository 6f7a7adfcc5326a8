import { expect, test } from "vitest";
import { rebind, renameEntryPoint, strip } from "../../src/index.js";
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
