import { existsSync, mkdirSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { big, binary, done, sandbox, text } from "./sandbox.js";

const tree = { "in/a.spv": binary, "in/deep/b.frag.spv": binary, "in/notes.txt": "", "[c].bin": binary };
const many = (count, data) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`in/${n}.spv`, data]));

test.each([
  ["in", ["a.spvasm", "deep", "deep/b.frag.spvasm"]],
  ["in/**/*.spv", ["a.spvasm", "deep", "deep/b.frag.spvasm"]],
  ["in/deep/*.{spv,bin} [c].bin", ["[c].bin.spvasm", "b.frag.spvasm"]],
  ["in/a.spv ./in/a.spv", ["a.spvasm"]],
])("finds the inputs of '%s'", (inputs, outputs) => {
  const box = sandbox(tree);
  expect(box.spirts(`dis ${inputs} --out-dir out/new`)).toEqual(done());
  expect(box.list("out/new")).toEqual(outputs);
  expect(box.read(`out/new/${outputs[0]}`).toString()).toBe(text);
});

test("follows links to folders, but not in a circle", () => {
  const box = sandbox({ "in/a.spv": binary, "other/b.spv": binary });
  symlinkSync("../other", box.path("in/link"));
  symlinkSync("../in", box.path("other/back"));
  expect(box.spirts("dis in --out-dir out")).toEqual(done());
  expect(box.list("out")).toEqual(["a.spvasm", "link", "link/b.spvasm"]);
});

test.each([1, 3])("goes on past bad inputs on %i threads", (jobs) => {
  const box = sandbox({ ...many(40, big), "in/1.spv": "text", "in/9.spv": "", "empty/notes.txt": "" });
  const { status, stderr } = box.spirts(`dis in missing.spv empty none/*.spv --out-dir out -j ${jobs}`);
  const subjects = stderr
    .trimEnd()
    .split("\n")
    .map((line) => line.split(":")[0]);
  expect(subjects.sort()).toEqual([
    "5 of 43 files failed",
    "empty",
    "in/1.spv",
    "in/9.spv",
    "missing.spv",
    "none/*.spv",
  ]);
  expect(status).toBe(1);
  expect(box.list("out")).toHaveLength(38);
  expect(new Set(box.list("out").map((name) => box.read(`out/${name}`).toString())).size).toBe(1);
});

test.each([
  ["one name", "x y", [], "would both be written"],
  ["a link between outputs", "x z", ["a.spvasm", "out/b.spvasm"], "would both be written"],
  ["a link between folders", "x w", [".", "out/sub"], "would both be written"],
  ["a link to an input", "x z", ["../z/b.spv", "out/a.spvasm"], "overwrite the input"],
])("refuses a clash through %s before it writes", (_, inputs, [target, link], message) => {
  const box = sandbox({ "x/a.spv": binary, "y/a.spv": binary, "z/b.spv": binary, "w/sub/a.spv": binary });
  mkdirSync(box.path("out"));
  if (link) symlinkSync(target, box.path(link));
  expect(box.spirts(`dis ${inputs} --out-dir out`)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(message),
  });
  expect(box.shell("find out -type f")).toEqual(done());
});

test("names that differ in case clash only where the file system says so", () => {
  const box = sandbox({ "x/a.spv": binary, "y/A.spv": binary });
  expect(box.spirts("dis x y --out-dir out").status).toBe(existsSync(box.path("X")) ? 2 : 0);
  expect(box.list().filter((name) => name.endsWith(".tmp"))).toEqual([]);
});
