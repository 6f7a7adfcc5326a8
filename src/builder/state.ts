// All that one builder knows. The functions of this folder work on it by topic, and `Builder` is their front.
import { HeaderWord, type Input } from "../binary/input.js";
import { minorOf, targetEnv, versionWord, type EnvName, type TargetEnv } from "../spec/env.js";
import { firstWord } from "../spec/first-word.js";
import { Op, type AddressingModel, type BuiltIn, type ExecutionModel } from "../spec/generated/enums.js";
import type { MemoryModel } from "../spec/generated/enums.js";
import { Section } from "../spec/sections.js";
import type { Builder } from "./builder.js";
import type { Exits } from "./control-flow.js";
import { fault, mismatch } from "./fault.js";
import type { Method } from "./instructions/method.js";
import type { Memo } from "./instructions/opcode-methods.js";
import { Requirements } from "./requirements/requirements.js";
import type { Entry } from "./shaders/entry-points.js";
import type { Scheme } from "./shaders/memory-layout.js";
import { Type } from "./types.js";
import { Scope, type Block, type Fn, type Ref, type Value } from "./values.js";
import type { Adopted } from "./words/adopt.js";
import { Arena, WordList } from "./words/word-list.js";

export interface BuilderOptions {
  /** The target environment, `"vulkan1.1"` unless given. It sets the version, and what the module may use. */
  readonly env?: EnvName;
  /** An older SPIR-V version to write than the newest that the environment takes. */
  readonly version?: `1.${number}`;
  /** A module to carry on from. It is copied, and keeps its ids and version. */
  readonly from?: Input;
}

/** The environment, with the version that the module is to have. */
function environmentOf({ env = "vulkan1.1", version: wanted }: BuilderOptions, from?: Uint32Array): TargetEnv {
  const target = targetEnv(env);
  if (wanted !== undefined && (typeof wanted !== "string" || !/^1\.\d$/.test(wanted)))
    throw mismatch("the version", 'a string such as "1.3"', wanted);
  const asked = wanted === undefined ? undefined : versionWord(1, Number(wanted[2]));
  // A module keeps its version, which decides what its entry points list and which instructions exist.
  const version = from?.[HeaderWord.Version] ?? asked ?? target.version;
  if (version > target.version || version !== (asked ?? version)) {
    const problem = version > target.version ? `which ${env} does not take` : `and cannot become ${wanted}`;
    throw fault("environment", `the module is SPIR-V 1.${minorOf(version)}, ${problem}`);
  }
  return { ...target, version };
}

export class State {
  // The module so far.
  readonly env: TargetEnv;
  readonly requirements: Requirements;
  readonly arena = new Arena();
  readonly sections = Array.from({ length: Section.Functions }, () => new WordList());
  readonly functions: Fn[] = [];
  /** What the caller gave to `memoryModel`, in place of the models that follow from the requirements. */
  models: [AddressingModel, MemoryModel] | undefined = undefined;
  adopted: Adopted | undefined = undefined;

  // Ids.
  bound = 1;
  /** Ids that were handed out ahead of their definition. */
  readonly pending = new Set<number>();
  /** Ranges of ids that a chosen id jumped over, and that are still free. */
  readonly gaps: [from: number, to: number][] = [];
  /** The id that `withId` chose for the next result, or 0. */
  chosen = 0;
  /** The type that earlier uses of the chosen id expect. */
  chosenType: Type | undefined = undefined;
  readonly named = new Map<string, Ref>();

  // Types and constants.
  readonly types = new Map<number, Type>();
  /** The scalar types, by a number made of their width and kind. */
  readonly scalars = new Map<number, Type>();
  readonly spareTypes = new SpareTypes();
  /** The values of the integer constants, by id. */
  readonly integers = new Map<number, number>();
  /** The ids of the specialization constants. */
  readonly specialized = new Set<number>();
  /** The `SpecId`s that are taken. */
  readonly specIds = new Set<number>();
  /** What is declared only once, by `internKey`. */
  readonly interned = new Map<string, Ref>();

  // Where the next instruction goes.
  /** The scope of constants. */
  readonly everywhere: Scope = new Scope(this);
  /** The scope of global variables, whose uses are recorded. */
  readonly globalScope: Scope = new Scope(this);
  scope: Scope = this.everywhere;
  fn: Fn | undefined = undefined;
  /** Undefined in code that nothing leads to. */
  block: Block | undefined = undefined;
  /** Undefined outside a block, and after its terminator. */
  out: WordList | undefined = undefined;
  exits: Exits = { depth: 0 };

