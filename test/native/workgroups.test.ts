// Random workgroups, with barriers, atomics, images and the like, on lavapipe before and after each transformation.
import { expect, test } from "vitest";
import { validate } from "../../src/index.js";
import { optimize } from "../../src/optimize/optimize.js";
import { trip } from "../support/ir-checks.js";
import { LAVAPIPE_FEATURES } from "../support/random-features.js";
import { KERNEL_ENV } from "../support/random-kernel.js";
import { randomWorkgroup, someFeatures } from "../support/random-workgroup.js";
import { expectValid } from "../support/reference-tools.js";
import { useNewerLavapipe } from "../support/vulkan-device.js";
import { run } from "../support/vulkan.js";

// Debian's aborts on some of these kernels, such as one that broadcasts a float in a subgroup.
useNewerLavapipe();

const FIRST = Number(process.env.FIRST_WORKGROUP ?? 0);
const COUNT = Number(process.env.WORKGROUPS ?? 100);

const versionsOf = (words: Uint32Array) => ({
  input: words,
  "round trip": trip(words),
  "-O": optimize(words, { preset: "performance" }),
  "-Os": optimize(words, { preset: "size" }),
});

test.each(Array.from({ length: COUNT }, (_, i) => FIRST + i))("seed %i leaves the same buffers and images", (seed) => {
  const { words, bindings } = randomWorkgroup(seed, someFeatures(seed, LAVAPIPE_FEATURES));
  const versions = versionsOf(words);
  expectValid(Object.values(versions), KERNEL_ENV);
  let expected;
  for (const [name, version] of Object.entries(versions)) {
    expect(validate(version, { env: KERNEL_ENV }), name).toEqual([]);
    const results = run(version, { buffers: bindings });
    expect(results, name).toEqual((expected ??= results));
  }
  expect(expected).not.toEqual(bindings.map(({ data }) => data));
});

test("spirv-val accepts the float modes that lavapipe cannot run", () => {
  const kernels = Array.from({ length: 20 }, (_, seed) =>
    randomWorkgroup(seed, [...someFeatures(seed), "rareFloatModes"]),
  );
  expectValid(
    kernels.flatMap(({ words }) => Object.values(versionsOf(words))),
    KERNEL_ENV,
  );
});
