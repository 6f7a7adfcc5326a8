// Where pointers that are chosen at run time can come from. Only modules with variable pointers pay for this.
import { listFor } from "../../../binary/get-or-insert.js";
import { isVariable } from "../../../spec/classes.js";
import { Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { isLogical, makesVariablePointer } from "../../checks/logical-addressing.js";
import type { Context } from "../../model/context.js";
import { NONE, type Inst } from "../../model/instructions.js";
import { chainBase, isLocal } from "../../model/memory.js";
import { usesOf } from "../../model/uses.js";

/** The logical pointers that are chosen at run time, or made from one that is. The context keeps them. */
export function variablePointers(cx: Context): Set<Inst> {
  const { op, end } = cx.rows;
  const found = new Set<Inst>();
  for (let row = 1; row < end; row++)
    if (makesVariablePointer(op[row]) && isLogical(cx.resultType(row))) found.add(cx.keep(row));
  for (const pointer of found) {
    for (const { inst, operand } of usesOf(pointer)) {
      const user = inst.op === Op.FunctionCall ? cx.keep(inst.def(0).fn?.params[operand - 1] ?? 0) : inst;
      if (isLogical(user.type) && inst.kind(operand) === OperandKind.IdRef) found.add(user);
    }
  }
  return found;
}

/** A value; or if `isHolder`, all that is stored through that pointer or through pointers derived from it. */
interface Node {
  readonly def: Inst;
  readonly isHolder: boolean;
  readonly flowsTo: Node[];
}

/** A graph of what flows into some pointers. Each question is one pass over it, however many pointers there are. */
export class PointerFlow {
  private readonly values = new Map<Inst, Node>();

  constructor(cx: Context, pointers: Iterable<Inst>) {
    const holders = new Map<Inst, Node>();
    const work: Node[] = [];
    const nodeOf = ({ row }: Inst, isHolder: boolean): Node => {
      const def = cx.keep(row);
      const nodes = isHolder ? holders : this.values;
      if (!nodes.has(def)) work.push(nodes.set(def, { def, isHolder, flowsTo: [] }).get(def)!);
      return nodes.get(def)!;
    };
    for (const pointer of pointers) nodeOf(pointer, false);
    for (const node of work) {
      const { def } = node;
      if (node.isHolder) {
        for (const { inst, operand } of usesOf(def)) {
          const isStore = inst.op === Op.Store && operand === 0;
          nodeOf(isStore ? inst.def(1) : inst, !isStore).flowsTo.push(node);
        }
        continue;
      }
      for (const input of inputsOf(def, cx)) nodeOf(input, false).flowsTo.push(node);
      if (isLocalVariable(def)) nodeOf(def, true).flowsTo.push(node);
    }
  }

  /**
   * For each pointer, up to `most` definitions that pass `isSource` and flow into it. Flow stops at a value that fails
   * `passes`.
   */
  sources(
    isSource: (def: Inst) => boolean,
    most: number,
    passes: (def: Inst) => boolean = () => true,
  ): (pointer: Inst) => readonly Inst[] {
    const reached = new Map<Node | undefined, Inst[]>();
    for (const [source, start] of this.values) {
      const stack = isSource(source) ? [start] : [];
      for (let node; (node = stack.pop());) {
        const list = reached.get(node) ?? [];
        if (list.length === most || list.includes(source) || !(node.isHolder || passes(node.def))) continue;
        reached.set(node, [...list, source]);
        for (const next of node.flowsTo) stack.push(next);
      }
    }
    return (pointer) => reached.get(this.values.get(pointer)) ?? NONE;
  }
}

const isLocalVariable = (def: Inst): boolean => isVariable(def.op) && isLocal(def.word(0));

/** The arguments that each parameter is given. */
function argumentsByParameter(cx: Context): Map<Inst, Inst[]> {
  const given = new Map<Inst, Inst[]>();
  for (const call of cx.instsWith(Op.FunctionCall)) {
    if (call.fn === null) continue;
    const params = call.def(0).fn?.params ?? NONE;
    for (let i = 0; i < params.length && i + 1 < call.count; i++)
      listFor(given, cx.keep(params[i])).push(call.def(i + 1));
  }
  return given;
}

/** The values that flow into `def`. A function stands for all that it returns. */
function inputsOf(def: Inst, cx: Context): readonly Inst[] {
  switch (def.op) {
    case Op.Phi:
      return Array.from({ length: def.count >> 1 }, (_, i) => def.def(2 * i));
    case Op.Select:
      return [def.def(1), def.def(2)];
    case Op.FunctionParameter:
      return cx.memo(argumentsByParameter).get(def) ?? NONE;
    case Op.Function: {
      const fn = def.fn!;
      const ends = Array.from({ length: fn.blockCount }, (_, v) => fn.lastOf(v));
      return ends.flatMap((it) => (it.op === Op.ReturnValue ? [it.def(0)] : []));
    }
    case Op.FunctionCall:
    case Op.CopyObject:
    case Op.Load:
      return [def.def(0)];
    default:
      if (isLocalVariable(def)) return [def.def(def.op === Op.Variable ? 1 : 2)];
      return chainBase(def.op) < 0 ? NONE : [def.def(chainBase(def.op))];
  }
}
