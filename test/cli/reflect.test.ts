import { expect, it } from "vitest";
import { generateCode, reflect } from "../../src/index.js";
import { blockStage, bound } from "../support/stage-samples.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

const camera = bound("Uniform", "block", 0);
const vertex = bytesOf(blockStage("Vertex", { camera }));
const files = {
  "v.spv": vertex,
  "f.spv": bytesOf(blockStage("Fragment", { camera, uv: ["Input", "vec2", "Location 0"] })),
};

it("prints tables, JSON and TypeScript", () => {
  const { spirts } = sandbox(files);
  expect(spirts("reflect v.spv").stdout).toMatch(/0 +0 +camera +uniform-buffer +1 +Camera/);
  expect(JSON.parse(spirts("reflect --json v.spv").stdout)).toEqual(reflect(vertex));
  expect(spirts("reflect --ts v.spv")).toEqual(done(generateCode(reflect(vertex))));
  expect(spirts("reflect --ts --json v.spv").status).toBe(2);
});

it("merges several files, and fails if they do not fit", () => {
  const { status, stdout, stderr } = sandbox(files).spirts("reflect v.spv f.spv");
  expect(stdout).toMatch(/camera +uniform-buffer +1 +Vertex, Fragment/);
  expect(stderr).toMatch(/"uv".*pipeline\/missing-output/);
  expect(status).toBe(1);
});
