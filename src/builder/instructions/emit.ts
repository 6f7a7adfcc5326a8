// The path by which an instruction gets into a builder: its operands are checked, and only then is it written.
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { isBranch, isLine, isSpecConstant, isVariable } from "../../spec/classes.js";
import { versionWord } from "../../spec/env.js";
import { Op, StorageClass, type AddressingModel, type MemoryModel } from "../../spec/generated/enums.js";
import { Section } from "../../spec/sections.js";
import type { Builder } from "../builder.js";
import { fault } from "../fault.js";
import { ruleOf } from "../requirements/instructions.js";
import type { State } from "../state.js";
import { Type, type TypeOptions, type Unchecked } from "../types.js";
import { Id, Value, type Ref } from "../values.js";
import type { WordList } from "../words/word-list.js";
import { methodOf, type Method } from "./method.js";
import { Operands } from "./operands.js";

/** The words that an instruction has left after its opcode, result type and result. */
const MAX_OPERANDS = MAX_INSTRUCTION_WORDS - 3;

/** The general form of every opcode's method. */
export const instruction = (b: Builder, opcode: Op, args: readonly unknown[], options?: TypeOptions): unknown =>
  call(b, methodOf(opcode), args, options);

/** Emits one call of a method. A whole struct or array sheds its layout when loaded, and takes it on when stored. */
export function call(b: Builder, method: Method, args: readonly unknown[], options?: TypeOptions): unknown {
  const { opcode } = method;
  const [pointer, object] = args;
  const isAccess = (opcode === Op.Load || opcode === Op.Store) && pointer instanceof Value;
  const pointee = isAccess ? (pointer as Value).type.element : undefined;
  const plain = pointee && b.state.originals.get(pointee)?.plain;
  if (!plain) return checkAndWrite(b, method, args, options);
  if (opcode === Op.Store) {
    const needsCopy = object instanceof Value && object.type === plain;
    return checkAndWrite(b, method, needsCopy ? args.with(1, convert(b, object as Value, pointee)) : args);
  }
  const loaded = checkAndWrite(b, method, args) as Value;
  // The next such load must come this way too.
  b.state.memos[method.slot] = undefined;
  return convert(b, loaded, plain);
}

/** Copies a value to a type that differs from its own only in layout. */
function convert(b: Builder, value: Value<Unchecked>, to: Type): Value {
  if (value.type === to) return value as Value;
  if (b.env.version >= versionWord(1, 4)) return b.copyLogical(to, value);
  if (to.count < 0 || to.count > MAX_OPERANDS)
    throw fault("layout", `before SPIR-V 1.4, ${to.toString()} can only be copied element by element`);
  const part = (_: unknown, i: number): Value =>
    convert(b, b.compositeExtract(value, i), to.members.at(i) ?? to.element);
  return instruction(b, Op.CompositeConstruct, [to, ...Array.from({ length: to.count }, part)]) as Value;
}

function checkAndWrite(b: Builder, method: Method, args: readonly unknown[], options?: TypeOptions): unknown {
  const { opcode, set, slot } = method;
  const { state } = b;
  const { chosen, requirements } = state;
  state.chosen = 0;
  if (chosen !== 0 && !method.hasResult) throw fault("id", `${method.name} has no result to give an id to`);
  if (!state.required.has(method)) {
    if (set === undefined) requirements.opcode(opcode);
    else requirements.extInst(set, method.number);
    state.required.add(method);
  }
  const operands = new Operands(b, method, args);
  const { words, resultType, values } = operands;
  if (chosen !== 0 && (state.chosenType ?? resultType) !== resultType)
    throw fault("type", `%${chosen} was promised as ${String(state.chosenType)}, but is ${String(resultType)}`);
  requirements.instruction(opcode, resultType, operands.args);
  if (set !== undefined) words.unshift(b.extInstImport(set).id, method.number);
  if (words.length > MAX_OPERANDS)
    throw fault("too-long", `${method.name} has ${words.length} words of operands, and the limit is ${MAX_OPERANDS}`);
  if (isAbsorbed(state, operands, method)) return undefined;

  const key = method.isInterned || options ? internKey(opcode, resultType, words, options) : undefined;
  const known = key === undefined ? undefined : state.interned.get(key);
  if (known && chosen === 0) return known;
  if (known && method.isType) throw fault("id", `${(known as Type).toString()} already has the id ${known.id}`);
  const list = listFor(state, method, words);
  const result = method.hasResult
    ? resultOf(state, method, chosen || state.bound, resultType, words, options)
    : undefined;
  if (result && chosen === 0) state.bound++;
  else state.pending.delete(chosen);
  state.write(list, opcode, resultType?.id ?? 0, result?.id ?? 0, words);
  state.spareTypes.note(method, resultType, operands.args, chosen === 0 ? result : undefined);
  if (key !== undefined && !known) state.interned.set(key, result as Ref);
  if (method.isTerminator) terminate(state, opcode);

  // With the same types again, such a call can take the short way of `opcode-methods.ts`.
  const isPlainUse = resultType && !operands.given && list === state.out && values.length === operands.args.length;
  if (isPlainUse && values.length > 0 && !ruleOf(opcode))
    state.memos[slot] = { x: values[0].type, y: (values.at(1) ?? values[0]).type, result: resultType };
  return result;
}

