// Optimizing and comparing.
import { HeaderWord } from "../../src/binary/input.js";
import { diff, type DiffRow } from "../../src/diff/diff.js";
import { lower } from "../../src/ir/lower.js";
import { isDeclaration } from "../../src/ir/nodes.js";
import { PassManager, type PassStatistics } from "../../src/ir/pass-manager.js";
import { compare, snapshot } from "../../src/ir/print/index.js";
import { pipelineFor, type Preset } from "../../src/optimize/pipelines.js";
import { runStages } from "../../src/optimize/stages.js";
import type { EnvName } from "../../src/spec/env.js";
import { endOf, opcodeOf } from "../../src/spec/first-word.js";
import { Op } from "../../src/spec/generated/enums.js";
import { requireValid } from "../../src/validate/require-valid.js";
import { remember, verdict } from "./remember.js";

export interface Measures {
  bytes: number;
  instructions: number;
  functions: number;
  blocks: number;
}

export interface Optimized {
  words: Uint32Array;
  before: Measures;
  after: Measures;
  passes: [string, PassStatistics][];
  /** The input's functions that have a body. */
  functions: [index: number, name: string][];
}

function measure(words: Uint32Array): Measures {
  const measures = { bytes: words.byteLength, instructions: 0, functions: 0, blocks: 0 };
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    const opcode: Op = opcodeOf(words[at]);
    measures.instructions++;
    if (opcode === Op.Function) measures.functions++;
    if (opcode === Op.Label) measures.blocks++;
  }
  return measures;
}

function optimize(input: Uint32Array, env: EnvName, preset: Preset): Optimized {
  if (verdict(input, env).length > 0) requireValid(input, { env });
  let functions: Optimized["functions"] = [];
  let passes: Optimized["passes"] = [];
  const words = runStages(input, [preset], { env, validate: false }, (steps, program) => {
    functions = program.functions.flatMap<[number, string]>((fn, i) =>
      isDeclaration(fn) ? [] : [[i, fn.name || `function ${i + 1}`]],
    );
    const manager = new PassManager(steps);
    manager.run(program);
    if (passes.length === 0) passes = [...manager.statistics];
  });
  return { words, before: measure(input), after: measure(words), passes, functions };
}

const optimized = (words: Uint32Array, env: EnvName, preset: Preset): Optimized =>
  remember(words, `optimized ${env} ${preset}`, () => optimize(words, env, preset));

/** A page with a column for each pass that changed the function at `index`, or with -1 the whole program. */
function passByPass(words: Uint32Array, preset: Preset, index: number, theme: "light" | "dark"): string {
  const program = lower(words);
  const fn = index < 0 ? undefined : program.functions[index];
  const take = (title: string) => snapshot(fn ?? program, title, { show: "item", locations: false });
  const snapshots = [take("input")];
  let last = compare(snapshots);
  new PassManager(pipelineFor(preset), {
    afterEach(_, name, changes) {
      if (changes === 0 || (fn && !program.functions.includes(fn))) return;
      const next = take(name);
      const text = compare([{ ...next, title: "input" }]);
      if (text !== last) snapshots.push(next);
      last = text;
    },
  }).run(program);
  return compare(snapshots, { html: true, theme, context: snapshots.length > 1 ? 3 : Infinity });
}

const differences = (a: Uint32Array, b: Uint32Array): DiffRow[] => diff(a, b, { indent: false }).rows;

export const transforms = { optimized, passByPass, differences };
