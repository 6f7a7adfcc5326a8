// What rules can ask about the module, and how they report.
import { HeaderWord } from "../../binary/input.js";
import type { Scratch } from "../../binary/scratch.js";
import type { Walker } from "../../binary/walker.js";
import { isExtInst } from "../../spec/classes.js";
import { minorOf, targetEnv, type TargetEnv } from "../../spec/env.js";
import type { ExtSet } from "../../spec/ext-sets.js";
import { AddressingModel, MemoryModel, type Capability, type Op } from "../../spec/generated/enums.js";
import { endOf } from "../../spec/first-word.js";
import type { Details } from "../diagnostic.js";
import { limitOf, type Limit, type ValidateOptions } from "../options.js";
import { Reporter } from "../reporting/reporter.js";
import { CapabilitySet } from "./capability-set.js";
import { Decor, Inst, NO_OP, NONE, type EntryPoint, type Fn } from "./instructions.js";
import { Rows, type Uses } from "./rows.js";
import { Type } from "./types.js";

export class Context {
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
  readonly scratch: Scratch;
  readonly options: ValidateOptions;
  readonly env: TargetEnv;
  readonly isVulkan: boolean;
  readonly isOpenCL: boolean;
  /** The module's own SPIR-V 1.x. */
  readonly minor: number;
  readonly reporter: Reporter;
  readonly noInst: Inst;
  readonly noType: Type;

  // Filled in by `readModel`.
  readonly rows: Rows;
  readonly functions: Fn[] = [];
  readonly entryPoints: EntryPoint[] = [];
  /** Every type, in order. */
  readonly types: Type[] = [];
  /** The variables outside functions, untyped ones too. */
  readonly variables: Inst[] = [];
  /** The row of each result that has a decoration. */
  readonly decorated: number[] = [];
  readonly decorationLists: Decor[][] = [];
  /** The declared capabilities, and all that they imply. */
  readonly capabilities: CapabilitySet;
  readonly extensions = new Set<string>();
  addressingModel = AddressingModel.Logical;
  memoryModel = MemoryModel.Simple;

  /** The `Uses` bits of all rows together. */
  allUses = 0;
  /** The code of the rule that is running. */
  code = "";
  private readonly kept: Inst[];
  private readonly sets: ReadonlyMap<number, ExtSet>;
  private memos: Map<unknown, unknown> | undefined = undefined;

  constructor(walker: Walker, scratch: Scratch, options: ValidateOptions) {
    const { words } = walker;
    this.words = words;
    this.kinds = walker.kinds;
    this.scratch = scratch;
    this.capabilities = scratch.object(CapabilitySet);
    this.sets = walker.sets;
    this.options = options.beforeHlslLegalization ? { ...options, relaxLogicalPointer: true } : options;
    this.env = targetEnv(options.env ?? "spv1.6");
    this.isVulkan = this.env.api === "vulkan";
    this.isOpenCL = this.env.api === "opencl";
    this.minor = minorOf(words[HeaderWord.Version]);
    this.reporter = new Reporter(this);
    this.rows = scratch.object(Rows).start(words);
    this.noInst = new Inst(this, 0, 0, NO_OP, undefined as never, 0, 0, 0);
    this.noType = this.noInst.type = new Type(this.noInst);
    this.kept = [this.noInst];
    this.rows.op[0] = NO_OP;
    this.rows.kept[0] = 1;
  }

  /** The instruction in a row; the null object for row 0. */
  inst(row: number): Inst {
    const number = this.rows.kept[row];
    return number !== 0 ? this.kept[number - 1] : this.view(row);
  }

  /** Like `inst`, but from now on the row always gives this same object. */
  keep(row: number): Inst {
    const inst = this.inst(row);
    this.rows.kept[row] ||= this.kept.push(inst);
    return inst;
  }

  def(id: number): Inst {
    return this.inst(this.rows.ofId.get(id));
  }

  /** The type that `id` declares, or the null type. */
  type(id: number): Type {
    return this.typeNumbered(this.rows.declared.get(id));
  }

