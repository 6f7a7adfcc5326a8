import { endsString } from "../binary/strings.js";
import { isExtInst } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { fillSlots, type SlotFiller } from "../spec/slots.js";
import { enumerantsIn, enumTable, isEnumKind, isUseKind, opcodeTable } from "../spec/table.js";
import { grammarOf } from "./describe.js";
import { IrOp, isPointerOp, resolve, type Node } from "./nodes.js";

/** Counts off a node's args and literals against a layout. */
class Counter implements SlotFiller {
  args = 0;
  literals = 0;
  /** Whether the grammar lacks a value that decides what follows it. */
  isOpen = false;
  private readonly node: Node;

  constructor(node: Node) {
    this.node = node;
  }

  has(kind: OperandKind): boolean {
    return isUseKind(kind) ? this.args < this.node.args.length : this.literals < this.node.literals.length;
  }

  take(kind: OperandKind): number | undefined {
    if (isUseKind(kind)) return void this.args++;
    const { literals, type } = this.node;
    const value = literals.at(this.literals++);
    if (value === undefined) return undefined;
    if (kind === OperandKind.LiteralString) {
      while (!endsString(literals[this.literals - 1] ?? 0)) this.literals++;
    } else if (kind === OperandKind.LiteralContextDependentNumber) {
      this.literals += wordsOfNumber(type) - 1;
    } else if (kind === OperandKind.LiteralSpecConstantOpInteger) {
      if (value === Op.SpecConstantOp || opcodeTable().indexOf(value) < 0) this.isOpen = true;
    } else if (isEnumKind(kind) && enumerantsIn(kind, value).some((it) => enumTable(kind).indexOf(it) < 0)) {
      this.isOpen = true;
    }
    return value;
  }
}

/** How many words a literal of this int or float type takes. */
export const wordsOfNumber = (type: Node | null): number => Math.ceil(((type && resolve(type).literals[0]) || 32) / 32);

function fitsPointerOp({ op, type, args, literals }: Node): boolean {
  if (args.length < (op === IrOp.PointerStore ? 2 : 1) || (type === null) !== (op === IrOp.PointerStore)) return false;
  if (op === IrOp.PointerStart) return resolve(args[0]).op === Op.Variable;
  if (resolve(args[0]).type?.op !== Op.TypeUntypedPointerKHR) return false;
  if (op === IrOp.PointerOffset) return literals.length === 2 * args.length - 1;
  return literals.length >= (op === IrOp.PointerLength ? 1 : 2);
}

/** How the type and operands of an instruction miss its layout in the grammar; nothing if they fit, or it has none. */
export function operandProblem(node: Node): string | undefined {
  const { op, type, args, literals } = node;
  if (isPointerOp(op)) return fitsPointerOp(node) ? undefined : "has a type or operands that do not suit it";
  const entry = grammarOf(op);
  if (!entry) return "is not an instruction that can stand here";
  const notWord = literals.findIndex((word) => word >>> 0 !== word);
  if (notWord >= 0) return `has the literal ${literals[notWord]}, which is not an unsigned 32-bit word`;
  const index = entry[0].indexOf(entry[1]);
  if (index < 0) return undefined;

  const layout = entry[0].layouts[index];
  const isTyped = op >= IrOp.Glsl || layout[0] === OperandKind.IdResultType;
  if (isTyped !== (type !== null)) return isTyped ? "has no type" : "has a type, but gives no typed result";
  if (isExtInst(op)) {
    const hasSet = args.length > 0 && resolve(args[0]).op === Op.ExtInstImport && literals.length > 0;
    return hasSet ? undefined : "must start with an import as its arg and an instruction number as its literal";
  }
  const counter = new Counter(node);
  fillSlots(layout, counter);
  if (counter.isOpen || (counter.args === args.length && counter.literals === literals.length)) return undefined;
  return `has ${args.length} args and ${literals.length} literal words, but takes ${counter.args} and ${counter.literals}`;
}
