// The checks that every instruction gets, in one walk over its words: the grammar knows it, the module has what it
// needs, it is in the right section, and each id is defined and is the right sort of thing. Rules run only on
// instructions that pass, so they can take all that for granted.
import { HeaderWord } from "../../binary/input.js";
import { wordPlace } from "../../binary/place.js";
import { isExtInst, isType } from "../../spec/classes.js";
import type { ExtSet } from "../../spec/ext-sets.js";
import { DebugInfo, Op } from "../../spec/generated/enums.js";
import { KindRange, OperandKind } from "../../spec/generated/kinds.js";
import { opName } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { isSpecConstantOperation } from "../../text/spec-constant-ops.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { Uses } from "../model/rows.js";
import { Has, type Type } from "../model/types.js";
import { isNonSemantic } from "../notation/rule.js";
import { failAs, instructionName, operandName } from "../reporting/messages.js";
import { Availability } from "./availability.js";
import { LogicalLayout } from "./logical-layout.js";
import { Trait, traitsOf } from "./op-traits.js";

/** Whether operand `i` may be a forward reference, for the instructions in which only some operands may. */
function mayLookAhead(inst: Inst, i: number): boolean {
  switch (inst.op) {
    case Op.BranchConditional:
    case Op.Switch:
    case Op.GroupDecorate:
    case Op.GroupMemberDecorate:
      return i > 0;
    case Op.FunctionCall:
    case Op.ConstantFunctionPointerINTEL:
    case Op.GetKernelWorkGroupSize:
    case Op.GetKernelPreferredWorkGroupSizeMultiple:
    case Op.GraphEntryPointARM:
      return i === 0;
    case Op.GetKernelNDrangeSubGroupCount:
    case Op.GetKernelNDrangeMaxSubGroupSize:
    case Op.CooperativeMatrixPerElementOpNV:
      return i === 1;
    case Op.CooperativeMatrixReduceNV:
      return i === 2;
    case Op.CooperativeMatrixLoadTensorNV:
      return i > 4;
    case Op.EnqueueKernel:
      return i === 6;
    case Op.ExtInstWithForwardRefsKHR:
      return true;
    case Op.ExtInst: {
      const set = inst.cx.setOf(inst);
      if (!set?.isDebug || set.isNonSemantic) return false;
      const number: DebugInfo = inst.word(1);
      if (number === DebugInfo.DebugFunction) return i === 11;
      return number === DebugInfo.DebugTypeComposite && i >= (set.alias === "DebugInfo" ? 10 : 11);
    }
    default:
      return false;
  }
}

/** In `rows.gives`, beside the `Uses` bits: any later instruction may use the result, with no further check. */
const IS_PLAIN = 64;

function usesOfType({ storageClass, op, has }: Type): number {
  if (storageClass >= 0) return Uses.Pointer;
  if (op === Op.TypeFunction) return Uses.FunctionType;
  return (has & (Has.Int8 | Has.Int16 | Has.Float16 | Has.Pointer | Has.Texture)) !== 0 ? Uses.Narrow : 0;
}

/** The `Uses` bits that the result of a row gives a user in another block, apart from those of its type. */
function usesOfDefinition(op: Op, block: number): number {
  const isLocal = block !== 0 || op === Op.Function || op === Op.FunctionParameter;
  return (isLocal ? Uses.Elsewhere : 0) | (op === Op.SampledImage ? Uses.SampledImage : 0);
}

/** Sees the instructions of one module, in order. */
export class WellFormedness {
  private readonly bound: number;
  private readonly availability: Availability;
  private readonly logicalLayout: LogicalLayout;
  private forwardPointers: Set<number> | undefined = undefined;
  /** The ids that were reported as undefined. */
  private missing: Set<number> | undefined = undefined;
  /** An unknown instruction may define any id, so after one, undefined ids are not reported. */
  private hasUnknownOpcode = false;

  constructor(private readonly cx: Context) {
    this.bound = cx.words[HeaderWord.Bound];
    this.availability = new Availability(cx);
    this.logicalLayout = new LogicalLayout(cx);
  }

