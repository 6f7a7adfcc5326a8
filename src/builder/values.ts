// What the builder hands out: values, functions, blocks and other ids.
import { Reached } from "../analysis/reached.js";
import { versionWord } from "../spec/env.js";
import { StorageClass } from "../spec/generated/enums.js";
import { fault, mismatch } from "./fault.js";
import type { State } from "./state.js";
import type { BoolType, FloatType, FunctionType, Indexable, IntType, MembersOf, PartOf, PointerType } from "./types.js";
import type { ScalarOf, StructType, Type, Unchecked, VectorType } from "./types.js";
import { WordList } from "./words/word-list.js";

/** Where values can be used: everywhere, in one function, or in one callback of structured control flow. */
export class Scope {
  /** `fn` until the scope ends, so that one comparison tells whether its values are in reach. */
  home: Fn | null;
  /** Nothing leads here: its instructions are checked and left out. */
  isDead: boolean;
  /** It holds what follows a `break` or `return`, and ends with the scope around it. */
  isAfterExit = false;
  isContinuing: boolean;

  constructor(
    readonly owner: State,
    readonly fn?: Fn,
    readonly outer?: Scope,
  ) {
    this.home = fn ?? null;
    this.isDead = outer?.isDead ?? false;
    this.isContinuing = outer?.isContinuing ?? false;
  }
}

type Pointee<T> = T extends PointerType<infer P> ? P : T;
type Select<T, Part> = T extends PointerType ? Pointer<Extract<Part, Type>> : Value<Extract<Part, Type>>;
type MemberKey<M> = M extends readonly Type[] ? number : keyof M;

type UpToFour<L extends string> = `${L}${L | ""}${L | ""}${L | ""}`;
/** The letters that pick from a vector of `N` components: one to four, all of `xyzw` or all of `rgba`. */
export type Swizzle<N> = N extends 2
  ? UpToFour<"x" | "y"> | UpToFour<"r" | "g">
  : N extends 3
    ? UpToFour<"x" | "y" | "z"> | UpToFour<"r" | "g" | "b">
    : UpToFour<"x" | "y" | "z" | "w"> | UpToFour<"r" | "g" | "b" | "a">;
type Length<S, Seen extends 0[] = []> = S extends `${string}${infer Rest}`
  ? Length<Rest, [...Seen, 0]>
  : Seen["length"];
/** An `E` for one letter, or else a vector with an `E` for each. */
export type Swizzled<E extends Type, S> = S extends unknown
  ? Length<S> extends 1
    ? E
    : VectorType<E, Length<S>>
  : never;

/** The result of an instruction. */
export class Value<T extends Type = Type> {
  readonly id: number;
  readonly type: T;
  /** @internal */
  readonly scope: Scope;

  /** @internal */
  constructor(id: number, type: T, scope: Scope) {
    this.id = id;
    this.type = type;
    this.scope = scope;
  }

  /** @internal */
  get owner(): State {
    return this.scope.owner;
  }

  /** @internal */
  get described(): string {
    return `a value of type ${this.type.toString()}`;
  }

  /** A member of a struct; from a pointer to a struct, a pointer to the member. */
  member<S extends StructType<unknown> | PointerType<StructType<unknown>>, K extends MemberKey<MembersOf<Pointee<S>>>>(
    this: Value<S>,
    name: K,
  ): Select<S, MembersOf<Pointee<S>>[K & keyof MembersOf<Pointee<S>>]> {
    const { kind, element } = this.type;
    const struct = kind === "pointer" ? element : this.type;
    const index = typeof name === "number" ? name : struct.indexOfMember(name);
    if (struct.kind === "struct" && index >= 0) return partOf(this, index) as never;
    throw fault("member", `${struct.toString()} has no member ${JSON.stringify(name)}`);
  }

  /** An element of an array, vector or matrix; from a pointer to one, a pointer to the element. */
  at<S extends Indexable | PointerType<Indexable>>(this: Value<S>, index: In<IntType>): Select<S, PartOf<Pointee<S>>> {
    return partOf(this, index) as never;
  }

  /**
   * Components of a vector, by the letters `xyzw` or `rgba`. One letter gives a scalar.
   * @example
   * const b = new Builder();
   * b.function("flip", b.vector(b.f32, 2), [b.vector(b.f32, 4)], (v) => v.swizzle("yx"));
   * assert.match(b.module().disassemble(), /OpVectorShuffle .* 1 0/);
   */
  swizzle<V extends VectorType, S extends Swizzle<V["count"]>>(
    this: Value<V>,
    letters: S,
  ): Value<Swizzled<V["element"], S>> {
    const { builder } = this.owner;
    const picked = componentsOf(this.type, letters);
    if (picked.length === 1) return partOf(this, picked[0]) as never;
    return builder.vectorShuffle(this, this, ...picked) as never;
  }

  /** Tells the type checker what this value's type is, and throws if it is another. It emits nothing. */
  as<U extends Type>(type: U): Value<U> {
    if ((this.type as Type) === type) return this as Value<Unchecked> as Value<U>;
    throw fault("type", `${this.toString()} is not of type ${String(type)}`);
  }