  resultType(row: number): Type {
    return this.typeNumbered(this.rows.type[row]);
  }

  decorationsOf(row: number): readonly Decor[] {
    const number = this.rows.decorations[row];
    if (number >= 0) return number === 0 ? NONE : this.decorationLists[number - 1];
    return [new Decor(this.inst(-number).word(1), -1, this, -number, 2)];
  }

  /** Every instruction, in order. It is slow, so a rule that runs on most modules uses one of the next two. */
  *insts(): Generator<Inst> {
    for (let row = 1; row < this.rows.end; row++) yield this.inst(row);
  }

  /** The instructions with an opcode, or with either of two. */
  instsWith(op: Op, other = op): Inst[] {
    const { op: ops, end } = this.rows;
    const list: Inst[] = [];
    for (let row = 1; row < end; row++) if (ops[row] === op || ops[row] === other) list.push(this.inst(row));
    return list;
  }

  countOf(op: Op): number {
    const { op: ops, end } = this.rows;
    let count = 0;
    for (let row = 1; row < end; row++) if (ops[row] === op) count++;
    return count;
  }

  /** Calls `check` on each instruction that has any of these bits. It is for rules on the whole module. */
  eachThatUses(bits: Uses, check: (inst: Inst, cx: Context) => void): void {
    const { uses, end } = this.rows;
    if ((this.allUses & bits) === 0) return;
    for (let row = 1; row < end; row++) if ((uses[row] & bits) !== 0) check(this.inst(row), this);
  }

  has(capability: Capability): boolean {
    return this.capabilities.has(capability);
  }

  limit(limit: Limit): number {
    return limitOf(this.options, limit);
  }

  /** The set of an extended instruction; `undefined` for any other instruction. */
  setOf(inst: Inst): ExtSet | undefined {
    return isExtInst(inst.op) ? this.sets.get(inst.word(0)) : undefined;
  }

  /** Reports under the running rule's code. With `cx.noInst`, it is about the module as a whole. */
  report(inst: Inst, message: string, details?: Details): void {
    this.reporter.add(this.code, inst, message, details);
  }

  /**
   * The result of `compute` for this module, computed on first use. The function is the cache key, so do not pass a new
   * closure.
   */
  memo<T>(compute: (cx: Context) => T): T {
    const memos = (this.memos ??= new Map());
    return (memos.get(compute) ?? memos.set(compute, compute(this)).get(compute)) as T;
  }

  /**
   * An entry point that passes `test` and whose calls reach the function of `inst`. The call graph is walked once for
   * each `test`, which is the cache key, so do not pass a new closure. Of several entry points, it gives the one of
   * lowest `rank`, which must be the same in every call with that `test`.
   */
  entryReaching(
    inst: Inst,
    test: (entry: EntryPoint, cx: Context) => boolean,
    rank?: (entry: EntryPoint) => number,
  ): EntryPoint | undefined {
    const { fn } = inst;
    if (fn === null) return undefined;
    const memos = (this.memos ??= new Map());
    let reached = memos.get(test) as (EntryPoint | undefined)[] | undefined;
    if (reached === undefined) {
      memos.set(test, (reached = new Array<undefined>(this.functions.length)));
      for (const entry of rank ? [...this.entryPoints].sort((a, b) => rank(a) - rank(b)) : this.entryPoints) {
        const stack = entry.fn && test(entry, this) ? [entry.fn] : [];
        for (let next; (next = stack.pop());) {
          if (reached[next.index]) continue;
          reached[next.index] = entry;
          for (const callee of next.callees) stack.push(callee);
        }
      }
    }
    return reached[fn.index];
  }

  private typeNumbered(number: number): Type {
    return number === 0 ? this.noType : this.types[number - 1];
  }

  private view(row: number): Inst {
    const { rows, words } = this;
    const at = rows.at[row];
    const first = at + 1 + rows.resultWords[row];
    const id = first > at + 1 ? words[first - 1] : 0;
    return new Inst(this, row, at, rows.op[row], this.resultType(row), id, first, endOf(words, at) - first);
  }
}
