// Reads the arguments of one call: checks each, makes constants of plain numbers, and collects the words.
import { numberKind } from "../../binary/numbers.js";
import { encodeString, stringWords } from "../../binary/strings.js";
import { firstWord } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName } from "../../spec/names.js";
import { Slot } from "../../spec/pack.js";
import { Section } from "../../spec/sections.js";
import { enumerantsIn, enumTable, fillSlots, isEnumKind, isIdKind, isMaskKind } from "../../spec/table.js";
import type { SlotFiller } from "../../spec/table.js";
import { floatBits, floatFormat, floatValue, isRoundable } from "../../text/float-formats.js";
import type { Builder } from "../builder.js";
import { describe, fault, mismatch } from "../fault.js";
import type { State } from "../state.js";
import { Type, type Unchecked } from "../types.js";
import { Block, Fn, Id, Value, type Ref } from "../values.js";
import { checkImageOperands, spellOut } from "./image-operands.js";
import type { Method } from "./method.js";
import {
  hasShapeOf,
  hasTypedIds,
  idParameters,
  isScope,
  mustBeConstant,
  parameterType,
  type Parameter,
} from "./parameters.js";
import { isAlike, OPERAND_RULES, RESULT_RULES, type OperandRule } from "./rules.js";

const operandRules: Partial<Record<string, OperandRule>> = OPERAND_RULES;
const resultRules: Partial<Record<string, (call: Operands) => Type | undefined>> = RESULT_RULES;

/** Whether it can stand for a constant. */
export const isPlain = (it: unknown): it is number | bigint | boolean =>
  typeof it === "number" || typeof it === "bigint" || typeof it === "boolean";

/** Whether it is an object of the caller's own, as `{ lod: 0 }` is. */
const isRecord = (it: unknown): it is object =>
  typeof it === "object" && it !== null && !Array.isArray(it) && !("owner" in it);

/** One call, as far as its operands have been read. */
export class Operands implements SlotFiller {
  readonly name: string;
  /** The result type, if the caller gave one. */
  readonly given: Type | undefined;
  /** The type of the operand that the signature marks. */
  readonly T: Type;
  /** The operands that have a rule. */
  readonly values: Value[] = [];
  readonly literals: number[] = [];
  /** The arguments after the result type, with constants in place of plain numbers. */
  readonly args: unknown[];
  readonly words: number[] = [];
  readonly resultType: Type | undefined;
  private next = 0;
  private nextRule = 0;
  /** The ids that the last enumerant still has to be followed by. */
  private parameters: Parameter[] | undefined = undefined;

  constructor(
    readonly b: Builder,
    private readonly method: Method,
    args: readonly unknown[],
  ) {
    const [first] = args;
    this.name = method.name;
    this.given = method.hasType && first instanceof Type ? b.state.own(first) : undefined;
    this.args = args.slice(this.given ? 1 : 0);
    while (this.args.length > 0 && this.args.at(-1) === undefined) this.args.pop();
    if (method.hasType && !this.given && !method.signature.isInferred)
      throw mismatch(`the first argument of ${this.name}`, "its result type", first);
    this.T = this.findAnchor() as Type;
    fillSlots(method.layout, this);
    if (this.next < this.args.length)
      throw fault("operand", `${this.name} has no place for ${describe(this.args[this.next])}`);
    this.resultType = method.hasType ? this.findResult() : undefined;
  }

  has(): boolean {
    return this.next < this.args.length;
  }

  take(kind: OperandKind): number | undefined {
    if (kind === OperandKind.ImageOperands) return this.imageOperands();
    const arg = this.args[this.next++];
    if (isIdKind(kind)) this.words.push(this.id(kind, arg));
    else if (kind === OperandKind.LiteralString) this.string(arg);
    else if (kind === OperandKind.LiteralFloat) pushLiteral(this.words, this.b.f32, arg);
    else if (kind === OperandKind.LiteralContextDependentNumber)
      pushLiteral(this.words, this.given ?? this.values[0].type, arg);
    else return this.word(kind, arg ?? (isMaskKind(kind) ? 0 : arg));
    return undefined;
  }

  private imageOperands(): number {
    const { args, name, next } = this;
    if (isRecord(args[next])) {
      if (next + 1 < args.length)
        throw fault("operand", `${name} has no place for ${describe(args[next + 1])} after its named operands`);
      args.splice(next, 1, ...spellOut(name, args[next]));
    }
    const mask = this.word(OperandKind.ImageOperands, args[this.next++] ?? 0);
    checkImageOperands(name, mask, this.b.state.requirements);
    return mask;
  }

  private wrong(wanted: string, arg: unknown, position = this.next, advice?: string): Error {
    return mismatch(`operand ${position} of ${this.name}`, wanted, arg, advice);
  }

