// Every feature of the library: how to run it on a module, and what it must achieve. A new feature adds a row.
import type * as Ir from "../src/entries/ir.js";
import type * as Library from "../src/index.js";
import type * as Wgsl from "../src/wgsl/index.js";

export type Spirts = typeof Library & { ir: typeof Ir; wgsl: typeof Wgsl };
export type Peer = "rspirv" | "spirt" | "naga" | "SPIRV-Tools" | "SPIRV-Cross";

/** How many times as fast as the Khronos programs a fresh command must be, on a project's shaders. */
export const COLD_SPEEDUP = 1.2;

/** How many times as long ten times the input may take. */
export const MAX_GROWTH = 15;

export interface Feature {
  /** Whose driver in peers/ has a job of the same name. */
  readonly peer?: Peer;
  /** How many times as fast as the peer it must be. Default: 1. */
  readonly speedup?: number;
  /** Another feature, and how many times that one's time it may take. */
  readonly within?: readonly [feature: string, times: number];
  /** How many times its input's size it may need at the peak. */
  readonly peak?: number;
  /** How many times its input's size its result may hold. */
  readonly holds?: number;
  /** Whether it takes a second module. */
  readonly isPaired?: boolean;
  /** Whether the module gives it something to do. Default: every module does. */
  appliesTo?(spirts: Spirts, words: Uint32Array): boolean;
  /** Makes the input ready, off the clock, and returns the work to time, which can be repeated. */
  prepare(spirts: Spirts, words: Uint32Array, partner?: Uint32Array): () => unknown;
}

/** For work that starts from something made of the words. */
const from =
  <T>(make: (spirts: Spirts, words: Uint32Array) => T, work: (spirts: Spirts, input: T) => unknown) =>
  (spirts: Spirts, words: Uint32Array) => {
    const input = make(spirts, words);
    return () => work(spirts, input);
  };
const onWords = (work: (spirts: Spirts, words: Uint32Array) => unknown) => from((_, words) => words, work);

const parsed = (spirts: Spirts, words: Uint32Array) => spirts.parse(words);
const lowered = ({ ir }: Spirts, words: Uint32Array) => ir.lower(words);
const reflected = (spirts: Spirts, words: Uint32Array) => spirts.reflect(words);
const hasBindings = (spirts: Spirts, words: Uint32Array) => spirts.reflect(words).bindings.length > 0;
const has = (op: keyof typeof Library.Op) => (spirts: Spirts, words: Uint32Array) =>
  spirts.parse(words).typesGlobalValues.some(({ opcode }) => opcode === spirts.Op[op]);

/** Reading a character makes V8 flatten the string, should it be a rope. */
const flat = (text: string): number => text.charCodeAt(0);

/** Lowers, runs the passes and writes the result. */
export function throughIr({ ir }: Spirts, words: Uint32Array, passes?: Ir.PassStep[]): Uint32Array {
  const program = ir.lower(words);
  if (passes) new ir.PassManager(passes).run(program);
  return ir.liftToWords(program);
}

function countIdOperands(module: Library.Module): number {
  let count = 0;
  for (const { operands } of module.allInstructions()) for (const { kind } of operands) if (kind === "IdRef") count++;
  return count;
}

/** Sets the operands of each instruction that has a result type, so that it is encoded anew. */
function editEveryValue(module: Library.Module): Uint32Array {
  for (const it of module.allInstructions()) if (it.resultType) it.operands = [...it.operands];
  return module.assemble();
}

