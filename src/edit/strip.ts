// Removes debug information from words, without reading them into a module.
import { StripPlan } from "../analysis/strip-plan.js";
import { IdTable } from "../binary/id-table.js";
import { HeaderWord, toWords, type Input } from "../binary/input.js";
import { withScratch } from "../binary/scratch.js";
import { readString } from "../binary/strings.js";
import { Walker, type Code } from "../binary/walker.js";
import { WordWriter } from "../binary/writer.js";
import { isAnnotation, isDebug, isExtInst } from "../spec/classes.js";
import { endOf, firstWord, opcodeOf } from "../spec/first-word.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { isIdKind, isUseKind } from "../spec/table.js";

export interface StripOptions {
  /** Keeps `OpName` and `OpMemberName`, which reflection reads. Default: false. */
  keepNames?: boolean;
  /** Also removes the instructions of every `NonSemantic.*` set, such as `DebugPrintf`. Default: false. */
  nonSemantic?: boolean;
}

/**
 * Removes names, sources, lines and the DebugInfo sets, with the strings and constants that only those use. Ids and all
 * other instructions stay as they are, `DebugPrintf` too.
 * @example
 * const words = assemble('OpCapability Shader OpMemoryModel Logical GLSL450 OpName %1 "flag" %1 = OpTypeBool');
 * assert.doesNotMatch(disassemble(strip(words)), /flag/);
 */
export function strip(input: Input, options: StripOptions = {}): Uint32Array {
  const { keepNames = false, nonSemantic = false } = options;
  const words = toWords(input);
  return withScratch((scratch) => {
    const walker = scratch.object(Walker).start(words);
    const fates = scratch.object(IdTable).reset(words[HeaderWord.Bound], words.length);
    const plan = new StripPlan(fates, (set) => set.isDebug || (nonSemantic && set.isNonSemantic));
    describe(walker, plan);
    const writer = scratch.object(WordWriter);
    writer.reserve(words.length);
    writeKept(words, plan, keepNames, writer);
    return writer.finish();
  });
}

/** Walks the module, and tells the plan what is in it. */
function describe(walker: Walker, plan: StripPlan): void {
  const { words, kinds, definitions } = walker;
  const extInsts: number[] = [];
  for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
    end = walker.step(at);
    const opcode = opcodeOf(words[at]);
    if (opcode === Op.String) plan.addString(words[at + 1]);
    else if (isExtInst(opcode)) extInsts.push(at);
  }
  for (const [id, set] of walker.sets) plan.addSet(id, set);
  if (!plan.mayRemoveIds) return;
  plan.addExtInsts(extInsts, {
    resultOf: (at) => words[at + 2],
    setOf: (at) => words[at + 3],
    eachOperand(at, visit) {
      for (let w = at + 5, end = endOf(words, at); w < end; w++)
        if (isIdKind(kinds[w])) visit(words[w], opcodeOf(words[definitions.get(words[w])]));
    },
  });
  addUses(walker, plan);
}

function addUses({ words, kinds }: Code, plan: StripPlan): void {
  for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
    end = endOf(words, at);
    const opcode = opcodeOf(words[at]);
    if (isDebug(opcode) || (isExtInst(opcode) && plan.isGone(words[at + 2]))) continue;
    // A word that the grammar does not explain might be an id.
    for (let w = at + 1; w < end; w++)
      if (isUseKind(kinds[w]) || kinds[w] === OperandKind.Unknown) plan.addUse(words[w]);
  }
}

function isDropped(words: Uint32Array, at: number, plan: StripPlan, keepNames: boolean): boolean {
  const opcode = opcodeOf(words[at]);
  switch (opcode) {
    case Op.Name:
    case Op.MemberName:
      return !keepNames || plan.isGone(words[at + 1]);
    case Op.String:
    case Op.ExtInstImport:
      return plan.isGone(words[at + 1]);
    case Op.ConstantTrue:
    case Op.ConstantFalse:
    case Op.Constant:
    case Op.ExtInst:
    case Op.ExtInstWithForwardRefsKHR:
      return plan.isGone(words[at + 2]);
    case Op.Extension:
      return plan.dropsExtension(readString(words, at + 1));
    default:
      return isDebug(opcode) || (isAnnotation(opcode) && plan.isGone(words[at + 1]));
  }
}

/** Copies each run of instructions that stay at once. An `OpGroupDecorate` loses the targets that are gone. */
function writeKept(words: Uint32Array, plan: StripPlan, keepNames: boolean, writer: WordWriter): void {
  let start = 0;
  for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
    end = endOf(words, at);
    const isGroup = opcodeOf(words[at]) === Op.GroupDecorate;
    if (!isGroup && !isDropped(words, at, plan, keepNames)) continue;
    writer.append(words, start, at);
    start = end;
    if (!isGroup) continue;
    const operands = words.subarray(at + 1, end).filter((id) => !plan.isGone(id));
    writer.push(firstWord(Op.GroupDecorate, operands.length + 1));
    writer.append(operands);
  }
  writer.append(words, start);
}