  /** Says whether the instruction's own rules should run: not if it is malformed or misplaced, or has a reported type. */
  check(inst: Inst): boolean {
    const { cx, availability, logicalLayout } = this;
    const { words, kinds, noType, rows } = cx;
    const { row, at, op, type, first } = inst;
    rows.uses[row] = Uses.Anything;
    let traits = traitsOf(op);
    let isSound = true;
    if ((traits & availability.held) === 0) {
      if ((traits & Trait.Unknown) !== 0) return this.unknownOpcode(inst);
      availability.checkOpcode(inst);
    }
    if (!logicalLayout.isInBlock || (traits & Trait.Structural) !== 0) {
      isSound = logicalLayout.check(inst, traits);
      if ((traits & Trait.Extended) !== 0) {
        const set = cx.setOf(inst);
        if (!this.checkExtended(inst, set)) return false;
        if (set!.isDebug || set!.isNonSemantic) traits |= Trait.TakesTypes;
      } else if (op === Op.TypeForwardPointer) {
        (this.forwardPointers ??= new Set()).add(inst.word(0));
      }
    }

    let uses = 0;
    let gives = 0;
    const block = rows.block[row];
    if (type !== noType) {
      gives = usesOfType(type);
      uses = gives === Uses.Pointer ? Uses.PointerResult : gives;
      if (type.isBroken) isSound = false;
      else if (!isExtInst(op) || !isNonSemantic(inst)) gives |= IS_PLAIN | usesOfDefinition(op, block);
    } else if (first === at + 3) isSound = this.badResultType(inst, words[at + 1]);
    if (first > at + 1 && (inst.id >= this.bound || rows.ofId.get(inst.id) !== row)) isSound = this.badResult(inst);

    const entry = block === 0 ? -1 : cx.functions[rows.fn[row] - 1].firstBlock;
    // A phi uses its values at the ends of other blocks.
    const home = op === Op.Phi ? -1 : block;
    for (let w = first, end = first + inst.count; w < end; w++) {
      const kind: OperandKind = kinds[w];
      const word = words[w];
      if (kind <= OperandKind.IdMemorySemantics) {
        const def = rows.ofId.get(word);
        let given = rows.gives[def];
        if ((given & IS_PLAIN) === 0) {
          const isAllowed = def >= row && (traits & Trait.LooksAhead) !== 0;
          if (!isAllowed && !this.checkUse(inst, traits, w, def)) isSound = false;
          given = usesOfType(cx.resultType(def)) | usesOfDefinition(rows.op[def], rows.block[def]);
        }
        // A plain value of the entry block dominates the rest of its function.
        const isNear = rows.block[def] === home || (given >= IS_PLAIN && rows.block[def] === entry);
        uses |= isNear ? given & ~Uses.Elsewhere : given;
      } else if (kind >= KindRange.FirstEnum) {
        if (!availability.checkOperand(inst, kind, word)) return false;
      } else if (kind >= OperandKind.Unknown) {
        if (kind === OperandKind.Unknown) return isSound && this.unreadable(inst);
        this.checkNumber(inst, w);
      } else if (kind === OperandKind.LiteralSpecConstantOpInteger) {
        if (!isSpecConstantOperation(word))
          return failAs("binary/spec-constant-op", inst, `OpSpecConstantOp cannot compute ${opName(word)}`);
        traits |= traitsOf(word) & Trait.TakesTypes;
      }
    }
    rows.uses[row] = uses & Uses.Anything;
    rows.gives[row] = gives;
    return isSound;
  }

  /** Call it after the last instruction. */
  finish(): void {
    this.logicalLayout.finish();
  }

  private unknownOpcode(inst: Inst): false {
    this.hasUnknownOpcode = true;
    return failAs("binary/unknown-opcode", inst, `no instruction has the opcode ${inst.op}`);
  }

  private undefinedId(inst: Inst, id: number): false {
    const missing = (this.missing ??= new Set());
    if (this.hasUnknownOpcode || missing.has(id)) return false;
    missing.add(id);
    return failAs("id/undefined", inst, `nothing defines %${id}`);
  }

  private badResult(inst: Inst): false {
    const { id } = inst;
    if (id === 0) return failAs("id/zero", inst, "a result id cannot be 0");
    const first = this.cx.def(id);
    if (first.row !== inst.row)
      return failAs(
        "id/duplicate",
        inst,
        `${first} is already defined, by the ${opName(first.op)} at ${wordPlace(first.at)}`,
      );
    return failAs("id/bound", inst, `the id ${id} must be below the header's bound, which is ${this.bound}`);
  }

  private badResultType(inst: Inst, id: number): false {
    const def = this.cx.def(id);
    if (!def.exists) return this.undefinedId(inst, id);
    if (def.at >= inst.at) return failAs("id/forward", inst, `${def} is used before it is defined`);
    return this.badUse("id/not-type", inst, -1, `must be a type, but ${def} is an ${opName(def.op)}`);
  }

