// The builder's state, and the one path by which an instruction gets into it.
import { HeaderWord, toWords, type Input } from "../../binary/input.js";
import { MAX_INSTRUCTION_WORDS } from "../../limits.js";
import { isBranch, isLine, isSpecConstant, isVariable } from "../../spec/classes.js";
import { targetEnv, versionWord, type EnvName, type TargetEnv } from "../../spec/env.js";
import { firstWord } from "../../spec/first-word.js";
import { Op, StorageClass, type AddressingModel, type MemoryModel } from "../../spec/generated/enums.js";
import { Section } from "../../spec/sections.js";
import { fault, mismatch } from "../fault.js";
import { methodOf, type Memo, type Method } from "./method.js";
import { Operands } from "./operands.js";
import { Requirements } from "../requirements/requirements.js";
import { SpareTypes } from "../words/spare-types.js";
import type { TypeBuilder } from "../declarations.js";
import { Type, type TypeOptions } from "../types.js";
import { Block, Fn, Id, Scope, Value, type Ref } from "../values.js";
import { Arena, WordList } from "../words/word-list.js";

export interface BuilderOptions {
  /** The target environment, `"vulkan1.1"` unless given. It sets the version, and what the module may use. */
  readonly env?: EnvName;
  /** An older SPIR-V version to write than the newest that the environment takes. */
  readonly version?: `1.${number}`;
  /** A module to carry on from. It is copied, and keeps its ids and version. */
  readonly from?: Input;
}

export class Emitter {
  readonly env: TargetEnv;
  /** @internal */
  readonly requirements: Requirements;
  /** @internal */
  readonly arena = new Arena();
  /** @internal */
  readonly sections = Array.from({ length: Section.Functions }, () => new WordList());
  /** @internal */
  readonly types = new Map<number, Type>();
  /** @internal */
  readonly spareTypes = new SpareTypes();
  /** @internal The values of the integer constants, by id. */
  readonly integers = new Map<number, number>();
  /** @internal The ids of the specialization constants. */
  readonly specialized = new Set<number>();
  /** @internal */
  readonly interned = new Map<string, Ref>();
  /** @internal */
  readonly named = new Map<string, Ref>();
  /** @internal Ids that were handed out ahead of their definition. */
  readonly pending = new Set<number>();
  /** @internal Of constants. */
  readonly everywhere: Scope = new Scope(this);
  /** @internal Of global variables, whose uses are recorded. */
  readonly globalScope: Scope = new Scope(this);
  /** @internal By `Method.slot`. */
  readonly memos: (Memo | undefined)[] = [];
  /** @internal */
  readonly functions: Fn[] = [];
  /** @internal */
  models: [AddressingModel, MemoryModel] | undefined = undefined;
  /** @internal */
  bound = 1;
  /** @internal The id for the next result, or 0. */
  chosen = 0;
  /** @internal The type that earlier uses of that id expect. */
  chosenType: Type | undefined = undefined;
  /** @internal */
  fn: Fn | undefined = undefined;
  /** @internal Undefined in code that nothing leads to. */
  block: Block | undefined = undefined;
  /** @internal Where the next instruction goes, if anywhere. */
  out: WordList | undefined = undefined;
  /** @internal */
  scope: Scope = this.everywhere;
  private readonly required = new Set<Method>();

  constructor({ env = "vulkan1.1", version: wanted, from }: BuilderOptions = {}) {
    const target = targetEnv(env);
    if (wanted !== undefined && (typeof wanted !== "string" || !/^1\.\d$/.test(wanted)))
      throw mismatch("the version", 'a string such as "1.3"', wanted);
    const asked = wanted === undefined ? undefined : versionWord(1, Number(wanted[2]));
    // A module keeps its version, which decides what its entry points list and which instructions exist.
    const version = from === undefined ? (asked ?? target.version) : toWords(from)[HeaderWord.Version];
    if (version > target.version || version !== (asked ?? version)) {
      const problem = version > target.version ? `which ${env} does not take` : `and cannot become ${wanted}`;
      throw fault("environment", `the module is SPIR-V 1.${(version >> 8) & 255}, ${problem}`);
    }
    this.env = { ...target, version };
    this.requirements = new Requirements(this.env);
  }

  get currentFunction(): Fn | undefined {
    return this.fn;
  }

  get currentBlock(): Block | undefined {
    return this.block;
  }

  /** @internal The general form of every opcode's method. */
  instruction(opcode: Op, args: readonly unknown[], options?: TypeOptions): unknown {
    return this.call(methodOf(opcode), args, options);
  }

