import { expect, it } from "vitest";
import { assemble, disassemble } from "../../src/index.js";
import { CHOSEN_AT_RUN_TIME } from "../support/hlsl.js";
import { GROWS_WHEN_WRITTEN } from "../support/growing.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

it("--legalize-hlsl fails with the cause, and writes nothing", () => {
  const { spirts, read } = sandbox({ "a.spv": bytesOf(assemble(CHOSEN_AT_RUN_TIME, { env: "vulkan1.1" })) });
  expect(spirts("opt --legalize-hlsl a.spv -o b.spv")).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('"local"'),
  });
  expect(() => read("b.spv")).toThrow();
});

it("-Os adds no word, and leaves other flags their effect", () => {
  const input = bytesOf(assemble(GROWS_WHEN_WRITTEN));
  const { spirts, read } = sandbox({ "a.spv": input });
  for (const flags of ["-Os", "--preset size", "-Os --compact-ids"]) {
    expect(spirts(`opt ${flags} a.spv -o b.spv`)).toEqual(done());
    expect(read("b.spv").length).toBeLessThanOrEqual(input.length);
  }
  expect(spirts("opt -Os --strip-debug a.spv -o b.spv")).toEqual(done());
  expect(disassemble(read("b.spv"))).not.toContain("OpName");
});
