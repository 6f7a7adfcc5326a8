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
