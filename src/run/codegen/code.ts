// The JavaScript that is being written, as a list of statements over numbered variables.
//
// It is cut into units. A sweep is a unit that runs for each invocation `l` of a workgroup in turn, up to the next
// place where they must meet. The other units are functions that one invocation calls. A variable belongs to its
// invocation, and `link.ts` keeps it in an array if its value must pass from one unit to another.
//
// No name or string of a module goes into this text: only numbers do. Objects come in by `ref`.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { SpirvError } from "../../error.js";
import { RUN_LIMITS } from "../../limits.js";
import type { FloatMode } from "../float-modes.js";
import { Kind } from "../kinds.js";

export enum Role {
  /** It has no effect but to set its variable, and is dropped if nothing needs that. */
  Assign,
  Effect,
  /** A `break` or a `continue`, with a label. */
  Jump,
  /** It takes a loop's trip from the fuel. */
  Trip,
  Open,
  Close,
}

export interface Statement {
  readonly role: Role;
  readonly text: string;
  /** The number of the variable that is assigned. */
  readonly target: number;
  /** The numbers of those that it reads. */
  readonly uses: readonly number[];
  /** Whether it is left out. */
  isWithheld: boolean;
}

export const VARIABLE = /\bv(\d+)/g;

/** No other word of generated code has a digit after a `v`. */
export function usesIn(text: string): number[] {
  const uses: number[] = [];
  for (let at = text.indexOf("v"); at >= 0; at = text.indexOf("v", at)) {
    const start = ++at;
    let number = 0;
    for (let digit; (digit = text.charCodeAt(at) - 48) >= 0 && digit <= 9; at++) number = 10 * number + digit;
    if (at > start) uses.push(number);
  }
  return uses;
}

export interface Unit {
  readonly name: string;
  readonly isSweep: boolean;
  /** What runs once, before the first invocation. */
  readonly setUp: string[];
  readonly statements: Statement[];
}

/** An array with a slot for each invocation, or for each subgroup. */
export type Lanes = Int32Array | BigInt64Array | Float32Array | Float64Array | unknown[];

export function lanesOf(kind: Kind, length: number): Lanes {
  if (kind === Kind.Ref) return new Array<null>(length).fill(null);
  if (kind === Kind.I64) return new BigInt64Array(length);
  return kind === Kind.F64
    ? new Float64Array(length)
    : kind >= Kind.F16
      ? new Float32Array(length)
      : new Int32Array(length);
}

/** A value as such an array holds it, and back. */
export const toSlot = (kind: Kind, code: string): string => (kind === Kind.Bool ? `${code}?1:0` : code);
export const fromSlot = (kind: Kind, code: string): string => (kind === Kind.Bool ? `${code}!==0` : code);

export class Code {
  /** By the number of a variable. */
  readonly kinds: Kind[] = [];
  readonly units: Unit[] = [];
  /** What runs a workgroup: its sweeps, and the text between them. */
  readonly main: (Unit | string)[] = [];
  /** By object: the constant that names it. */
  readonly names = new Map<unknown, string>();
  /** The names of the objects whose contents do not change while a workgroup runs. */
  readonly steady = new Set<string>();
  /** By a float that was loaded: the variable with its bits, whether it is a NaN or not. */
  readonly loadedBits = new Map<string, string>();
  /** It changes wherever a block starts or ends. */
  stretch = 0;
  private unit!: Unit;
  private labels = 0;
  private size = 0;

  /** `lanes` is how many invocations a workgroup has. */
  constructor(
    readonly lanes: number,
    readonly floatModes: ReadonlyMap<Kind, FloatMode>,
  ) {
    this.startSweep();
  }

  /** The name of an object or a function. Write `${name}_field` for a field that does not change during a run. */
  ref(object: unknown): string {
    return getOrInsert(this.names, object, () => `k${this.names.size}`);
  }

  label(): string {
    return `L${this.labels++}`;
  }

  /** Every path must assign it before reading it. */
  variable(kind: Kind): string {
    return `v${this.kinds.push(kind) - 1}`;
  }

  assign(variable: string, expression: string): void {
    this.add(Role.Assign, expression, Number(variable.slice(1)));
  }

  /** A new variable with this value. */
  define(kind: Kind, expression: string): string {
    const variable = this.variable(kind);
    this.assign(variable, expression);
    return variable;
  }

  /** A statement that assigns no variable. */
  effect(text: string): void {
    this.add(Role.Effect, text);
  }

  jump(text: string): void {
    this.add(Role.Jump, text);
  }

  /** `fail` runs if no fuel is left for another trip round a loop. */
  trip(fail: string): void {
    this.add(Role.Trip, `if((fuel=fuel-1|0)<0)${fail}`);
  }

  /** What `write` adds is left out, unless the function that this gives is called. */
  withhold(write: () => void): () => void {
    const { statements } = this.unit;
    const start = statements.length;
    write();
    const added = statements.slice(start);
    for (const it of added) it.isWithheld = true;
    return () => added.forEach((it) => (it.isWithheld = false));
  }

  /** Starts a block, after `head`. */
  open(head: string): void {
    this.stretch++;
    this.add(Role.Open, head);
  }

  close(): void {
    this.stretch++;
    this.add(Role.Close, "");
  }

  block(head: string, body: () => void): void {
    this.open(head);
    body();
    this.close();
  }

  /** An array through which invocations hand on values. With `initial`, the present sweep starts by filling it. */
  array(kind: Kind, length = this.lanes, initial?: string): string {
    const name = this.ref(lanesOf(kind, length));
    if (initial !== undefined) this.unit.setUp.push(`${name}.fill(${toSlot(kind, initial)});`);
    return name;
  }

  /** A name that one invocation of the present sweep hands on to the next. Effects assign it. */
  carried(initial: string): string {
    const name = `c${this.unit.setUp.length}`;
    this.unit.setUp.push(`let ${name}=${initial};`);
    return name;
  }

  /** Ends the sweep, in which no block may be open. `text` runs once for the workgroup, and then the next sweep.
   * In it a variable stands for an array of the invocations' values, with only one if they always agree. */
  between(text: string): void {
    this.main.push(text);
    this.startSweep();
  }

  /** What follows is the body of the function `name(l)`. It comes after the last sweep. */
  startFunction(name: string): void {
    this.units.push((this.unit = { name, isSweep: false, setUp: [], statements: [] }));
  }

  private startSweep(): void {
    this.units.push((this.unit = { name: `u${this.units.length}`, isSweep: true, setUp: [], statements: [] }));
    this.main.push(this.unit);
  }

  private add(role: Role, text: string, target = -1): void {
    if (++this.size > RUN_LIMITS.statements)
      throw new SpirvError(
        "run/limit",
        `the shader is too large to run: its code would pass ${RUN_LIMITS.statements} statements`,
      );
    this.unit.statements.push({ role, text, target, uses: usesIn(text), isWithheld: false });
  }
}
