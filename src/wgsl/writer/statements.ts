// The instructions that touch memory or have another effect, and so are statements or must stay in order with those.
import { Effect } from "../../ir/facts/effects.js";
import { conditionOf } from "../../ir/facts/jumps.js";
import { pointerOf, storageClassOf } from "../../ir/facts/memory.js";
import { asArrayLength, asCompositeInsert, asFunctionCall, asReturnValue } from "../../ir/generated/operands.js";
import { asStore, asVariable } from "../../ir/generated/operands.js";
import { IrOp, isConditionalJump, resolve, type Node } from "../../ir/nodes.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { WgslOp } from "../intrinsics.js";
import { extract } from "./composites.js";
import { call, Expr, Precedence, Sign, signOf, Trait, unary, withSign } from "./expression.js";
import { expressionOf, retyped } from "./instructions.js";
import { isPointerStep } from "./usage.js";
import { ANY_MEMORY, type Values } from "./values.js";

/** Writes a node that is neither a construct, a jump nor a terminator. `next` is the node after it. */
export function writeInstruction(values: Values, node: Node, next: Node): void {
  switch (node.op) {
    case Op.Variable:
      return;
    case Op.Load:
      return values.define(node, load(values, pointerOf(node)));
    case Op.Store:
      return store(values, node);
    case Op.ArrayLength:
      return values.define(node, arrayLength(values, node));
    case Op.FunctionCall:
    case WgslOp.Call:
      return writeCall(values, node, next);
    case Op.DemoteToHelperInvocation:
      return discard(values);
    case Op.CompositeInsert:
      if (typeOf(node).op !== Op.TypeVector) return insert(values, node);
  }
  if (isPointerStep(node)) return;
  const { declarations } = values;
  if (node.type !== null) return values.define(node, expressionOf(node, values, declarations));
  declarations.translation.refuse(node, "WGSL has nothing that does this", "leave it out of the shader");
}

export function discard(values: Values): void {
  values.flushAll();
  values.effects |= Effect.Writes;
  values.line("discard;");
}

export function declareVariable(values: Values, variable: Node): void {
  const { initializer } = asVariable(variable);
  if (initializer === undefined) values.set(variable, values.declareEmpty(variable, pointeeOf(typeOf(variable))!));
  else values.set(variable, values.declare("var", variable, values.declared(initializer)));
}

function load(values: Values, pointer: Node): Expr {
  const place = values.reference(pointer);
  const bit = values.bitOf(pointer, Effect.Reads);
  if (bit === 0) return place;
  const storage = storageClassOf(pointer);
  // Where another invocation may write, two reads can differ, so one load must not be spelled twice.
  const traits =
    storage === StorageClass.Function || storage === StorageClass.Private ? place.traits : place.traits & ~Trait.Cheap;
  // A copy, since a variable's own expression serves every access. It is no swizzle that others may be joined to.
  const value = new Expr(place.text, place.type, place.sign, traits, place.precedence).from(place);
  value.reads |= bit;
  return value;
}

function store(values: Values, node: Node): void {
  const { pointer, object } = asStore(node);
  const value = values.use(object);
  if (pointer.op === Op.Variable && values.peek(pointer) === undefined && values.isDeclaredAtStore(pointer)) {
    const keyword = values.isConstantLocal(pointer) ? "let" : "var";
    return values.set(pointer, values.declare(keyword, pointer, retyped(value, object)));
  }
  const place = values.reference(pointer);
  values.flush(values.bitOf(pointer, Effect.Writes));
  values.assign(place, withSign(value, place.sign));
}

function arrayLength(values: Values, node: Node): Expr {
  const { structure, arrayMember } = asArrayLength(node);
  const array = extract(values.declarations.types, values.reference(structure), arrayMember);
  return call("arrayLength", [unary("&", array)], typeOf(node), Sign.Unsigned, Trait.None);
}

/** WGSL cannot change a part of a value, so a copy is changed. A row of inserts shares one copy. */
function insert(values: Values, node: Node): void {
  const { object, composite, indexes } = asCompositeInsert(node);
  const value = values.use(object);
  const base = values.use(composite);
  const isFree = values.lastInsert === composite;
  const isZero = composite.op === Op.Undef || composite.op === Op.ConstantNull;
  const copy = isFree ? base : isZero ? values.declareEmpty(node, base.type) : values.declare("var", node, base);
  const place = indexes.reduce((whole, index) => extract(values.declarations.types, whole, index), copy);
  values.assign(place, withSign(value, place.sign));
  values.set(node, copy);
  values.lastInsert = values.usage.counts[node.index] === 1 ? node : null;
}

function argumentOf(values: Values, arg: Node): Expr {
  const type = typeOf(arg);
  if (type.op !== Op.TypePointer) return retyped(values.use(arg), arg);
  const place = values.reference(arg);
  // A handle goes by value.
  if (place.type.op === Op.Variable) return place;
  values.bitOf(arg, Effect.Reads);
  const text = place.precedence === Precedence.Unary ? place.text.slice(1) : `&${place.text}`;
  return new Expr(text, type, Sign.None, Trait.None, Precedence.Unary).from(place);
}

function writeCall(values: Values, node: Node, next: Node): void {
  const { declarations, usage } = values;
  const { translation } = declarations;
  const isOwn = node.op === Op.FunctionCall;
  const effects = usage.effectsOf(node);
  const type = node.type === null || node.type.op === Op.TypeVoid ? null : typeOf(node);
  const args = node.args.slice(Number(isOwn)).map((arg) => argumentOf(values, resolve(arg)));
  const result = isOwn
    ? call(
        translation.names.of(asFunctionCall(node).function),
        args,
        type!,
        type ? signOf(type) : Sign.None,
        Trait.None,
      )
    : declarations.intrinsic(translation.intrinsicOf(node), args, type);
  values.effects |= effects;
  if (effects & Effect.Reads) result.reads = ANY_MEMORY;
  if (effects & (Effect.Derivative | Effect.Convergent)) result.traits |= Trait.Pinned;
  if (!(effects & Effect.Writes)) return values.define(node, result);

  values.flush(ANY_MEMORY);
  values.flushAll(Trait.Pinned);
  const uses = usage.counts[node.index];
  // WGSL wants the result of every built-in function used, but for the atomics.
  if (uses === 0) values.line(`${type && !isOwn && !result.text.startsWith("atomic") ? "_ = " : ""}${result.text};`);
  else if (uses === 1 && isTakenAtOnce(node, next)) values.set(node, result);
  else values.bind(node, result);
}

/** Whether the next node only stores, returns or tests a value, so that no other effect can come between. */
function isTakenAtOnce(value: Node, next: Node): boolean {
  if (next.op === Op.Store) return asStore(next).object === value;
  if (next.op === Op.ReturnValue) return asReturnValue(next).value === value;
  // A branch that passes values on may write those first, or become an expression that waits.
  const isTest = next.op === IrOp.If ? next.control!.merge.params.length === 0 : isConditionalJump(next.op);
  return isTest && next.argCount === 1 && conditionOf(next) === value && !isLoopTail(next);
}

/** The test of a continuing region is written after the values for the next trip. */
const isLoopTail = (jump: Node): boolean => jump.target?.owner.regions[1]?.nodes.at(-2) === jump;
