// What rules can ask about the module, and how they report.
import { listFor } from "../../binary/get-or-insert.js";
import { HeaderWord } from "../../binary/input.js";
import type { Walker } from "../../binary/walker.js";
import { isExtInst } from "../../spec/classes.js";
import { minorOf, targetEnv, type TargetEnv } from "../../spec/env.js";
import type { ExtSet } from "../../spec/ext-sets.js";
import { AddressingModel, MemoryModel, type Capability } from "../../spec/generated/enums.js";
import { isUseKind } from "../../spec/table.js";
import type { Details } from "../diagnostic.js";
import { limitOf, type Limit, type ValidateOptions } from "../options.js";
import { Reporter } from "../reporting/reporter.js";
import { Inst, NO_OP, NONE, type EntryPoint, type Fn } from "./instructions.js";
import { Type } from "./types.js";

/** Operand `operand` of `inst`; -1 for its result type. */
export interface Use {
  readonly inst: Inst;
  readonly operand: number;
}

export class Context {
  readonly words: Uint32Array;
  readonly kinds: Uint8Array;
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
  readonly insts: Inst[] = [];
  readonly functions: Fn[] = [];
  readonly entryPoints: EntryPoint[] = [];
  /** Every type, in order. */
  readonly types: Type[] = [];
  /** The variables outside functions, untyped ones too. */
  readonly variables: Inst[] = [];
  /** Every result that has a decoration. */
  readonly decorated: Inst[] = [];
  /** The declared capabilities, and all that they imply. */
  capabilities: ReadonlySet<Capability> = new Set();
  readonly extensions = new Set<string>();
  addressingModel = AddressingModel.Logical;
  memoryModel = MemoryModel.Simple;
  /**
   * Definitions by id; the first wins. The header's bound may be huge, so ids far past the module's length go in
   * `sparse`.
   */
  readonly dense: (Inst | undefined)[];
  readonly denseTypes: (Type | undefined)[];
  sparse: Map<number, Inst> | undefined = undefined;
  sparseTypes: Map<number, Type> | undefined = undefined;

  /** The code of the rule that is running. */
  code = "";
  private readonly sets: ReadonlyMap<number, ExtSet>;
  private memos: Map<unknown, unknown> | undefined = undefined;

  constructor(walker: Walker, options: ValidateOptions) {
    const { words } = walker;
    this.words = words;
    this.kinds = walker.kinds;
    this.sets = walker.sets;
    this.options = options.beforeHlslLegalization ? { ...options, relaxLogicalPointer: true } : options;
    this.env = targetEnv(options.env ?? "spv1.6");
    this.isVulkan = this.env.api === "vulkan";
    this.isOpenCL = this.env.api === "opencl";
    this.minor = minorOf(words[HeaderWord.Version]);
    this.reporter = new Reporter(this);
    this.noInst = new Inst(this, 0, NO_OP, 0, 0, 0);
    this.noType = this.noInst.type = new Type(this.noInst);
    const size = Math.min(words[HeaderWord.Bound], 2 * words.length + 256);
    this.dense = new Array<undefined>(size);
    this.denseTypes = new Array<undefined>(size);
  }

  def(id: number): Inst {
    return (id < this.dense.length ? this.dense[id] : this.sparse?.get(id)) ?? this.noInst;
  }

  /** The type that `id` declares, or the null type. */
  type(id: number): Type {
    return (id < this.denseTypes.length ? this.denseTypes[id] : this.sparseTypes?.get(id)) ?? this.noType;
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

  /** Every use of a result, in order, names and decorations too. The first call walks the whole module. */
  usesOf(def: Inst): readonly Use[] {
    return this.memo(indexUses).get(def) ?? NONE;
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

  functionAround(at: number): Fn | null {
    const { functions } = this;
    let low = 0;
    for (let high = functions.length; low < high;) {
      const middle = (low + high) >>> 1;
      if (functions[middle].def.at <= at) low = middle + 1;
      else high = middle;
    }
    return low > 0 && at < functions[low - 1].end ? functions[low - 1] : null;
  }
}

function indexUses(cx: Context): Map<Inst, Use[]> {
  const uses = new Map<Inst, Use[]>();
  for (const inst of cx.insts) {
    for (let w = inst.at + 1; w < inst.first + inst.count; w++) {
      if (!isUseKind(cx.kinds[w])) continue;
      const def = cx.def(cx.words[w]);
      listFor(uses, def).push({ inst, operand: Math.max(w - inst.first, -1) });
    }
  }
  return uses;
}
