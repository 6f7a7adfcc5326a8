import { expect, test } from "vitest";
import { assemble, reflect, specialize } from "../../src/index.js";
import { lift, lower, PassManager, setSpecConstantDefaults } from "../../src/entries/ir.js";
import { shader } from "../support/validate.js";

const words = assemble(
  shader({
    annotations: `OpName %n "n" OpName %x "x" OpName %on "on" OpDecorate %n SpecId 0 OpDecorate %x SpecId 1
      OpDecorate %on SpecId 2 OpDecorate %list DescriptorSet 0 OpDecorate %list Binding 0`,
    globals: `%n = OpSpecConstant %u32 1 %x = OpSpecConstant %f32 1 %on = OpSpecConstantTrue %bool
      %sampler = OpTypeSampler %array = OpTypeArray %sampler %n %pointer = OpTypePointer UniformConstant %array
      %list = OpVariable %pointer UniformConstant`,
  }),
);

function withDefaults(values) {
  const program = lower(words);
  new PassManager([setSpecConstantDefaults(values)]).run(program);
  return lift(program).assemble();
}

const readers = [
  (values) => reflect(words, { specialization: values }),
  (values) => reflect(specialize(words, values)),
  (values) => reflect(withDefaults(values)),
];

test.each([
  [{ n: "010" }, 8],
  [{ n: "0x10" }, 16],
  [{ 0: "+3" }, 3],
  [{ n: 5n, 0: "5" }, 5],
  [{ x: "0x1p+4", on: "false" }, 1],
  [{ x: "-Infinity", on: 0 }, 1],
])("%o is read alike everywhere", (values, count) => {
  for (const read of readers) expect(read(values).bindings[0].count).toBe(count);
});

test.each([
  ...["09", "", " 1", "1e3", 1.5, -1, 2 ** 32, true, null].map((n) => ({ n })),
  ...["0x10", "one", "1e40", 1e40, true].map((x) => ({ x })),
  { on: 2 },
  { n: 1, 0: 2 },
])("%o is refused alike everywhere", (values) => {
  for (const read of readers)
    expect(() => read(values)).toThrow(expect.objectContaining({ code: "optimize/spec-constant-value" }));
});
