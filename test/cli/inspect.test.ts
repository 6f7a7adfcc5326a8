import { expect, test } from "vitest";
import { binary, sandbox } from "./sandbox.js";

test("inspect embeds a file or standard input, and keeps its input", () => {
  const { spirts } = sandbox({ "a.spv": binary });
  const base64 = Buffer.from(binary).toString("base64");
  expect(spirts("inspect a.spv -o a.spv")).toMatchObject({ status: 2, stderr: expect.stringMatching(/overwrite/) });
  const embedded = (run) => JSON.parse(/<script id="module"[^>]*>([^<]*)/.exec(run.stdout)[1]);
  expect(embedded(spirts("inspect a.spv -o -"))).toEqual({ name: "a.spv", base64 });
  expect(embedded(spirts("inspect - -o - --target-env vulkan1.1", binary))).toEqual({
    name: "stdin",
    base64,
    env: "vulkan1.1",
  });
});

test.each([
  ["inspect missing.spv --no-open", 1, /cannot read/],
  ["inspect a.spv a.spv --no-open", 2, /one file/],
  ["inspect -o page.html", 2, /name a file/],
])("'%s' is refused", (line, status, message) => {
  expect(sandbox({ "a.spv": binary }).spirts(line)).toMatchObject({ status, stderr: expect.stringMatching(message) });
});