export const FEATURES: Record<string, Feature> = {
  parse: { peer: "rspirv", speedup: 2, holds: 6, prepare: onWords(parsed) },
  roundtrip: { peer: "rspirv", speedup: 2, prepare: onWords((s, words) => s.parse(words).assemble()) },
  stream: { peer: "rspirv", prepare: onWords((s, words) => s.readInstructions(words, () => true)) },
  // rspirv makes its operands while it parses, so both sides start from words.
  operands: { peer: "rspirv", speedup: 2, prepare: onWords((s, words) => countIdOperands(s.parse(words))) },
  edit: { peer: "rspirv", speedup: 2, prepare: onWords((s, words) => editEveryValue(s.parse(words))) },
  replaceUses: { peer: "rspirv", prepare: from(parsed, (_, module) => module.replaceUses(1, 1)) },
  clone: { peer: "rspirv", prepare: from(parsed, (_, module) => module.clone()) },
  dis: { peer: "SPIRV-Tools", speedup: 5, prepare: onWords((s, words) => flat(s.disassemble(words))) },
  as: {
    peer: "SPIRV-Tools",
    speedup: 4,
    prepare: from(
      (s, words) => s.disassemble(words),
      (s, text) => s.assemble(text),
    ),
  },
  val: {
    peer: "SPIRV-Tools",
    speedup: 7,
    peak: 8,
    prepare: onWords((s, words) => s.validate(words, { scalarBlockLayout: true })),
  },
  cfg: { prepare: onWords(({ ir }, words) => flat(ir.cfgToDot(words))) },
  lower: { peer: "spirt", holds: 20, prepare: onWords(lowered) },
  ir: { peer: "spirt", speedup: 3, prepare: onWords(throughIr) },
  verify: { prepare: from(lowered, ({ ir }, program) => ir.verify(program)) },
  print: { peer: "spirt", prepare: from(lowered, ({ ir }, program) => flat(ir.print(program))) },
  opt: {
    peer: "SPIRV-Tools",
    speedup: 8,
    peak: 40,
    prepare: onWords((s, words) => s.optimize(words, { validate: false })),
  },
  legalize: { within: ["ir", 2], prepare: onWords((s, words) => throughIr(s, words, s.ir.legalizePointers())) },
  // The steps that `legalize` takes only where a pointer is illegal.
  pointers: {
    peer: "spirt",
    speedup: 2,
    prepare: onWords((s, words) => throughIr(s, words, [s.ir.lowerPointers, s.ir.inferPointerUses, s.ir.liftPointers])),
  },
  link: {
    peer: "SPIRV-Tools",
    speedup: 3,
    peak: 30,
    isPaired: true,
    prepare: (s, words, partner) => () => s.link(partner ? [words, partner] : [words], { allowPartialLinkage: true }),
  },
  reflect: { peer: "SPIRV-Cross", speedup: 2, peak: 10, prepare: onWords(reflected) },
  generateCode: { appliesTo: hasBindings, prepare: from(reflected, (s, it) => flat(s.generateCode(it))) },
  pipelineLayout: { appliesTo: hasBindings, prepare: from(reflected, (s, it) => s.pipelineLayout([it])) },
  bindGroupLayouts: { appliesTo: hasBindings, prepare: from(reflected, (s, it) => s.bindGroupLayouts([it])) },
  strip: { peer: "SPIRV-Tools", within: ["roundtrip", 2], peak: 10, prepare: onWords((s, words) => s.strip(words)) },
  rebind: {
    within: ["roundtrip", 2],
    peak: 10,
    appliesTo: hasBindings,
    prepare: onWords((s, words) => s.rebind(words, ({ set, binding }) => ({ set: set + 1, binding }))),
  },
  specialize: {
    peer: "SPIRV-Tools",
    speedup: 2,
    appliesTo: has("SpecConstant"),
    prepare: onWords((s, words) => s.specialize(words, {}, { freeze: "all" })),
  },
  splitSamplers: {
    peer: "SPIRV-Tools",
    speedup: 2,
    appliesTo: has("TypeSampledImage"),
    prepare: onWords((s, words) => s.splitSamplers(words)),
  },
  keepEntryPoint: {
    appliesTo: (s, words) => s.parse(words).entryPoints.length > 0,
    prepare(s, words) {
      const [{ name, stage }] = s.reflect(words).entryPoints;
      return () => s.keepEntryPoint(words, name, { stage });
    },
  },
  wgsl: { peer: "naga", speedup: 1.5, prepare: onWords(({ wgsl }, words) => flat(wgsl.toWgsl(words).code)) },
  minifiedWgsl: { prepare: onWords(({ wgsl }, words) => flat(wgsl.toWgsl(words, { minify: true }).code)) },
  // A trip through the IR gives other ids, and moves some instructions.
  diff: {
    prepare(s, words) {
      const other = throughIr(s, words);
      return () => flat(s.diffText(s.diff(words, other)));
    },
  },
};