  /** The type of the marked operand, or if that is a plain number, of one that has to match it. */
  private findAnchor(): Type | undefined {
    const { layout, signature } = this.method;
    const { anchor, operands, result } = signature;
    if (anchor < 0) return undefined;
    let type = result === "T" ? this.given : undefined;
    let position = 0;
    for (let i = 0, at = 0, rule = 0; i < layout.length; i++) {
      const kind: OperandKind = layout[i] & Slot.Kind;
      if (kind <= OperandKind.IdResultType) continue;
      const arg = this.args[at++];
      if (kind !== OperandKind.IdRef) continue;
      const name = operands[rule];
      if (rule++ === anchor) {
        if (arg instanceof Value) return (arg as Value).type;
        position = at;
      } else if (arg instanceof Value && (name === "T" || name === "like")) type = (arg as Value).type;
    }
    const arg = this.args[position - 1];
    if (typeof arg === "boolean") return type ?? this.b.bool;
    if (type && isPlain(arg)) return type;
    throw this.wrong(isPlain(arg) ? "a value, as nothing else here fixes its type" : "a value", arg, position);
  }

  private findResult(): Type {
    const { given, name } = this;
    const { result } = this.method.signature;
    const inferred = resultRules[result]?.(this) ?? given;
    if (!inferred) throw fault("type", `${name} needs its result type as the first argument here`);
    if (!given || given === inferred) return inferred;
    const maySwitchSign = result !== "P" && result !== "extracted" && result !== "called";
    if (maySwitchSign && isAlike(given, inferred)) return given;
    throw fault("type", `${name} gives ${inferred.toString()} for these operands, not ${given.toString()}`);
  }

  private id(kind: OperandKind, arg: unknown): number {
    const { b, method } = this;
    const parameter = kind === OperandKind.IdRef ? this.parameters?.shift() : undefined;
    if (parameter) return isScope(parameter) ? this.id(OperandKind.IdScope, arg) : this.parameter(parameter, arg);
    if (kind !== OperandKind.IdRef) {
      const meaning = kind === OperandKind.IdScope ? OperandKind.Scope : OperandKind.MemorySemantics;
      if (typeof arg === "number") {
        this.enumerant(meaning, arg);
        return b.constant(b.u32, arg).id;
      }
      const { id } = this.value("int", arg);
      const known = b.state.integers.get(id);
      if (known !== undefined) b.state.requirements.enumerant(meaning, known);
      return id;
    }
    const { operands, repeats } = method.signature;
    const index = this.nextRule++;
    const isParent = method.opcode === Op.Phi && index % 2 === 1;
    const rule = isParent
      ? "block"
      : (operands[repeats ? Math.min(index, operands.length - 1) : index] as string | undefined);
    if (rule === "block" && !(arg instanceof Block)) throw this.wrong("a block", arg);
    if (rule === "callee") {
      if (!(arg instanceof Fn)) throw this.wrong("a function", arg);
      this.values.push(arg as unknown as Value);
    } else if (rule !== undefined && rule !== "block") {
      const value = this.value(rule, arg);
      this.values.push(value);
      return value.id;
    }
    return this.ref(arg);
  }

  private ref(arg: unknown): number {
    if (!(arg instanceof Value || arg instanceof Type || arg instanceof Id))
      throw this.wrong(isPlain(arg) ? "a value, as nothing here fixes its type" : "a value, type or other id", arg);
    return useRef(this.b.state, arg as Ref, this.method);
  }

  private parameter(parameter: Parameter, arg: unknown): number {
    const { kind, enumerant } = parameter;
    const isLiteral = isPlain(arg) || Array.isArray(arg);
    const type = isLiteral || kind === OperandKind.ImageOperands ? parameterType(this, parameter) : undefined;
    if (!type) return this.ref(arg);
    const what = `${enumName(kind, enumerant)} of ${this.name}`;
    if (isLiteral) {
      if (Array.isArray(arg) && (arg.length !== type.count || type.element === type))
        throw mismatch(what, `a constant of type ${type.toString()}`, arg);
      const constant = this.b.constant<Unchecked>(type, arg as number);
      this.checkHeadUse(what, constant.id);
      arg = this.args[this.next - 1] = constant;
    }
    if (!(arg instanceof Value) || !hasShapeOf((arg as Value).type, type))
      throw mismatch(what, `a value like ${type.toString()}`, arg);
    if (arg.scope.fn && mustBeConstant(parameter)) throw mismatch(what, "a constant", arg);
    return this.ref(arg);
  }

  /** A mode or decoration takes a constant only through its `...Id` opcode, and only one from before a global target. */
  private checkHeadUse(what: string, constant: number): void {
    const { section, name } = this.method;
    if (section === undefined) return;
    if (!name.includes("Id")) throw fault("operand", `${what} takes an id, so it needs the opcode ${name}Id`);
    const [target] = this.args;
    const isGlobal = target instanceof Type || (target instanceof Value && !target.scope.fn);
    if (isGlobal && constant > target.id)
      throw fault("operand", `${what} needs a constant that is older than its target; call b.constant first`);
  }

  private value(name: string, arg: unknown): Value {
    const rule = operandRules[name] as OperandRule;
    if (isPlain(arg)) {
      const type = this.nextRule - 1 === this.method.signature.anchor ? this.T : rule.literal?.(this);
      if (!type) throw this.wrong("a value, as nothing here fixes its type", arg);
      arg = this.args[this.next - 1] = this.b.constant<Unchecked>(type, arg);
    }
    if (!(arg instanceof Value)) throw this.wrong(rule.wants(this), arg);
    if (!rule.fits((arg as Value).type, this))
      throw this.wrong(rule.wants(this), arg, this.next, rule.advice?.((arg as Value).type));
    useRef(this.b.state, arg as Value, this.method);
    return arg as Value;
  }