  toString(): string {
    return `%${this.id}: ${this.type.toString()}`;
  }
}

/** The components that the letters of a swizzle name. */
function componentsOf(type: Type, letters: unknown): number[] {
  if (type.kind !== "vector") {
    const advice = type.kind === "pointer" ? "; load it first, with b.load" : "";
    throw fault("operand", `only a vector has a swizzle, and this is a ${type.toString()}${advice}`);
  }
  if (typeof letters !== "string" || !/^([xyzw]{1,4}|[rgba]{1,4})$/.test(letters))
    throw mismatch("a swizzle", "one to four letters, all of xyzw or all of rgba", letters);
  return Array.from(letters, (letter) => {
    const index = "xyzwrgba".indexOf(letter) % 4;
    if (index < type.count) return index;
    throw fault("member", `${type.toString()} has no component ${letter}`);
  });
}

/** What `Value.member` and `Value.at` emit. */
function partOf(whole: Value<Unchecked>, index: In<IntType>): unknown {
  const { owner, type } = whole as Value;
  if (type.kind === "pointer") return owner.builder.accessChain(whole, index);
  const fixed = index instanceof Value ? owner.integers.get(owner.own(index).id) : Number(index);
  if (fixed !== undefined) return owner.builder.compositeExtract(whole, fixed);
  if (type.kind === "vector") return owner.builder.vectorExtractDynamic(whole, index);
  throw fault("operand", `a computed index needs a pointer; store the ${type.toString()} in a local first`);
}

/** A pointer to a `T`, such as a variable. */
export type Pointer<T extends Type = Type> = Value<PointerType<T>>;
type LiteralOf<S> = S extends IntType
  ? number | bigint
  : S extends FloatType
    ? number
    : S extends BoolType
      ? boolean
      : never;
/** A value of type `T`, or a plain number or boolean that stands for a constant of it. */
export type In<T extends Type> = Value<T> | Literal<T>;
/** The plain number or boolean that can stand for a constant of type `T`. */
export type Literal<T> = LiteralOf<ScalarOf<T>>;
/** A value for each of the types `P`. */
export type ValuesOf<P extends readonly Type[]> = { -readonly [K in keyof P]: Value<P[K]> };

/** An id that is no type, value, function or block: a string, an imported set, a decoration group. */
export class Id {
  /** @internal */
  readonly owner: State;
  readonly id: number;

  /** @internal */
  constructor(owner: State, id: number) {
    this.owner = owner;
    this.id = id;
  }

  /** @internal */
  get described(): string {
    return `the id %${this.id}`;
  }
}

/** A basic block. */
export class Block extends Id {
  /** @internal */
  readonly code = new WordList();
  /** @internal The lines that follow its terminator in a module that is carried on. */
  trailing: WordList | undefined = undefined;
  /** @internal The function that holds it or refers to it. */
  fn: Fn | undefined = undefined;
  /** @internal */
  isPlaced = false;
  /** @internal Whether structured control flow branches to it from live code. */
  isReached = false;
  /** The opcode that ends it, once there is one. */
  terminator: number | undefined = undefined;
}

/** A function of the module. */
export class Fn<R extends Type = Type, P extends readonly Type[] = readonly Type[]> extends Id {
  readonly name: string;
  readonly type: FunctionType<R, P>;
  readonly parameters = [] as unknown as ValuesOf<P>;
  readonly blocks: Block[] = [];
  /** The global variables that its own instructions use. */
  readonly globals = new Set<Value>();
  readonly callees = new Set<Fn>();
  /** @internal `OpFunction` and the parameters, after any lines that lead up to them. */
  head = new WordList();
  /** @internal They go first in the first block. */
  readonly variables = new WordList();
  /** @internal */
  readonly scope: Scope;
  /** @internal */
  state: "declared" | "structured" | "broken" | "done" = "declared";

  /** @internal */
  constructor(owner: State, id: number, name: string, type: FunctionType<R, P>) {
    super(owner, id);
    this.name = name;
    this.type = type;
    this.scope = new Scope(owner, this as Fn<Unchecked, Unchecked> as Fn);
  }

  /** @internal */
  override get described(): string {
    return `the function ${JSON.stringify(this.name)}`;
  }
}

/** Finds the global variables that each function uses, itself or through calls. It lasts until the next instruction. */
export const reachedGlobals = (): Reached<Fn, Value> =>
  new Reached(
    (fn) => [...fn.callees],
    (fn) => [...fn.globals],
  );

/** Those of an entry point's variables that it must list. */
export function interfaceOf(fn: Fn, globals: Value[]): Value[] {
  if (fn.owner.env.version >= versionWord(1, 4)) return globals;
  return globals.filter(({ type }) => type.storage === StorageClass.Input || type.storage === StorageClass.Output);
}

/** No value has this type. It puts the advice `M` into the type checker's message about a wrong argument. */
export interface Advice<M extends string> {
  readonly advice: Record<M, never>;
}

/** Anything that has an id. */
export type Ref = Value | Type | Id;