/** Makes the object for a new id. */
export function resultOf(
  state: State,
  method: Method,
  id: number,
  type: Type | undefined,
  words: number[],
  options?: TypeOptions,
): Ref {
  const { opcode } = method;
  if (method.isType) {
    const made = new Type(state, id, opcode, words, options);
    state.requirements.type(made);
    state.types.set(id, made);
    return made;
  }
  if (!type) return new Id(state, id);
  if (isSpecConstant(opcode)) state.specialized.add(id);
  if (type.kind === "int" && opcode === Op.ConstantNull) state.integers.set(id, 0);
  if (type.kind === "int" && opcode === Op.Constant) {
    const top = words[words.length - 1];
    const high = type.signed ? top | 0 : top;
    state.integers.set(id, words.length === 1 ? high : high * 2 ** 32 + words[0]);
  }
  if (isVariable(opcode))
    return new Value(id, type, isLocal(opcode, words) ? state.inFunction().scope : state.globalScope);
  return new Value(id, type, method.section === undefined ? state.scope : state.everywhere);
}

/** Takes what is not written here: what the head of the module declares once, and decorations of dead code. */
function isAbsorbed(state: State, { args }: Operands, { opcode, section }: Method): boolean {
  const [subject] = args;
  if (opcode === Op.Extension) state.requirements.extension(subject as string, "OpExtension");
  if (opcode === Op.MemoryModel) state.models = args as [AddressingModel, MemoryModel];
  if (opcode === Op.Capability || opcode === Op.Extension || opcode === Op.MemoryModel) return true;
  const isDecoration = section === Section.Annotations || opcode === Op.Name;
  return isDecoration && subject instanceof Value && subject.scope.isDead;
}

function listFor(state: State, { opcode, section, name, isTerminator }: Method, words: readonly number[]): WordList {
  const globals = state.sections[Section.TypesGlobalValues];
  if (section !== undefined) return state.sections[section];
  if (isVariable(opcode)) return isLocal(opcode, words) ? state.inFunction().variables : globals;
  if (opcode === Op.Function || opcode === Op.FunctionParameter || opcode === Op.FunctionEnd || opcode === Op.Label)
    throw fault("opcode", `${name} is written by beginFunction, beginBlock and endFunction`);
  if (isTerminator && state.scope.isContinuing && !isBranch(opcode))
    throw fault("control-flow", `${name} cannot stand in a loop's continuing part`);
  if (state.out) return state.out;
  if (!state.fn && (isLine(opcode) || opcode === Op.Undef || name === "OpExtInst" || name.startsWith("NonSemantic.")))
    return globals;
  const problem = !state.fn ? "a function" : state.block ? "a new block, as this one has ended" : "a block";
  throw fault("no-block", `${name} needs ${problem}`);
}

function terminate(state: State, opcode: Op): void {
  if (state.block) state.block.terminator = opcode;
  state.out = undefined;
  if (state.fn?.state === "structured" && !isBranch(opcode)) state.skipRest();
}

const isLocal = (opcode: Op, words: readonly number[]): boolean =>
  isVariable(opcode) && words[0] === (StorageClass.Function as number);

/** Equal for two declarations that are to share an id. */
export function internKey(opcode: Op, type: Type | undefined, words: readonly number[], options?: TypeOptions): string {
  const key = `${opcode} ${type?.id ?? 0} ${words.join()}`;
  const { tag, name, memberNames } = options ?? {};
  return (tag ?? name ?? memberNames) === undefined ? key : key + JSON.stringify([tag, name, memberNames]);
}
