// Optimizing and comparing.
import { HeaderWord } from "../../src/binary/input.js";
import { PassManager } from "../../src/ir/pass-manager.js";
import type { Preset } from "../../src/optimize/pipelines.js";
import { runStages } from "../../src/optimize/stages.js";
import type { EnvName } from "../../src/spec/env.js";
import { endOf, opcodeOf } from "../../src/spec/first-word.js";
import { Op } from "../../src/spec/generated/enums.js";
import { requireValid } from "../../src/validate/require-valid.js";
import type { PlacedRow } from "../difference/rows.js";
import { differences } from "./compare.js";
import { remember, verdict } from "./remember.js";
import { stepOf, trace, type Outline, type Trace } from "./trace.js";

export interface Measures {
  bytes: number;
  instructions: number;
  functions: number;
  blocks: number;
}

/** One run of a pass. */
export interface Step {
  name: string;
  changes: number;
  milliseconds: number;
}

export interface Optimized {
  words: Uint32Array;
  before: Measures;
  after: Measures;
  steps: Step[];
  /** Whether the steps made the module larger, so that `words` come from a plan that does less. */
  isFallback: boolean;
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
  const plans: Step[][] = [];
  const words = runStages(input, [preset], { env, validate: false }, (passes, program) => {
    const steps: Step[] = [];
    let last = performance.now();
    const afterEach = (_: unknown, name: string, changes: number): void => {
      const now = performance.now();
      steps.push({ name, changes, milliseconds: now - last });
      last = now;
    };
    new PassManager(passes, { afterEach }).run(program);
    plans.push(steps);
  });
  return { words, before: measure(input), after: measure(words), steps: plans[0], isFallback: plans.length > 1 };
}

const optimized = (words: Uint32Array, env: EnvName, preset: Preset): Optimized =>
  remember(words, `optimized ${env} ${preset}`, () => optimize(words, env, preset));

/** Only the latest trace is kept, as a module may have thousands of functions. */
let latest: { plan: object; trace: Trace } | undefined;

function traceOf(words: Uint32Array, preset: Preset, subject?: string): Trace {
  const plan = remember(words, `plan ${preset}`, () => ({}));
  if (latest?.plan !== plan || latest.trace.outline.subject !== subject)
    latest = { plan, trace: trace(words, preset, subject) };
  return latest.trace;
}

const passOutline = (words: Uint32Array, preset: Preset, subject?: string): Outline =>
  traceOf(words, preset, subject).outline;

const passDifference = (words: Uint32Array, preset: Preset, subject: string, step: number): PlacedRow[] =>
  stepOf(traceOf(words, preset, subject), step);

export const transforms = { optimized, passOutline, passDifference, differences };
