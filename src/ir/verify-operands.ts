// The checks of `verify` that look at one node: its operands against the grammar, and a function, call or return against
// the function's type. Each gives the rest of a sentence about the node, or nothing if all is well.
import { endsString } from "../binary/strings.js";
import { isAggregateType, isExtInst } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { enumerantsIn, enumTable, fillSlots, isEnumKind, isUseKind, opcodeTable } from "../spec/table.js";
import type { SlotFiller } from "../spec/table.js";
import { describeNode, grammarOf } from "./describe.js";
import { asExtInst, asFunction, asFunctionCall, asReturnValue, asTypeFunction } from "./generated/operands.js";
import { bodyOf, IrOp, isPointerOp, resolve, type Node } from "./nodes.js";
import { OperandReader } from "./operand-reader.js";
import { pointeeOf, viewOf, widthOf } from "./types.js";
import { typeOf } from "./values.js";

/** Counts off a node's args and literals against a layout. */
class Counter implements SlotFiller {
  args = 0;
  literals = 0;
  /** Whether the grammar lacks a value that decides what follows it. */
  isOpen = false;

  constructor(private readonly node: Node) {}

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

/** The type of a resolved value that may wrongly have no type. */
export const typeOrNull = ({ type }: Node): Node | null => type && resolve(type);

/** How many words a literal of this int or float type takes. */
export const wordsOfNumber = (type: Node | null): number => Math.ceil(((type && widthOf(resolve(type))) || 32) / 32);

/** The grammar has no layout for these, so they are checked against what `IrOp` says of each. */
function fitsPointerOp(node: Node): boolean {
  const { op, type, argCount, literals } = node;
  if (argCount < (op === IrOp.PointerStore ? 2 : 1) || (type === null) !== (op === IrOp.PointerStore)) return false;
  const base = new OperandReader(node).id();
  if (op === IrOp.PointerStart) return base.op === Op.Variable;
  if (base.type?.op !== Op.TypeUntypedPointerKHR) return false;
  if (op === IrOp.PointerOffset) return literals.length === 2 * argCount - 1;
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
  const [table, number] = entry;
  const index = table.indexOf(number);
  if (index < 0) return undefined;

  const layout = table.layouts[index];
  const isTyped = op >= IrOp.Glsl || layout[0] === OperandKind.IdResultType;
  if (isTyped !== (type !== null)) return isTyped ? "has no type" : "has a type, but gives no typed result";
  if (isExtInst(op)) {
    const hasSet = args.length > 0 && literals.length > 0 && asExtInst(node).set.op === Op.ExtInstImport;
    return hasSet ? undefined : "must start with an import as its arg and an instruction number as its literal";
  }
  const counter = new Counter(node);
  fillSlots(layout, counter);
  if (counter.isOpen || (counter.args === args.length && counter.literals === literals.length)) return undefined;
  return `has ${args.length} args and ${literals.length} literal words, but takes ${counter.args} and ${counter.literals}`;
}

export function signatureProblem(fn: Node): string | undefined {
  const signature = viewOf(asFunction(fn).functionType);
  const { params } = bodyOf(fn).entry;
  const fits =
    signature.kind === "function" &&
    signature.returnType === typeOf(fn) &&
    signature.parameterTypes.length === params.length &&
    signature.parameterTypes.every((type, i) => type === typeOrNull(params[i]));
  return fits ? undefined : "has a return type or params that differ from its function type";
}

const mismatch = (actual: Node | null, expected: Node): string =>
  `${actual ? describeNode(actual) : "no type"}, not ${describeNode(expected)}`;

/**
 * Until HLSL is legalized, a pointer argument may have another storage class, and point to a struct or an array that is
 * laid out in another way. The validator knows whether that is still allowed, so it is left to judge.
 */
function canBePassed(actual: Node | null, expected: Node): boolean {
  if (actual === expected) return true;
  const [from, to] = [actual && pointeeOf(actual), pointeeOf(expected)];
  return !!from && !!to && (from === to || (from.op === to.op && isAggregateType(to.op)));
}

/** The callee's own signature has been checked. */
export function callProblem(call: Node): string | undefined {
  const { function: callee, arguments: values } = asFunctionCall(call);
  const name = (): string => describeNode(callee);
  if (callee.op !== Op.Function) return `calls ${name()}, which is no function`;
  const { returnType, parameterTypes } = asTypeFunction(asFunction(callee).functionType);
  if (typeOf(call) !== returnType) return `takes the result of ${name()} as ${mismatch(typeOf(call), returnType)}`;
  if (values.length !== parameterTypes.length)
    return `passes ${values.length} arguments to ${name()}, which takes ${parameterTypes.length}`;
  const wrong = values.findIndex((value, i) => !canBePassed(typeOrNull(value), parameterTypes[i]));
  if (wrong < 0) return undefined;
  return `passes argument ${wrong} to ${name()} with ${mismatch(typeOrNull(values[wrong]), parameterTypes[wrong])}`;
}

export function returnProblem(node: Node, fn: Node): string | undefined {
  const expected = typeOf(fn);
  const isVoid = expected.op === Op.TypeVoid;
  if (node.op === Op.Return) return isVoid ? undefined : `returns nothing, not ${describeNode(expected)}`;
  if (isVoid) return "returns a value from a void function";
  const actual = typeOrNull(asReturnValue(node).value);
  return actual === expected ? undefined : `returns a value with ${mismatch(actual, expected)}`;
}
