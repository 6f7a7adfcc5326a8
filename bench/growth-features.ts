// The rows of features.ts, and the options that take other paths through the code.
import type * as Build from "../src/builder/index.js";
import { FEATURES, type Feature, type Spirts } from "./features.js";
import { BUILDER_SHAPES } from "./growth-builder.js";

export type Built = Spirts & typeof Build;

/** Returns the work to measure, or nothing if the input gives none. */
type Prepare<T> = (built: Built, input: T) => (() => unknown) | undefined;

const ofOne =
  ({ appliesTo, prepare }: Feature): Prepare<Uint32Array[]> =>
  (s, [words, ...others]) =>
    others.length === 0 && (appliesTo?.(s, words) ?? true) ? prepare(s, words) : undefined;

const onWords = (work: (spirts: Spirts, words: Uint32Array) => unknown) =>
  ofOne({ prepare: (s, words) => () => work(s, words) });

const EVERY_OPTION = { nestedIndent: true, reorderBlocks: true, offsets: true, comment: true, color: true };

export const GROWTH_FEATURES: Record<string, Prepare<never>> = {
  ...Object.fromEntries(Object.entries(FEATURES).map(([name, feature]) => [name, ofOne(feature)])),
  "dis:options": onWords((s, words) => s.disassembleBytes(words, EVERY_OPTION)),
  "print:html": ofOne({
    prepare: ({ ir }, words) =>
      (
        (program) => () =>
          ir.print(program, { html: true })
      )(ir.lower(words)),
  }),
  "diff:optimized": ofOne({
    prepare: (s, words) =>
      (
        (other) => () =>
          s.diff(words, other)
      )(s.optimize(words)),
  }),
  "val:vulkan": onWords((s, words) => {
    const isShader = words[6] === s.Capability.Shader;
    const [first] = s.validate(words, isShader ? { env: "vulkan1.2" } : {});
    if (first) throw new Error(first.message);
  }),
  "opt:size": onWords((s, words) => s.optimize(words, { preset: "size", validate: false })),
  "opt:hlsl": onWords((s, words) => s.optimize(words, { preset: "legalize-hlsl", validate: false })),
  link: (s, modules: Uint32Array[]) => () => s.link(modules),
  build:
    ({ Builder }, { builder, n }: { builder: string; n: number }) =>
    () => {
      const b = new Builder({ env: "vulkan1.2" });
      BUILDER_SHAPES[builder].build(b, n);
      return b.assemble();
    },
};
