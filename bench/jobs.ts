// What is measured. A new feature adds a row to one of these tables.
import type * as Library from "../src/index.js";
import type * as Ir from "../src/passes/index.js";

export type Spirts = typeof Library & { ir: typeof Ir };

export interface Sample {
  readonly path: string;
  readonly words: Uint32Array;
  /** What it is linked with. */
  readonly partner?: Sample;
}

/** Each peer's driver, from peers/. */
export const DRIVERS = {
  rspirv: "peer-rust",
  spirt: "peer-rust",
  "SPIRV-Tools": "peer-spirv-tools",
  "SPIRV-Cross": "peer-spirv-cross",
} as const;

export interface LibraryJob {
  readonly peer: keyof typeof DRIVERS;
  /** What to measure on, if not the samples as they are. */
  arrange?(spirts: Spirts, samples: Sample[]): Sample[];
  /** Makes the input ready, off the clock, and returns the work to time. */
  prepare(spirts: Spirts, words: Uint32Array, partner?: Uint32Array): () => unknown;
}

/** Gives each module the next smaller one of its version and memory model that has other entry points, if any. */
function withPartners(spirts: Spirts, samples: Sample[]): Sample[] {
  const facts = samples.map(({ words }) => {
    const { entryPoints, memoryModel } = spirts.parse(words);
    const entries = entryPoints.map(({ operands: [model, , name] }) => `${String(model)} ${String(name)}`);
    return { dialect: `${words[1]} ${String(memoryModel)}`, entries };
  });
  return samples.map((sample, i) => {
    const { dialect, entries } = facts[i];
    let j = i - 1;
    while (j >= 0 && (facts[j].dialect !== dialect || facts[j].entries.some((it) => entries.includes(it)))) j--;
    return { ...sample, partner: samples[j] };
  });
}

/** Keyed by the drivers' names for the jobs. */
export const LIBRARY_JOBS: Record<string, LibraryJob> = {
  parse: { peer: "rspirv", prepare: (spirts, words) => () => spirts.parse(words) },
  roundtrip: { peer: "rspirv", prepare: (spirts, words) => () => spirts.parse(words).assemble() },
  // Reading a character makes V8 flatten the string, should it be a rope.
  dis: { peer: "SPIRV-Tools", prepare: (spirts, words) => () => spirts.disassemble(words).charCodeAt(0) },
  as: {
    peer: "SPIRV-Tools",
    prepare(spirts, words) {
      const text = spirts.disassemble(words);
      return () => spirts.assemble(text);
    },
  },
  val: { peer: "SPIRV-Tools", prepare: (spirts, words) => () => spirts.validate(words, { scalarBlockLayout: true }) },
  opt: { peer: "SPIRV-Tools", prepare: (spirts, words) => () => spirts.optimize(words, { validate: false }) },
  reflect: { peer: "SPIRV-Cross", prepare: (spirts, words) => () => spirts.reflect(words) },
  link: {
    peer: "SPIRV-Tools",
    arrange: withPartners,
    prepare: (spirts, words, partner) => () =>
      spirts.link(partner ? [words, partner] : [words], { allowPartialLinkage: true }),
  },
  ir: {
    peer: "spirt",
    prepare:
      ({ ir }, words) =>
      () =>
        ir.lift(ir.lower(words)).assemble(),
  },
};

export interface CommandJob {
  readonly twin: string;
  /** Whether it writes nothing, and so takes no output flag. */
  readonly onlyChecks?: boolean;
  /** The file that the command reads, made from a module. */
  input(spirts: Spirts, words: Uint32Array): { extension: string; data: Uint32Array | string };
}

/** Keyed by command. */
export const COMMAND_JOBS: Record<string, CommandJob> = {
  dis: { twin: "spirv-dis", input: (_, words) => ({ extension: ".spv", data: words }) },
  val: { twin: "spirv-val", onlyChecks: true, input: (_, words) => ({ extension: ".spv", data: words }) },
  as: { twin: "spirv-as", input: (spirts, words) => ({ extension: ".spvasm", data: spirts.disassemble(words) }) },
};
