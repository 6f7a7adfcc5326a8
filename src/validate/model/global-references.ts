// Which entry points refer to each global variable and built-in, from one walk of the module.
import { IdTable } from "../../binary/id-table.js";
import { HeaderWord } from "../../binary/input.js";
import { isVariable } from "../../spec/classes.js";
import { endOf } from "../../spec/first-word.js";
import { Decoration, ExecutionMode, Op } from "../../spec/generated/enums.js";
import { isUseKind } from "../../spec/table.js";
import type { Context } from "./context.js";
import { NONE, type EntryPoint, type Fn, type Inst } from "./instructions.js";
import { Uses } from "./rows.js";

/** An entry point, with its interface as a set. */
export interface Stage {
  readonly entry: EntryPoint;
  readonly listed: ReadonlySet<Inst>;
  readonly kind: number;
}

/** The first reference to something in a function, and the first entry point of each kind that reaches that function. */
export interface Site {
  readonly inst: Inst;
  readonly stages: readonly Stage[];
}

/** A global variable, a built-in, or a declaration that is made from one. */
export class Global {
  readonly sites: Site[] = [];
  /** The declarations that refer to it. */
  users: Global[] | null = null;
  lastFn: Fn | null = null;

  constructor(readonly inst: Inst) {}

  /** Itself and the declarations that refer to it at any remove. */
  withUsers(): Global[] {
    if (this.users === null) return [this];
    const all = new Set<Global>().add(this);
    for (const { users } of all) for (const user of users ?? NONE) all.add(user);
    return [...all];
  }
}

export interface References {
  readonly variables: readonly Global[];
  /** One for each of `findBuiltIns`. */
  readonly builtIns: readonly Global[];
}

/** Entry points of one kind look the same to the rules on built-ins, so only one of each kind needs checking. */
const kindOf = (entry: EntryPoint): number =>
  4 * entry.model +
  (entry.mode(ExecutionMode.DepthReplacing) ? 2 : 0) +
  (entry.mode(ExecutionMode.TileShadingRateQCOM) ? 1 : 0);

/** Call it through `cx.memo`. */
export const findStages = (cx: Context): Stage[] =>
  cx.entryPoints.map((entry) => ({ entry, listed: new Set(entry.interface()), kind: kindOf(entry) }));

/** What has a `BuiltIn` decoration, on itself or on a member, in order. Call it through `cx.memo`. */
export function findBuiltIns(cx: Context): Inst[] {
  const found: Inst[] = [];
  for (const row of cx.decorated) {
    const isBuiltIn = cx.decorationsOf(row).some(({ kind }) => kind === Decoration.BuiltIn);
    if (isBuiltIn && cx.rows.op[row] !== Op.DecorationGroup) found.push(cx.keep(row));
  }
  return found.length > 1 ? found.sort((a, b) => a.row - b.row) : found;
}

function stagesByFunction(cx: Context, stages: readonly Stage[]): (Stage[] | undefined)[] {
  const reaching = new Array<Stage[] | undefined>(cx.functions.length);
  for (const stage of stages) {
    // Most functions are reached by one kind of entry point, and share this list.
    const alone = [stage];
    const stack = stage.entry.fn ? [stage.entry.fn] : [];
    for (let fn; (fn = stack.pop());) {
      const list = reaching[fn.index];
      if (list === undefined) reaching[fn.index] = alone;
      else if (list.every(({ kind }) => kind !== stage.kind)) reaching[fn.index] = [...list, stage];
      else continue;
      for (const callee of fn.callees) stack.push(callee);
    }
  }
  return reaching;
}

/** Call it through `cx.memo`, so that the rules share one walk. */
export function findReferences(cx: Context): References {
  const { rows, words, kinds, functions } = cx;
  const { op: ops, fn: fns, uses, end: endRow } = rows;
  const reaching = stagesByFunction(cx, cx.memo(findStages));
  const globals: Global[] = [];
  /** By id: its place in `globals`, plus one. */
  const numbers = cx.scratch.object(IdTable).reset(words[HeaderWord.Bound], words.length);
  const add = (inst: Inst): Global => {
    numbers.set(inst.id, globals.push(new Global(inst)));
    return globals[globals.length - 1];
  };
  const globalOf = (inst: Inst): Global => (numbers.get(inst.id) === 0 ? add(inst) : globals[numbers.get(inst.id) - 1]);
  const variables: Global[] = [];
  const builtIns: Global[] = [];
  const decorated = cx.memo(findBuiltIns);
  let onlyPointers = true;
  for (let row = 1; row < endRow; row++) {
    const isInFunction = fns[row] !== 0;
    if (!isInFunction && (rows.resultWords[row] === 0 || words[rows.at[row] + rows.resultWords[row]] === 0)) continue;
    const at = rows.at[row];
    if (!isInFunction && isVariable(ops[row])) variables.push(add(cx.inst(row)));
    if (builtIns.length < decorated.length && decorated[builtIns.length].row === row) {
      const inst = cx.inst(row);
      builtIns.push(globalOf(inst));
      if (inst.type !== cx.noType && !inst.type.isPointer) onlyPointers = false;
    }
    if (!isInFunction && globals.length === 0) continue;
    // While all globals are pointers or types, only an instruction with a pointer operand, or with such a result type,
    // can refer to one. The newer opcodes, from OpPtrEqual on, may also name a type as an operand.
    if (isInFunction && onlyPointers && (uses[row] & Uses.Pointer) === 0 && ops[row] < Op.PtrEqual) {
      if (numbers.get(cx.resultType(row).inst.id) === 0) continue;
    }
    for (let w = at + 1, end = endOf(words, at); w < end; w++) {
      const number = numbers.get(words[w]);
      // The rare test goes first, since the kinds of words are hard to predict.
      if (number === 0 || !isUseKind(kinds[w])) continue;
      const used = globals[number - 1];
      if (!isInFunction) (used.users ??= []).push(globalOf(cx.keep(row)));
      else if (used.lastFn !== functions[fns[row] - 1]) {
        used.lastFn = functions[fns[row] - 1];
        used.sites.push({ inst: cx.inst(row), stages: reaching[used.lastFn.index] ?? NONE });
      }
    }
  }
  return { variables, builtIns };
}
