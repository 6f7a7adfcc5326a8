// What is measured. A new feature adds a row to one of these tables.
import type * as Library from "../src/index.js";
import type * as Ir from "../src/passes/index.js";

export type Spirts = typeof Library & { ir: typeof Ir };

export interface Sample {
  readonly path: string;
  readonly words: Uint32Array;
}

/** Each peer's driver, from peers/. */
export const DRIVERS = { rspirv: "peer-rust", spirt: "peer-rust", "SPIRV-Tools": "peer-spirv-tools" } as const;

export interface LibraryJob {
  readonly peer: keyof typeof DRIVERS;
  /** Makes the input ready, off the clock, and returns the work to time. */
  prepare(spirts: Spirts, words: Uint32Array): () => unknown;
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
