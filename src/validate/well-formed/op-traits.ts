// What the well-formedness checks need to know about an opcode, packed into one number so that each instruction costs
// one look-up.
import { isAnnotation, isBranch, isConstant, isDebug, isExtInst, isTerminator, isType } from "../../spec/classes.js";
import { isUntypedChain } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { Section, sectionOf } from "../../spec/sections.js";
import { opcodeTable } from "../../spec/table.js";
import { commonNeedsOf } from "./availability.js";

export enum Trait {
  /** Its `CommonNeed` bits. */
  Needs = 0xf,
  /** Its `Section`, where `Functions` means in a block. */
  Section = 0xf0,
  SectionShift = 4,
  /** It may stand among the global values and in a block alike. */
  GlobalOrLocal = 1 << 8,
  /** It is more than an ordinary instruction of a block, so `LogicalLayout` must see it even there. */
  Structural = 1 << 9,
  Extended = 1 << 10,
  /** An operand may be a type. */
  TakesTypes = 1 << 11,
  /** An operand may be an id without a type, such as a label. Any instruction may use its result in the same way. */
  TakesAnything = 1 << 12,
  /** Any operand may be defined later. */
  LooksAhead = 1 << 13,
  Unknown = 1 << 14,
  Ready = 1 << 15,
}

const traits = /* @__PURE__ */ new Uint16Array(1 << 16);

export const traitsOf = (op: Op): number => traits[op] || (traits[op] = findTraits(op));

function findTraits(op: Op): number {
  const index = opcodeTable().indexOf(op);
  if (index < 0) return Trait.Ready | Trait.Unknown;
  const section = homeOf(op);
  const isStructural = section !== Section.Functions || isTerminator(op);
  return (
    Trait.Ready |
    commonNeedsOf(opcodeTable(), index) |
    (section << Trait.SectionShift) |
    (isStructural ? Trait.Structural : 0) |
    ownTraits(op)
  );
}

function homeOf(op: Op): Section {
  switch (op) {
    case Op.AliasDomainDeclINTEL:
    case Op.AliasScopeDeclINTEL:
    case Op.AliasScopeListDeclINTEL:
      return Section.Annotations;
    case Op.TypeForwardPointer:
    case Op.ConstantFunctionPointerINTEL:
    case Op.ConstantStringAMDX:
    case Op.SpecConstantStringAMDX:
    case Op.GraphConstantARM:
    case Op.AsmTargetINTEL:
    case Op.AsmINTEL:
      return Section.TypesGlobalValues;
    case Op.GraphInputARM:
    case Op.GraphSetOutputARM:
    case Op.GraphEndARM:
      return Section.Graphs;
    case Op.ConstantPipeStorage:
      return Section.Functions;
  }
  if (isType(op) || isConstant(op)) return Section.TypesGlobalValues;
  const section = sectionOf(op);
  return section === Section.TypesGlobalValues || section === Section.Any ? Section.Functions : section;
}

function ownTraits(op: Op): number {
  const free = Trait.TakesTypes | Trait.TakesAnything;
  switch (op) {
    case Op.Variable:
    case Op.Undef:
    case Op.PoisonKHR:
    case Op.ConstantPipeStorage:
      return Trait.GlobalOrLocal;
    case Op.Line:
    case Op.NoLine:
    case Op.UntypedVariableKHR:
      return Trait.GlobalOrLocal | free;
    case Op.Label:
    case Op.FunctionParameter:
    case Op.FunctionEnd:
      return Trait.Structural;
    case Op.Function:
      return Trait.Structural | free;
    case Op.Name:
    case Op.MemberName:
      return Trait.LooksAhead | free;
    case Op.EntryPoint:
    case Op.ExecutionMode:
    case Op.ExecutionModeId:
    case Op.TypeForwardPointer:
    case Op.ConditionalEntryPointINTEL:
    case Op.ConditionalCapabilityINTEL:
    case Op.ConditionalExtensionINTEL:
      return Trait.LooksAhead;
    case Op.Branch:
    case Op.SelectionMerge:
    case Op.LoopMerge:
    case Op.Phi:
      return Trait.LooksAhead | Trait.TakesAnything;
    case Op.ExtInstImport:
    case Op.AliasScopeDeclINTEL:
    case Op.AliasScopeListDeclINTEL:
      return Trait.TakesAnything;
    case Op.ConstantSizeOfEXT:
    case Op.BufferPointerEXT:
    case Op.UntypedImageTexelPointerEXT:
      return Trait.TakesTypes;
    case Op.GroupDecorate:
    case Op.GroupMemberDecorate:
    case Op.SizeOf:
    case Op.CooperativeMatrixLengthNV:
    case Op.CooperativeMatrixLengthKHR:
    case Op.UntypedArrayLengthKHR:
    case Op.AsmINTEL:
    case Op.AbortKHR:
      return free;
    case Op.DecorationGroup:
      return 0;
  }
  if (isExtInst(op)) return Trait.Extended | Trait.Structural | Trait.TakesAnything;
  if (isAnnotation(op)) return Trait.LooksAhead | free;
  if (isDebug(op) || isUntypedChain(op)) return free;
  return isType(op) ? Trait.TakesTypes : isBranch(op) ? Trait.TakesAnything : 0;
}