  /** @internal Checks the arguments, and only then writes. */
  call(method: Method, args: readonly unknown[], options?: TypeOptions): unknown {
    const { opcode, set, slot } = method;
    const { chosen, requirements } = this;
    this.chosen = 0;
    if (chosen !== 0 && !method.hasResult) throw fault("id", `${method.name} has no result to give an id to`);
    if (!this.required.has(method)) {
      if (set === undefined) requirements.opcode(opcode);
      else requirements.extInst(set, method.number);
      this.required.add(method);
    }
    const operands = new Operands(this as Emitter as TypeBuilder, method, args);
    const { words, resultType, values } = operands;
    if (chosen !== 0 && (this.chosenType ?? resultType) !== resultType)
      throw fault("type", `%${chosen} was promised as ${String(this.chosenType)}, but is ${String(resultType)}`);
    requirements.instruction(opcode, resultType, operands.args);
    if (set !== undefined) words.unshift((this.instruction(Op.ExtInstImport, [set]) as Id).id, method.number);
    if (words.length + 3 > MAX_INSTRUCTION_WORDS)
      throw fault(
        "too-long",
        `${method.name} has ${words.length} words of operands, and the limit is ${MAX_INSTRUCTION_WORDS - 3}`,
      );
    if (this.declares(operands, method)) return undefined;

    const key = method.isInterned || options ? internKey(opcode, resultType, words, options) : undefined;
    const known = key === undefined ? undefined : this.interned.get(key);
    if (known && chosen === 0) return known;
    if (known && method.isType) throw fault("id", `${(known as Type).toString()} already has the id ${known.id}`);
    const list = this.listFor(method, words);
    const result = method.hasResult
      ? this.resultOf(method, chosen || this.bound, resultType, words, options)
      : undefined;
    if (result && chosen === 0) this.bound++;
    else this.pending.delete(chosen);
    this.write(list, opcode, resultType?.id ?? 0, result?.id ?? 0, words);
    this.spareTypes.note(method, resultType, operands.args, chosen === 0 ? result : undefined);
    if (key !== undefined && !known) this.interned.set(key, result as Ref);
    if (method.isTerminator) this.terminate(opcode);

    const isPlainUse = resultType && !operands.given && list === this.out && values.length === operands.args.length;
    if (isPlainUse && values.length > 0 && !Requirements.watches(opcode))
      this.memos[slot] = {
        x: values[0].type,
        y: (values.at(1) ?? values[0]).type,
        result: resultType,
        typeId: resultType.id,
      };
    return result;
  }

  /** @internal Makes the object for a new id. */
  resultOf(method: Method, id: number, type: Type | undefined, words: number[], options?: TypeOptions): Ref {
    const { opcode } = method;
    if (method.isType) {
      const made = new Type(this, id, opcode, words, options);
      this.requirements.type(made);
      this.types.set(id, made);
      return made;
    }
    if (!type) return new Id(this, id);
    if (isSpecConstant(opcode)) this.specialized.add(id);
    if (type.kind === "int" && opcode === Op.ConstantNull) this.integers.set(id, 0);
    if (type.kind === "int" && opcode === Op.Constant) {
      const top = words[words.length - 1];
      const high = type.signed ? top | 0 : top;
      this.integers.set(id, words.length === 1 ? high : high * 2 ** 32 + words[0]);
    }
    if (isVariable(opcode))
      return new Value(id, type, isLocal(opcode, words) ? this.inFunction().scope : this.globalScope);
    return new Value(id, type, method.section === undefined ? this.scope : this.everywhere);
  }

  /** @internal A type or result of 0 is left out. */
  write(list: WordList, opcode: Op, type: number, result: number, operands: readonly number[]): void {
    const count = 1 + (type && 1) + (result && 1) + operands.length;
    let at = this.arena.claim(list, count);
    const { words } = this.arena;
    words[at++] = firstWord(opcode, count);
    if (type !== 0) words[at++] = type;
    if (result !== 0) words[at++] = result;
    for (const word of operands) words[at++] = word;
  }

  /** @internal Whether `x` is a value of this type that the current block can use with nothing to record. */
  isAtHand(x: unknown, type: Type): x is Value {
    // Only a value has one of this builder's types and a scope, and `instanceof` would cost more than the rest.
    if ((x as Partial<Value> | undefined)?.type !== type) return false;
    const { scope } = x as Partial<Value>;
    return scope === this.scope || scope === this.everywhere || scope?.home === this.fn;
  }

