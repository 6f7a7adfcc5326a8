import { expect, it } from "vitest";
import { link } from "../../src/index.js";
import { shaderAndLibrary } from "../support/link-samples.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

const [shader, library] = shaderAndLibrary().map(bytesOf);
const files = { "a.spv": shader, "lib/b.spv": library };

it("links files, folders and standard input", () => {
  const { spirts, read } = sandbox(files);
  expect(spirts("link - lib --export square", shader)).toEqual(done());
  expect(read("out.spv")).toEqual(bytesOf(link([shader, library], { exports: ["square"] })));
});

it("tells each problem, and writes nothing", () => {
  const { spirts, list } = sandbox(files);
  const { status, stderr } = spirts("link a.spv a.spv");
  expect(status).toBe(1);
  expect(stderr).toMatch(/duplicate-entry-point.*\n.*"square" is imported by a.spv/);
  expect(spirts("link a.spv gone.spv").status).toBe(1);
  expect(list()).not.toContain("out.spv");
});

it("does not overwrite an input", () => {
  expect(sandbox(files).spirts("link a.spv lib -o a.spv").status).toBe(2);
});
