// Validation, from words to diagnostics.
//
//   model/        reads the words into rows of instructions, types and functions, and judges nothing
//   well-formed/  checks what every instruction must get right: its place, its ids and what it needs
//   rules/        checks each well-formed instruction by its opcode, and then the module as a whole
//   reporting/    collects what those find
//
// Rules are written in the forms of notation/, and share the checks in checks/.
import { checkInstructionCount, toWords, type Input } from "../binary/input.js";
import { withScratch } from "../binary/scratch.js";
import { Walker } from "../binary/walker.js";
import { SpirvError } from "../error.js";
import { MAX_ANALYZED_INSTRUCTIONS } from "../limits.js";
import { once } from "../once.js";
import { isExtInst, isType } from "../spec/classes.js";
import type { Diagnostic } from "./diagnostic.js";
import { Context } from "./model/context.js";
import type { Inst } from "./model/instructions.js";
import { readModel } from "./model/read.js";
import type { ExtOps, Rule } from "./notation/rule.js";
import { checkOptions, type ValidateOptions } from "./options.js";
import { DiagnosticLimitReached } from "./reporting/reporter.js";
import { TOPICS } from "./rules/index.js";
import { WellFormedness } from "./well-formed/well-formedness.js";

/** All the rules, indexed by what they check. */
class RuleBook {
  readonly byOpcode = new Array<Rule[] | undefined>(1 << 13);
  readonly onModule: Rule[] = [];
  private readonly onSets: [ExtOps, Rule][] = [];
  private readonly bySet = new Map<string, (Rule[] | undefined)[]>();

  constructor() {
    for (const rule of TOPICS.flatMap((topic) => topic())) {
      const { on } = rule;
      if (on === "module") this.onModule.push(rule);
      else if ("set" in on) this.onSets.push([on, rule]);
      else for (const op of on) (this.byOpcode[op] ??= []).push(rule);
    }
    for (const [{ set }] of this.onSets) this.bySet.set(set, []);
  }

  /** The rules of an extended set, by instruction. They are indexed when a module first uses the set. */
  ofSet(alias: string): (Rule[] | undefined)[] | undefined {
    const byNumber = this.bySet.get(alias);
    if (byNumber?.length !== 0) return byNumber;
    for (const [on, rule] of this.onSets)
      if (on.set === alias) for (const number of on.numbers()) (byNumber[number] ??= []).push(rule);
    return byNumber;
  }
}

const ruleBook = /* @__PURE__ */ once(() => new RuleBook());

function runAll(rules: readonly Rule[] | undefined, inst: Inst, cx: Context): void {
  if (rules === undefined) return;
  for (let i = 0; i < rules.length; i++) {
    cx.code = rules[i].code;
    rules[i].check(inst, cx);
  }
}

function check(cx: Context, book: RuleBook): void {
  const { byOpcode, onModule } = book;
  const { rows, reporter } = cx;
  const wellFormedness = new WellFormedness(cx);
  for (let row = 1; row < rows.end; row++) {
    const inst = cx.inst(row);
    const errors = reporter.errorCount;
    const isSound = wellFormedness.check(inst);
    cx.allUses |= rows.uses[row];
    if (isSound) {
      runAll(byOpcode[inst.op], inst, cx);
      if (isExtInst(inst.op)) runAll(book.ofSet(cx.setOf(inst)?.alias ?? "")?.[inst.word(1)], inst, cx);
    }
    // Users of a type with an error are not checked, so that the one error does not lead to many.
    if ((!isSound || reporter.errorCount > errors) && isType(inst.op) && rows.ofId.get(inst.id) === row)
      cx.type(inst.id).isBroken = true;
  }
  wellFormedness.finish();
  runAll(onModule, cx.noInst, cx);
}

/**
 * Checks a module against the rules of SPIR-V and of a target environment. It gives diagnostics for any input at all, in the
 * order of the module, and the module is valid if none is an error. Only a bad option is thrown, as a `SpirvError`.
 * @example
 * const words = assemble("OpCapability Shader OpCapability Linkage OpMemoryModel Logical GLSL450 %long = OpTypeInt 64 1");
 * assert.equal(validate(words)[0].severity, "error");
 */
export function validate(input: Input, options: ValidateOptions = {}): Diagnostic[] {
  checkOptions(options);
  return withScratch((scratch) => {
    const walker = scratch.object(Walker);
    try {
      const words = toWords(input);
      checkInstructionCount([words], MAX_ANALYZED_INSTRUCTIONS, "validation");
      walker.start(words).walkAll();
    } catch (error) {
      if (!(error instanceof SpirvError)) throw error;
      return [{ severity: "error", code: error.code, message: error.message, wordOffset: error.wordOffset }];
    }
    const cx = new Context(walker, scratch, options);
    readModel(cx);
    try {
      check(cx, ruleBook());
    } catch (error) {
      if (!(error instanceof DiagnosticLimitReached)) throw error;
    }
    return cx.reporter.finish();
  });
}
