// Builds the model from a module's words. It reports nothing, and accepts any order and nesting of instructions.
import { listFor } from "../../binary/get-or-insert.js";
import { HeaderWord } from "../../binary/input.js";
import { MAX_GROUP_DECORATIONS } from "../../limits.js";
import { isTerminator, isType, isVariable } from "../../spec/classes.js";
import { endOf, opcodeOf } from "../../spec/first-word.js";
import { Op, type Capability } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { withImplied } from "../../spec/table.js";
import type { Context } from "./context.js";
import { Decor, EntryPoint, Fn, NONE, type Inst } from "./instructions.js";
import { Type } from "./types.js";

/**
 * Rules ask for constants, annotations and lists of decorations again and again, so their objects are kept. Past this row
 * only those are kept that must be, which spares the collector.
 */
const KEPT_ROWS = 2048;

export function readModel(cx: Context): void {
  const { words, kinds, rows, functions } = cx;
  const { ofId, declared, at: ats, op: ops, resultWords, type: types, fn: fns, block: blocks, blockEnd } = rows;
  /** Modes, annotations and the like name ids that are defined later, so they are read last. */
  const early: number[] = [];
  const capabilities: Capability[] = [];
  const callRows: number[] = [];
  let fn: Fn | null = null;
  let block = 0;
  let blockCount = 0;
  let row = 1;
  for (let at: number = HeaderWord.Length, end; at < words.length; at = end, row++) {
    const op = opcodeOf(words[at]);
    end = endOf(words, at);
    let first = at + 1;
    types[row] = first < end && kinds[first] === OperandKind.IdResultType ? declared.get(words[first++]) : 0;
    const id = first < end && kinds[first] === OperandKind.IdResult ? words[first++] : 0;
    ats[row] = at;
    ops[row] = op;
    resultWords[row] = first - at - 1;
    if (id !== 0 && ofId.get(id) === 0) {
      ofId.set(id, row);
      if (first === at + 2 && op !== Op.Label && isType(op))
        declared.set(id, cx.types.push(new Type(cx.keep(row), cx.noType)));
    }

    if (op === Op.Function) functions.push((fn = new Fn(cx, row, functions.length, blockCount + 1)));
    if (fn === null) {
      fns[row] = blocks[row] = 0;
      // Nothing refers to a name, and there may be one for each instruction.
      if (op === Op.Name || op === Op.MemberName) continue;
      if (row < KEPT_ROWS) cx.keep(row);
      if (isVariable(op)) cx.variables.push(cx.keep(row));
      else if (op === Op.Capability || op === Op.ConditionalCapabilityINTEL) capabilities.push(words[end - 1]);
      else if (id === 0) early.push(row);
      continue;
    }

    fns[row] = functions.length;
    if (op === Op.Label) {
      rows.blockStart[(block = ++blockCount)] = row;
      fn.blockCount++;
    } else if (op <= Op.FunctionCall && op >= Op.Function) {
      if (op === Op.FunctionCall) callRows.push(row);
      else if (op === Op.FunctionParameter) fn.params = appended(fn.params, row);
      else block = 0;
      if (op === Op.FunctionEnd) fn = null;
    }
    blocks[row] = block;
    blockEnd[block] = row + 1;
    if (isTerminator(op)) block = 0;
  }
  rows.end = row;
  for (const capability of withImplied(capabilities)) cx.capabilities.add(capability);
  readEarly(cx, early);
  for (const type of cx.types) type.complete();
  for (const row of callRows) readCall(cx.inst(row));
}

/** Most lists stay empty, so they start as `NONE` and get an array of their own with the first item. */
function appended<T>(list: readonly T[], item: T): readonly T[] {
  if (list === NONE) return [item];
  (list as T[]).push(item);
  return list;
}

function readCall(call: Inst): void {
  if (call.opOf(0) !== Op.Function) return;
  const caller = call.fn!;
  const callee = call.def(0).fn!;
  if (caller.callees.at(-1) !== callee) caller.callees = appended(caller.callees, callee);
}

function decorate(cx: Context, row: number, decor: Decor): void {
  if (row === 0) return;
  const number = cx.rows.decorations[row];
  if (number > 0) return void cx.decorationLists[number - 1].push(decor);
  if (number === 0) cx.decorated.push(row);
  cx.rows.decorations[row] = cx.decorationLists.push(number === 0 ? [decor] : [cx.decorationsOf(row)[0], decor]);
}

function readEarly(cx: Context, early: readonly number[]): void {
  const entryPoints: Inst[] = [];
  const groupUses: Inst[] = [];
  const modes = new Map<number, Inst[]>();
  for (const row of early) {
    const inst = cx.inst(row);
    switch (inst.op) {
      case Op.DecorateString: // Rules ask for no string decoration, and one of another kind has no effect in this form.
      case Op.MemberDecorateString:
        break;
      case Op.Decorate:
      case Op.DecorateId: {
        const target = inst.rowOf(0);
        if (target > KEPT_ROWS && cx.rows.decorations[target] === 0) {
          cx.rows.decorations[target] = -row;
          cx.decorated.push(target);
        } else decorate(cx, target, new Decor(inst.word(1), -1, cx, row, 2));
        break;
      }
      case Op.MemberDecorate:
      case Op.MemberDecorateIdEXT:
        decorate(cx, inst.rowOf(0), new Decor(inst.word(2), inst.word(1), cx, row, 3));
        break;
      case Op.GroupDecorate:
      case Op.GroupMemberDecorate:
        groupUses.push(inst);
        break;
      case Op.Extension:
      case Op.ConditionalExtensionINTEL:
        cx.extensions.add(inst.string(inst.op === Op.Extension ? 0 : 1));
        break;
      case Op.MemoryModel:
        cx.addressingModel = inst.word(0);
        cx.memoryModel = inst.word(1);
        break;
      case Op.EntryPoint:
      case Op.ConditionalEntryPointINTEL:
        entryPoints.push(cx.keep(row));
        break;
      case Op.ExecutionMode:
      case Op.ExecutionModeId:
        listFor(modes, inst.word(0)).push(cx.keep(row));
        break;
      case Op.TypeForwardPointer:
        if (inst.typeAt(0).isPointer) inst.typeAt(0).isForward = true;
    }
  }
  for (const inst of entryPoints) cx.entryPoints.push(new EntryPoint(inst, (id) => modes.get(id) ?? NONE));
  expandGroups(groupUses);
}

/** Applies decoration groups. The count is decorations times targets, so it stops at a limit. */
function expandGroups(groupUses: readonly Inst[]): void {
  let count = 0;
  for (const inst of groupUses) {
    const shared = inst.def(0).op === Op.DecorationGroup ? inst.def(0).decorations : NONE;
    const isOnMember = inst.op === Op.GroupMemberDecorate;
    for (let i = 1; i < inst.count && (count += shared.length) <= MAX_GROUP_DECORATIONS; i += isOnMember ? 2 : 1) {
      if (inst.def(i).op === Op.DecorationGroup) continue;
      for (const it of shared) decorate(inst.cx, inst.rowOf(i), isOnMember ? it.on(inst.word(i + 1)) : it);
    }
  }
}
