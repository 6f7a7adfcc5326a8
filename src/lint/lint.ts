// Warnings about a module that is valid, but whose results may be undefined.
import { HeaderWord, toWords, type Input } from "../binary/input.js";
import { wordPlace } from "../binary/place.js";
import { withScratch, type Scratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { lower } from "../ir/lower.js";
import { locationOf } from "../ir/source-location.js";
import { isVariable } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { opName } from "../spec/names.js";
import { printable } from "../text/printable.js";
import { InvalidModuleError, type Diagnostic } from "../validate/diagnostic.js";
import { Context } from "../validate/model/context.js";
import type { Inst } from "../validate/model/instructions.js";
import { readModel } from "../validate/model/read.js";
import { blamingInput } from "../validate/require-valid.js";
import { findDivergentDerivatives, isImplicitSample, takesDerivative } from "./derivatives.js";
import type { DivergentDerivative } from "./derivatives.js";

function hasDerivative(words: Uint32Array): boolean {
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at))
    if (takesDerivative(opcodeOf(words[at]))) return true;
  return false;
}

function hintFor(op: number): string {
  const move = "before that branch, and before any loop that it leaves";
  const advice = isImplicitSample(op)
    ? `sample ${move}; or take the gradients there and use textureGrad or SampleGrad; or give a level`
    : `compute it ${move}, and use the result here`;
  return `${advice}. If the branch discards, demote to a helper instead`;
}

/** The validator's reporter words them, so that names, instructions and source lines read as in its errors. */
function report(walker: Walker, scratch: Scratch, found: readonly DivergentDerivative[]): Diagnostic[] {
  const cx = new Context(walker, scratch, {});
  readModel(cx);
  const insts = new Map(Array.from(cx.insts(), (inst) => [inst.at, inst]));
  const instAt = (at: number): Inst => insts.get(at) ?? cx.noInst;
  for (const { node, branch, origin } of found) {
    // A construct has the place of its merge instruction, which the branch follows.
    const header = instAt(branch.wordOffset);
    const isMerge = header.op === Op.SelectionMerge || header.op === Op.LoopMerge;
    const at = isMerge ? endOf(walker.words, header.at) : branch.wordOffset;
    const line = locationOf(branch);
    const where = line ? `${printable(line.file)}:${line.line} (${wordPlace(at)})` : wordPlace(at);
    const source = instAt(origin.wordOffset);
    const value = isVariable(origin.op) || !source.exists ? `${source}` : `${source} (${opName(source.op)})`;
    const message =
      `${opName(node.op)} needs all four invocations of a quad, but they may part at the branch at ${where}, ` +
      `whose condition depends on ${value}`;
    const details = { isWarning: true, hint: hintFor(node.op) };
    cx.reporter.add("lint/divergent-derivative", instAt(node.wordOffset), message, details);
  }
  return cx.reporter.finish();
}

/**
 * Warns of each derivative, and each sample with an implicit level, that only some invocations of a quad may reach. Its
 * result is then undefined. A warning names the branch, and the value that makes it differ.
 * It does not validate, and throws nothing: a module that it cannot read gives errors.
 * @example
 * const words = assemble(`OpCapability Shader OpMemoryModel Logical GLSL450 OpEntryPoint Fragment %main "main" %in
 *   %void = OpTypeVoid %type = OpTypeFunction %void %bool = OpTypeBool %float = OpTypeFloat 32
 *   %pointer = OpTypePointer Input %float %in = OpVariable %pointer Input
 *   %main = OpFunction %void None %type %entry = OpLabel %x = OpLoad %float %in %isNan = OpIsNan %bool %x
 *   OpSelectionMerge %end None OpBranchConditional %isNan %end %then
 *   %then = OpLabel %slope = OpDPdx %float %x OpBranch %end %end = OpLabel OpReturn OpFunctionEnd`);
 * assert.equal(lint(words)[0].code, "lint/divergent-derivative");
 */
export function lint(input: Input): Diagnostic[] {
  try {
    const words = toWords(input);
    return blamingInput(words, {}, () =>
      withScratch((scratch) => {
        const walker = scratch.object(Walker).start(words).walkAll();
        const found = hasDerivative(words) ? findDivergentDerivatives(lower(words), scratch) : [];
        return found.length === 0 ? [] : report(walker, scratch, found);
      }),
    );
  } catch (error) {
    if (error instanceof InvalidModuleError) return [...error.diagnostics];
    if (!(error instanceof SpirvError)) throw error;
    return [{ severity: "error", code: error.code, message: error.message, wordOffset: error.wordOffset }];
  }
}
