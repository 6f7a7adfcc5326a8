import { expect, test } from "vitest";
import { binary, done, sandbox } from "./sandbox.js";

const files = {
  "a.spv": binary,
  "a.spvasm": "%1 = OpTypeInt 32 0",
  "b.spvasm": "%7 = OpTypeInt 32 1",
  "bad.spv": binary.slice(0, 8),
};

test("diff prints nothing for equal modules", () => {
  expect(sandbox(files).spirts("diff --exit-code a.spv -", binary)).toEqual(done(""));
});

test("diff prints unified text", () => {
  const { spirts } = sandbox(files);
  expect(spirts("diff a.spvasm b.spvasm --no-header --no-indent --with-id-map")).toEqual(
    done("; %1 -> %7\n@@ -1,1 +1,1 @@\n-%1 = OpTypeInt 32 0\n+%1 = OpTypeInt 32 1\n"),
  );
  expect(spirts("diff a.spvasm b.spvasm --exit-code").status).toBe(1);
});

test("diff names a bad file, and refuses bad arguments", () => {
  const { spirts } = sandbox(files);
  expect(spirts("diff a.spv bad.spv").stderr).toMatch(/^bad\.spv.*binary\/truncated/);
  expect(["diff a.spv", "diff a.spv a.spv -U x"].map((line) => spirts(line).status)).toEqual([2, 2]);
});

test("diff pairs the files of two folders or globs", () => {
  const { spirts } = sandbox({
    ...{ "x/same.spv": binary, "x/gone.spv": binary, "x/deep/c.spv": files["a.spvasm"] },
    ...{ "y/same.spv": binary, "y/new.spv": binary, "y/deep/c.spv": files["b.spvasm"] },
  });
  const changed = "--- x/deep/c.spv\n+++ y/deep/c.spv\n@@ -1,1 +1,1 @@\n-%1 = OpTypeInt 32 0\n+%1 = OpTypeInt 32 1\n";
  expect(spirts("diff x y --no-header --no-indent")).toEqual(done(`${changed}only x/gone.spv\nonly y/new.spv\n`));
  expect(spirts("diff x/s*.spv y/s*.spv --exit-code")).toEqual(done());
  expect(["diff x y --exit-code", "diff x y/new.spv"].map((line) => spirts(line).status)).toEqual([1, 2]);
});
