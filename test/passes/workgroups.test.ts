// What can be told of random workgroups without running them.
import { describe, expect, test } from "vitest";
import { disassemble, validate } from "../../src/index.js";
import { optimize } from "../../src/optimize/optimize.js";
import { ALL_FEATURES, WEBGPU_FEATURES, type Feature } from "../support/random-features.js";
import { KERNEL_ENV } from "../support/random-kernel.js";
import { randomWorkgroup, someFeatures } from "../support/random-workgroup.js";

const seeds = (count: number) => Array.from({ length: count }, (_, seed) => seed);
const textOf = (words: Uint32Array) => disassemble(words, { rawId: true, header: false, indent: false });

/** The barriers, atomics and volatile accesses of a kernel without branches, in the order in which they run. */
function effectsOf(words: Uint32Array): string[] {
  const text = textOf(words);
  const definitions = new Map([...text.matchAll(/^(%\d+) = (.*)/gm)].map(([, id, rest]) => [id, rest.split(" ")]));
  const constant = (id: string) => definitions.get(id)![2] ?? "0";
  const isVolatile = (id: string) => {
    const [op, , base] = definitions.get(id)!;
    return /AccessChain|CopyObject|Load/.test(op) ? isVolatile(base) : text.includes(`OpDecorate ${id} Volatile`);
  };
  const inFunction = (id: string): string[] => {
    const start = text.indexOf(`${id} = OpFunction `);
    const lines = text.slice(start, text.indexOf("OpFunctionEnd", start)).split("\n");
    return lines.flatMap((line) => {
      const parts = line.split(" ");
      const [op, ...operands] = parts[1] === "=" ? [parts[2], ...parts.slice(4)] : parts;
      if (op === "OpFunctionCall") return inFunction(operands[0]);
      if (op.endsWith("Barrier")) return [`${op} ${operands.map(constant).join(" ")}`];
      if (op.startsWith("OpAtomic")) return [`${op} ${operands.slice(1, 3).map(constant).join(" ")}`];
      if (op === "OpCopyMemory") return operands.some(isVolatile) ? [op] : [];
      if (op === "OpLoad" && definitions.get(parts[3])![0] === "OpTypeImage") return [];
      if (!/^Op(Load|Store|ImageRead|ImageWrite)$/.test(op)) return [];
      return operands.includes("Volatile") || isVolatile(operands[0]) ? [op] : [];
    });
  };
  return inFunction(/GLCompute (%\d+)/.exec(text)![1]);
}

describe.each(["performance", "size"] as const)("with the preset %s", (preset) => {
  test("random workgroups stay valid", () => {
    for (const seed of seeds(60)) {
      const { words } = randomWorkgroup(seed, someFeatures(seed));
      for (const it of [words, optimize(words, { preset })])
        expect(validate(it, { env: KERNEL_ENV }), `seed ${seed}`).toEqual([]);
    }
  });

  test("barriers, atomics and volatile accesses all stay, in their order", () => {
    const features = ALL_FEATURES.filter((it) => it !== "branches");
    const seen = new Set<string>();
    for (const seed of seeds(60)) {
      const { words } = randomWorkgroup(seed, features);
      const effects = effectsOf(words);
      expect(effectsOf(optimize(words, { preset })), `seed ${seed}`).toEqual(effects);
      for (const it of effects) seen.add(it.split(" ")[0].slice(2));
    }
    const kinds = ["ControlBarrier", "MemoryBarrier", "AtomicLoad", "Load", "Store", "ImageRead", "ImageWrite"];
    expect([...seen]).toEqual(expect.arrayContaining(kinds));
  });
});

describe("the generator", () => {
  const SIGNS: Record<Feature, RegExp> = {
    branches: /OpBranch/,
    calls: /OpFunctionCall/,
    barriers: /Barrier/,
    sharedMemory: /OpVariable \S+ Workgroup/,
    atomics: /OpAtomic(Load|Store)/,
    subgroups: /OpGroupNonUniform(Shuffle|Quad)/,
    storageImages: /R32ui/,
    textures: /OpImage(Sample|Fetch|Gather)/,
    matrices: /OpTypeMatrix/,
    rowMajor: /RowMajor/,
    halves: /OpTypeFloat 16/,
    coherent: /Coherent/,
    restrict: /Restrict/,
    relaxedPrecision: /RelaxedPrecision/,
    noWrap: /No\w+Wrap/,
    uniform: /OpDecorate \S+ Uniform/,
    narrowIntegers: /OpTypeInt (8|16)/,
    wideNumbers: /OpType(Int|Float) 64/,
    imageAtomics: /OpImageTexelPointer/,
    divergentSubgroups: /MaximallyReconverges/,
    aliased: /Aliased/,
    volatile: /Volatile/,
    invariant: /Invariant/,
    nonUniform: /OpDecorate \S+ NonUniform/,
    noContraction: /NoContraction/,
    floatModes: /SignedZeroInfNanPreserve|RoundingModeRTE/,
    rareFloatModes: /Denorm|RoundingModeRTZ/,
  };
  const shown = (count: number, features: readonly Feature[]) => {
    const texts = seeds(count).map((seed) => textOf(randomWorkgroup(seed, features).words));
    return ALL_FEATURES.filter((feature) => texts.some((text) => SIGNS[feature].test(text)));
  };

  test("uses just the features that are asked for", () => {
    expect(shown(40, ALL_FEATURES)).toEqual(ALL_FEATURES);
    expect(shown(40, WEBGPU_FEATURES)).toEqual(WEBGPU_FEATURES);
    expect(shown(20, [])).toEqual([]);
  });

  test("gives the same kernel and data for the same seed", () => {
    expect(randomWorkgroup(7, ALL_FEATURES)).toEqual(randomWorkgroup(7, ALL_FEATURES));
  });
});