  // Checks that need not be made again.
  /** The types with which each method last passed its checks, by `Method.slot`. */
  readonly memos: (Memo | undefined)[] = [];
  /** The methods whose capabilities and extensions have been asked for. */
  readonly required = new Set<Method>();

  // Shaders.
  /** The ways of laying types out that are in use, by tag. */
  readonly schemes = new Map<string, Scheme>();
  /** For each laid-out copy: the type that it was first made from, and how. */
  readonly originals = new Map<Type, { readonly plain: Type; readonly scheme: Scheme }>();
  /** The entry points, by execution model and name. */
  readonly entries = new Map<string, Entry>();
  /** The execution model of the entry point whose body is being written. */
  stage: ExecutionModel | undefined = undefined;
  /** The variables of the built-ins, by `builtInKey`. */
  readonly builtIns = new Map<number, Value>();
  readonly builtInOf = new Map<Value, BuiltIn>();
  /** The variables that are decorated `Flat`. */
  readonly flats = new Set<Value>();
  /** Whether there is a `WorkgroupSize` constant, which overrides the size of every kernel in the module. */
  hasSizeConstant = false;

  constructor(
    readonly builder: Builder,
    options: BuilderOptions,
    from?: Uint32Array,
  ) {
    this.env = environmentOf(options, from);
    this.requirements = new Requirements(this.env);
  }

  /** Appends an instruction, with no checks. A type or result of 0 is left out. */
  write(list: WordList, opcode: Op, type: number, result: number, operands: readonly number[]): void {
    const count = 1 + (type && 1) + (result && 1) + operands.length;
    let at = this.arena.claim(list, count);
    const { words } = this.arena;
    words[at++] = firstWord(opcode, count);
    if (type !== 0) words[at++] = type;
    if (result !== 0) words[at++] = result;
    for (const word of operands) words[at++] = word;
  }

  /** Throws unless this builder made `ref`. */
  own<T extends Ref>(ref: T): T {
    if ((ref as T | undefined)?.owner === this) return ref;
    if (!((ref as unknown) instanceof Object) || !("owner" in ref)) throw mismatch("this", "made by the builder", ref);
    throw fault("foreign", `${ref.described} belongs to another builder`);
  }

  ownType(type: Type): Type {
    if (type instanceof Type) return this.own(type);
    throw mismatch("this", "a type", type);
  }

  inFunction(): Fn {
    if (this.fn) return this.fn;
    throw fault("no-function", "this can be done only inside a function");
  }

  /** Selects a function, or none, and no block. */
  enter(fn: Fn | undefined): void {
    this.fn = fn;
    this.scope = fn?.scope ?? this.everywhere;
    this.block = this.out = undefined;
  }

  /** Adds a block to the end of the function, unless nothing leads here, and selects it. */
  place(block: Block): void {
    const fn = this.inFunction();
    block.fn = fn;
    block.isPlaced = true;
    this.pending.delete(block.id);
    if (!this.scope.isDead) fn.blocks.push(block);
    this.block = block;
    this.out = block.code;
  }

  /** What follows cannot run, so it goes nowhere. */
  skipRest(): void {
    this.scope = new Scope(this, this.fn, this.scope);
    this.scope.isDead = this.scope.isAfterExit = true;
    this.block = undefined;
    this.out = new WordList();
  }
}

// Vulkan lets only a block end in a runtime array. A buffer gets a copy of its struct, so the original has to go.

/** The types that are left out of the module for as long as only names and other such types refer to them. */
class SpareTypes {
  private readonly ids = new Set<number>();

  add(type: Type): void {
    this.ids.add(type.id);
  }

  /** Takes note of an instruction that was written. `result` is left out if the caller chose its id. */
  note({ opcode }: Method, resultType: Type | undefined, args: readonly unknown[], result: Ref | undefined): void {
    if (opcode === Op.Name || opcode === Op.MemberName) return;
    if (resultType) this.keep(resultType);
    for (const arg of args) {
      if (!(arg instanceof Type) || !this.ids.has(arg.id)) continue;
      if (result instanceof Type && result.kind !== "other") this.add(result);
      else this.keep(arg);
    }
  }

  /** Makes sure that a type is written, and so all that it holds. */
  keep(type: Type): void {
    if (!this.ids.has(type.id)) return;
    const types = [type];
    for (const { id, element, members } of types) if (this.ids.delete(id)) types.push(element, ...members);
  }

  /** A list of declarations or of names, without those of these types. */
  removeFrom(list: WordList): WordList {
    return this.ids.size === 0 ? list : list.without(this.ids);
  }
}