  private badUse(code: string, inst: Inst, operand: number, problem: string): false {
    return failAs(code, inst, `${operandName(inst, operand)} ${problem}`);
  }

  /**
   * Checks an id operand that is not simply a value defined earlier: a forward reference, a type, a label and so on.
   */
  private checkUse(inst: Inst, traits: number, w: number, row: number): boolean {
    const { cx } = this;
    const operand = w - inst.first;
    const isAhead = row >= inst.row;
    if (isAhead && mayLookAhead(inst, operand)) return true;
    const def = cx.inst(row);
    if (isAhead) {
      if (isType(inst.op) && this.forwardPointers?.has(def.id)) return true;
      return failAs("id/forward", inst, `${def} is used before it is defined`);
    }
    if (!def.exists) return this.undefinedId(inst, cx.words[w]);
    if (cx.kinds[def.at + 1] === OperandKind.IdResultType) {
      if (isNonSemantic(def) && !isNonSemantic(inst))
        return this.badUse("id/non-semantic", inst, operand, `cannot be ${def}, which is non-semantic`);
      return def.type !== cx.noType && !def.type.isBroken;
    }
    const type = cx.type(def.id);
    if (type !== cx.noType) {
      if ((traits & Trait.TakesTypes) !== 0) return !type.isBroken;
      return this.badUse("id/is-type", inst, operand, `cannot be a type, but it is ${type}`);
    }
    if (((traits | traitsOf(def.op)) & Trait.TakesAnything) !== 0) return true;
    return this.badUse("id/not-value", inst, operand, `must have a type, but ${def} is an ${opName(def.op)}`);
  }

  private checkExtended(inst: Inst, set: ExtSet | undefined): boolean {
    const code = "binary/extended-instruction";
    if (set === undefined) {
      if (!inst.def(0).exists) return this.undefinedId(inst, inst.word(0));
      return failAs(
        code,
        inst,
        `the set must be an OpExtInstImport, but ${inst.def(0)} is an ${opName(inst.def(0).op)}`,
      );
    }
    if (inst.op === Op.ExtInstWithForwardRefsKHR) {
      let i = 2;
      while (i < inst.count && inst.def(i).exists && inst.def(i).at < inst.at) i++;
      if (!set.isNonSemantic || i === inst.count) {
        const problem = set.isNonSemantic ? "must use an id that is defined later" : "is only for non-semantic sets";
        return failAs("id/forward-refs", inst, `${opName(inst.op)} ${problem}`);
      }
    }
    // An unknown set is judged at its import.
    if (set.table === undefined) return true;
    const index = set.table.indexOf(inst.word(1));
    if (index < 0) return set.isNonSemantic || failAs(code, inst, `${set.name} has no instruction ${inst.word(1)}`);
    // The walker lets a non-semantic instruction stop short, but a set with versions fixes what each one needs.
    const layout = set.table.layouts[index];
    const given = inst.count - 2;
    if (!set.isNonSemantic || given >= layout.length || layout[given] >= Slot.Optional || !set.name.endsWith("."))
      return true;
    return failAs("binary/missing-operand", inst, `${instructionName(inst)} needs more than ${given} operands`);
  }

  /** The walker cannot tell how wide a literal is if its type is not a number. This reports that type. */
  private unreadable(inst: Inst): false {
    if (inst.op === Op.Switch)
      return this.badUse("literal/type", inst, 0, `must be an integer scalar, but it has ${inst.typeOf(0)}`);
    if (isExtInst(inst.op)) return false;
    return this.badUse("literal/type", inst, -1, `must be an integer or float scalar, but it is ${inst.type}`);
  }

  /** The bits that a number leaves over in its last word must be zeros, or copies of its sign. */
  private checkNumber(inst: Inst, w: number): void {
    const type = inst.op === Op.Switch ? inst.typeOf(0) : inst.type;
    const spare = -type.width & 31;
    const lastAt = w + (type.width >>> 5);
    // Where the type's id is defined twice, the literal may have been read by the other definition.
    if (spare === 0 || lastAt >= inst.first + inst.count) return;
    const last = this.cx.words[lastAt];
    const clean = type.isSigned ? ((last << spare) >> spare) >>> 0 : (last << spare) >>> spare;
    if (last === clean) return;
    const problem = `must be ${type.isSigned ? "sign" : "zero"}-extended, but it ends in the word 0x${last.toString(16)}`;
    failAs("literal/high-bits", inst, `a literal of ${type} ${problem}`);
  }
}