  /** @internal */
  own<T extends Ref>(ref: T): T {
    if ((ref as T | undefined)?.owner === this) return ref;
    if (!((ref as unknown) instanceof Object) || !("owner" in ref)) throw mismatch("this", "made by the builder", ref);
    throw fault("foreign", `${ref.described} belongs to another builder`);
  }

  /** @internal Checks that an instruction here may refer to `ref`, records the use, and returns the id. */
  use(ref: Ref, { name, section, opcode }: Pick<Method, "name" | "section" | "opcode">): number {
    const { fn } = this;
    this.own(ref);
    if (ref instanceof Block && section === undefined) {
      if ((ref.fn ??= fn) !== fn) throw fault("scope", `${name} refers to a block of another function`);
      if (!ref.isPlaced && !this.scope.isDead) this.pending.add(ref.id);
    }
    if (ref instanceof Fn && section === undefined && !this.scope.isDead) fn?.callees.add(ref as Fn);
    if (!(ref instanceof Value) || (section ?? Section.Any) < Section.TypesGlobalValues) return ref.id;
    const { scope } = ref;
    if (scope === this.globalScope && section === undefined) fn?.globals.add(ref);
    if (!scope.fn) return ref.id;
    if (section !== undefined) throw fault("scope", `${name} takes only constants, but ${ref.toString()} is computed`);
    if (scope.fn !== fn) throw fault("scope", `${name} uses ${ref.toString()}, which belongs to ${scope.fn.described}`);
    if (scope.home === fn || (opcode === Op.Phi && !scope.isDead)) return ref.id;
    throw fault("scope", `${name} uses ${ref.toString()}, whose branch or loop has ended; pass it out through a local`);
  }

  /** @internal */
  inFunction(): Fn {
    if (this.fn) return this.fn;
    throw fault("no-function", "this can be done only inside a function");
  }

  /** @internal What follows cannot run, so it goes nowhere. */
  skipRest(): void {
    this.scope = new Scope(this, this.fn, this.scope);
    this.scope.isDead = this.scope.isAfterExit = true;
    this.block = undefined;
    this.out = new WordList();
  }

  /** Takes the instructions that `Requirements` writes, so that none comes twice. */
  private declares({ args }: Operands, { opcode, section }: Method): boolean {
    if (opcode === Op.Extension) this.requirements.extension(args[0] as string, "OpExtension");
    if (opcode === Op.MemoryModel) this.models = args as [AddressingModel, MemoryModel];
    if (opcode === Op.Capability || opcode === Op.Extension || opcode === Op.MemoryModel) return true;
    const isDecoration = section === Section.Annotations || opcode === Op.Name;
    return isDecoration && args[0] instanceof Value && args[0].scope.isDead;
  }

  private listFor({ opcode, section, name, isTerminator }: Method, words: readonly number[]): WordList {
    const globals = this.sections[Section.TypesGlobalValues];
    if (section !== undefined) return this.sections[section];
    if (isVariable(opcode)) return isLocal(opcode, words) ? this.inFunction().variables : globals;
    if (opcode === Op.Function || opcode === Op.FunctionParameter || opcode === Op.FunctionEnd || opcode === Op.Label)
      throw fault("opcode", `${name} is written by beginFunction, beginBlock and endFunction`);
    if (isTerminator && this.scope.isContinuing && !isBranch(opcode))
      throw fault("control-flow", `${name} cannot stand in a loop's continuing part`);
    if (this.out) return this.out;
    if (!this.fn && (isLine(opcode) || opcode === Op.Undef || name === "OpExtInst" || name.startsWith("NonSemantic.")))
      return globals;
    const problem = !this.fn ? "a function" : this.block ? "a new block, as this one has ended" : "a block";
    throw fault("no-block", `${name} needs ${problem}`);
  }

  private terminate(opcode: Op): void {
    if (this.block) this.block.terminator = opcode;
    this.out = undefined;
    if (this.fn?.state === "structured" && !isBranch(opcode)) this.skipRest();
  }
}

const isLocal = (opcode: Op, words: readonly number[]): boolean =>
  isVariable(opcode) && words[0] === (StorageClass.Function as number);

export function internKey(opcode: Op, type: Type | undefined, words: readonly number[], options?: TypeOptions): string {
  const key = `${opcode} ${type?.id ?? 0} ${words.join()}`;
  const { tag, name, memberNames } = options ?? {};
  return (tag ?? name ?? memberNames) === undefined ? key : key + JSON.stringify([tag, name, memberNames]);
}
