import { expect, it } from "vitest";
import { assemble, optimize } from "../../src/index.js";
import { hopelessCases, pointerCases } from "../support/illegal-pointers.js";
import { shader } from "../support/validate.js";
import { bytesOf, done, sandbox } from "./sandbox.js";

const { words } = pointerCases.find(({ name }) => name === "a walk along a buffer")!;

it("takes invalid input, and gives what the library gives", () => {
  const { spirts, read } = sandbox({ "a.spv": bytesOf(words) });
  expect(spirts("opt --legalize-pointers a.spv -o b.spv")).toEqual(done());
  expect(read("b.spv")).toEqual(bytesOf(optimize(words, { preset: "legalize-pointers" })));
  expect(spirts("opt --legalize-pointers -O --validate-after-all a.spv -o c.spv")).toEqual(done());
});

it.each([
  ["pointers that it cannot legalize", hopelessCases[0].words, "", "pointer"],
  ["output that is invalid", assemble(shader({ annotations: "OpDecorate %u32 Block" })), "", "Block"],
  ["invalid input to an earlier pass", words, "-O", "OpPhi"],
])("refuses %s, and writes nothing", (_, input, before, cause) => {
  const { spirts, list } = sandbox({ "a.spv": bytesOf(input) });
  expect(spirts(`opt a.spv -o b.spv ${before} --legalize-pointers`.replace("  ", " "))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(cause),
  });
  expect(list()).toEqual(["a.spv"]);
});