  private string(arg: unknown): void {
    if (typeof arg !== "string" || arg.includes("\0")) throw this.wrong("a string without a zero character", arg);
    for (const word of stringWords(encodeString(arg))) this.words.push(word);
  }

  private word(kind: OperandKind, arg: unknown): number {
    if (typeof arg !== "number" || arg >>> 0 !== arg)
      throw this.wrong(isEnumKind(kind) ? `a ${OperandKind[kind]}` : "a whole number from 0 to 4294967295", arg);
    if (isEnumKind(kind)) this.enumerant(kind, arg);
    if (hasTypedIds(kind)) this.parameters = idParameters(kind, arg);
    this.literals.push(arg);
    this.words.push(arg);
    return arg;
  }

  private enumerant(kind: OperandKind, value: number): void {
    if (enumerantsIn(kind, value).some((it) => enumTable(kind).indexOf(it) < 0))
      throw this.wrong(`a ${OperandKind[kind]}`, value);
    this.b.state.requirements.enumerant(kind, value);
  }
}

type User = Pick<Method, "name" | "section" | "opcode">;

/** Checks that an instruction here may refer to `ref`, records the use, and returns the id. */
export function useRef(state: State, ref: Ref, { name, section, opcode }: User): number {
  const { fn } = state;
  state.own(ref);
  if (ref instanceof Block && section === undefined) {
    if ((ref.fn ??= fn) !== fn) throw fault("scope", `${name} refers to a block of another function`);
    if (!ref.isPlaced && !state.scope.isDead) state.pending.add(ref.id);
  }
  if (ref instanceof Fn && section === undefined && !state.scope.isDead) fn?.callees.add(ref as Fn);
  if (!(ref instanceof Value) || (section ?? Section.Any) < Section.TypesGlobalValues) return ref.id;
  const { scope } = ref;
  if (scope === state.globalScope && section === undefined) fn?.globals.add(ref);
  if (!scope.fn) return ref.id;
  if (section !== undefined) throw fault("scope", `${name} takes only constants, but ${ref.toString()} is computed`);
  if (scope.fn !== fn) throw fault("scope", `${name} uses ${ref.toString()}, which belongs to ${scope.fn.described}`);
  if (scope.home === fn || (opcode === Op.Phi && !scope.isDead)) return ref.id;
  throw fault("scope", `${name} uses ${ref.toString()}, whose branch or loop has ended; pass it out through a local`);
}

// Numbers as the words of a constant.

const outOfRange = (value: number | bigint, type: Type): Error =>
  fault("constant-range", `${value} does not fit in ${type.toString()}`);

/** Appends the words of `value` as a literal of an integer or float type. A float is rounded to the nearest. */
function pushLiteral(words: number[], type: Type | undefined, value: unknown): void {
  if (type?.kind !== "int" && type?.kind !== "float") throw mismatch("a number's type", "an integer or float", type);
  if (typeof value !== "number" && (typeof value !== "bigint" || type.kind === "float"))
    throw mismatch(`a constant of type ${type.toString()}`, "a number", value);
  if (type.kind === "float") pushFloat(words, type, value as number);
  else pushInteger(words, type, value);
}

function pushInteger(words: number[], type: Type, value: number | bigint): void {
  const { width, signed } = type;
  const limit = 2 ** (signed ? width - 1 : width);
  // OpenCL has one type for both signs.
  const lowest = signed || type.owner.env.api === "opencl" ? -(2 ** (width - 1)) : 0;
  if (value >= limit || value < lowest) throw outOfRange(value, type);
  if (typeof value === "number" && !Number.isSafeInteger(value)) {
    const problem = Number.isInteger(value) ? "may have lost digits; give it as a bigint" : "is not a whole number";
    throw fault("constant-range", `${value} ${problem} for ${type.toString()}`);
  }
  if (width <= 32) words.push((signed ? Number(value) : Number(value) & (limit - 1)) >>> 0);
  else for (let bit = 0; bit < width; bit += 32) words.push(Number(BigInt.asUintN(32, BigInt(value) >> BigInt(bit))));
}

function pushFloat(words: number[], type: Type, value: number): void {
  const { opcode, id, operands } = type;
  const format = floatFormat(numberKind(Uint32Array.of(firstWord(opcode, operands.length + 2), id, ...operands), 0));
  if (!format) throw fault("constant-range", `the encoding of ${type.toString()} is not known`);
  if (format.width === 64) return void words.push(...new Uint32Array(Float64Array.of(value).buffer));
  if (!isRoundable(value, format)) throw outOfRange(value, type);
  const bits = floatBits(value, format);
  const stored = floatValue(bits, format);
  if (!Number.isFinite(stored) && !Object.is(stored, value)) throw outOfRange(value, type);
  words.push(bits);
}
