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
import { BlockRange, Decor, EntryPoint, Fn, Inst, NONE } from "./instructions.js";
import { Type } from "./types.js";

export function readModel(cx: Context): void {
  const { words, kinds, insts, dense } = cx;
  /** Modes, annotations and the like name ids that are defined later, so they are read last. */
  const early: Inst[] = [];
  const capabilities: Capability[] = [];
  let fn: Fn | null = null;
  let block: BlockRange | null = null;
  for (let at: number = HeaderWord.Length, end; at < words.length; at = end) {
    const op = opcodeOf(words[at]);
    end = endOf(words, at);
    let first = at + 1;
    const type = first < end && kinds[first] === OperandKind.IdResultType ? cx.type(words[first++]) : cx.noType;
    const id = first < end && kinds[first] === OperandKind.IdResult ? words[first++] : 0;
    const inst = new Inst(cx, at, op, id, first, end - first);
    inst.type = type;
    insts.push(inst);
    if (id !== 0 && cx.def(id) === cx.noInst) {
      if (id < dense.length) dense[id] = inst;
      else (cx.sparse ??= new Map()).set(id, inst);
      if (isType(op)) declareType(cx, inst);
    }

    if (op === Op.Function || op === Op.FunctionEnd) {
      if (fn) fn.end = op === Op.Function ? at : end;
      fn = op === Op.Function ? new Fn(inst, cx.functions.length) : null;
      if (fn) cx.functions.push(fn);
      block = null;
    } else if (fn === null) {
      if (isVariable(op)) cx.variables.push(inst);
      else if (op === Op.Capability || op === Op.ConditionalCapabilityINTEL)
        capabilities.push(inst.word(inst.count - 1));
      else if (id === 0) early.push(inst);
    } else {
      if (op === Op.Label) fn.blocks.push((block = new BlockRange(fn, inst, insts.length - 1)));
      else if (op === Op.FunctionParameter) fn.params.push(inst);
      else if (op === Op.FunctionCall) fn.calls.push(inst);
      if (block === null) continue;
      inst.block = block;
      block.end = insts.length;
      if (op === Op.SelectionMerge || op === Op.LoopMerge) block.merge = inst;
      else if (isTerminator(op)) {
        block.terminator = inst;
        block = null;
      }
    }
  }
  cx.capabilities = withImplied(capabilities);
  readEarly(cx, early);
  for (const type of cx.types) type.complete();
  for (const { calls, callees } of cx.functions) {
    for (const call of calls) if (call.def(0).op === Op.Function) callees.push(call.def(0).fn!);
  }
}

function declareType(cx: Context, inst: Inst): void {
  const type = new Type(inst, cx.noType);
  cx.types.push(type);
  if (inst.id < cx.denseTypes.length) cx.denseTypes[inst.id] = type;
  else (cx.sparseTypes ??= new Map()).set(inst.id, type);
}

function decorate(target: Inst, decor: Decor): void {
  if (!target.exists) return;
  if (target.decorations === NONE) {
    target.decorations = [decor];
    target.cx.decorated.push(target);
  } else (target.decorations as Decor[]).push(decor);
}

function readEarly(cx: Context, early: readonly Inst[]): void {
  const entryPoints: Inst[] = [];
  const groupUses: Inst[] = [];
  const modes = new Map<number, Inst[]>();
  for (const inst of early) {
    switch (inst.op) {
      case Op.Name:
      case Op.MemberName:
      case Op.DecorateString: // Rules ask for no string decoration, and one of another kind has no effect in this form.
      case Op.MemberDecorateString:
        break;
      case Op.Decorate:
      case Op.DecorateId:
        decorate(inst.def(0), new Decor(inst.word(1), -1, inst, 2));
        break;
      case Op.MemberDecorate:
      case Op.MemberDecorateIdEXT:
        decorate(inst.def(0), new Decor(inst.word(2), inst.word(1), inst, 3));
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
        entryPoints.push(inst);
        break;
      case Op.ExecutionMode:
      case Op.ExecutionModeId:
        listFor(modes, inst.word(0)).push(inst);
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
      for (const it of shared)
        decorate(inst.def(i), isOnMember ? new Decor(it.kind, inst.word(i + 1), it.inst, it.first) : it);
    }
  }
}
