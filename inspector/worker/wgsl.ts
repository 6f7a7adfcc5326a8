// Translates a module for the WGSL tab, and finds the instructions behind a line of the result.
import { HeaderWord } from "../../src/binary/input.js";
import { Walker } from "../../src/binary/walker.js";
import { SpirvError } from "../../src/error.js";
import type { EnvName } from "../../src/spec/env.js";
import { endOf, opcodeOf } from "../../src/spec/first-word.js";
import { Op } from "../../src/spec/generated/enums.js";
import { OperandKind } from "../../src/spec/generated/kinds.js";
import { printable } from "../../src/text/printable.js";
import { resultOffset } from "../../src/text/result-offset.js";
import type { WgslOptions } from "../../src/wgsl/options.js";
import type { Origin } from "../../src/wgsl/origins.js";
import { WgslError } from "../../src/wgsl/refusal.js";
import type { WgslShader } from "../../src/wgsl/result.js";
import { toWgsl } from "../../src/wgsl/to-wgsl.js";
import { lastAtMost } from "../editor/sorted.js";
import { editor } from "./editor.js";
import { remember, verdict } from "./remember.js";
import { summarize } from "./summary.js";

export type Switch = keyof Pick<WgslOptions, "flipY" | "dropPointSize" | "ignoreFloatControls">;
export type Choice = Pick<WgslOptions, Switch> & { entryPoint?: string };

export interface Instruction {
  wordOffset: number;
  text: string;
  /** Its file and line, if debug information gives them. */
  source?: string;
}

/** One thing that stands in the way, and each place where it does. */
export interface Hindrance {
  problem: string;
  advice?: string;
  instructions: Instruction[];
}

export type Outcome =
  | { kind: "translated"; shader: Omit<WgslShader, "sourceMap"> }
  | { kind: "invalid" | "refused"; hindrances: Hindrance[] };

export interface Translated {
  /** Entry points that share a name can only be chosen together. */
  names: string[];
  /** What was asked for, without an entry point that is not there. */
  choice: Choice;
  outcome: Outcome;
}

const MAX_TEXT = 300;
const MAX_INSTRUCTIONS = 200;
/** What a line only refers to by name, and never computes. */
const NAMED = new Set([Op.Function, Op.FunctionParameter, Op.Label, Op.Variable, Op.Phi]);

/** Gives the function that describes an instruction. Use it for all of them, since `remember` reads every word. */
function describer(words: Uint32Array): (wordOffset: number, origin?: Partial<Origin>) => Instruction {
  const { text, places } = remember(words, "assembly text", () => editor.assemblyText(words));
  return (wordOffset, { file = "", line } = {}) => {
    const index = lastAtMost(places.offsets, wordOffset);
    const whole = text.slice(places.positions[index], places.positions[index + 1]).trim();
    return {
      wordOffset,
      text: printable(whole.length > MAX_TEXT ? `${whole.slice(0, MAX_TEXT)}…` : whole),
      source: line === undefined ? undefined : printable(`${file.slice(-MAX_TEXT)}:${line}`),
    };
  };
}

function grouped(words: Uint32Array, found: readonly (Partial<Origin> & Omit<Hindrance, "instructions">)[]) {
  const describe = describer(words);
  const groups = new Map<string, Hindrance>();
  for (const it of found) {
    const { problem, advice, wordOffset } = it;
    const key = `${problem}\n${advice}`;
    if (!groups.has(key)) groups.set(key, { problem, advice, instructions: [] });
    if (wordOffset) groups.get(key)!.instructions.push(describe(wordOffset, it));
  }
  return [...groups.values()];
}

const translation = (words: Uint32Array, choice: Choice): WgslShader =>
  remember(words, `wgsl ${JSON.stringify(choice)}`, () => toWgsl(words, { ...choice, sourceMap: true }));

function outcomeOf(words: Uint32Array, env: EnvName, choice: Choice): Outcome {
  const errors = verdict(words, env).filter(({ severity }) => severity === "error");
  if (errors.length > 0) {
    const found = errors.map(({ message, hint, wordOffset }) => ({ problem: message, advice: hint, wordOffset }));
    return { kind: "invalid", hindrances: grouped(words, found) };
  }
  try {
    const shader = { ...translation(words, choice) };
    delete shader.sourceMap;
    return { kind: "translated", shader };
  } catch (error) {
    if (!(error instanceof SpirvError)) throw error;
    const found =
      error instanceof WgslError ? error.obstacles : [{ problem: error.message, wordOffset: error.wordOffset }];
    return { kind: "refused", hindrances: grouped(words, found) };
  }
}

export function wgsl(words: Uint32Array, env: EnvName, wanted: Choice): Translated {
  const names = [...new Set(summarize(words).entryPoints.map(({ name }) => name))];
  const choice = { ...wanted, entryPoint: names.find((name) => name === wanted.entryPoint) };
  return { names, choice, outcome: outcomeOf(words, env, choice) };
}

/** Gives the function that finds the instructions, in functions, that compute the operands of another. */
function operandFinder(words: Uint32Array): (wordOffset: number) => number[] {
  const { kinds } = new Walker().start(words).walkAll();
  const definitions = new Map<number, number>();
  let isInFunctions = false;
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at)) {
    const op: Op = opcodeOf(words[at]);
    isInFunctions ||= op === Op.Function;
    const result = resultOffset(kinds, at, endOf(words, at));
    if (isInFunctions && result && !NAMED.has(op)) definitions.set(words[result], at);
  }
  return (at) =>
    [...words.subarray(at, endOf(words, at))].flatMap((id, i) =>
      kinds[at + i] === OperandKind.IdRef ? (definitions.get(id) ?? []) : [],
    );
}

/**
 * The instruction that a line was written for, and those that compute its operands and have no line of their own, in
 * the module's order. The first line is 1.
 */
export function wgslInstructions(words: Uint32Array, choice: Choice, line: number): Instruction[] {
  const sourceMap = translation(words, choice).sourceMap!;
  const origin = sourceMap[line - 1];
  if (!origin) return [];
  const operandsOf = remember(words, "operands", () => operandFinder(words));
  const withLines = new Set(sourceMap.map((it) => it?.wordOffset));
  const found = new Set([origin.wordOffset]);
  // An `if` or a `switch` is written for its merge instruction, but the branch after that has the condition.
  if (origin.instruction === "OpSelectionMerge") found.add(endOf(words, origin.wordOffset));
  for (const at of found)
    for (const operand of operandsOf(at))
      if (!withLines.has(operand) && found.size < MAX_INSTRUCTIONS) found.add(operand);
  const describe = describer(words);
  return [...found].sort((a, b) => a - b).map((at) => describe(at, at === origin.wordOffset ? origin : undefined));
}

export const wgslApi = { wgsl, wgslInstructions };

export type WgslApi = typeof wgslApi;
