// What the checks say: where, in which invocation, and how to mend it.
import { SpirvError } from "../../error.js";
import type { Node } from "../../ir/nodes.js";
import { locationOf, type SourceLocation } from "../../ir/source-location.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { Op, StorageClass } from "../../spec/generated/enums.js";
import { printable } from "../../text/printable.js";
import type { PastAccess } from "./races.js";
import { placeOf, variableName, type Site } from "./sites.js";

/** An invocation: its global id or its pixel, and the words for it. */
export interface Who {
  readonly id: readonly number[];
  readonly text: string;
}

/** A fault that a run came upon. Its `code` is one of those that docs/run.md lists. */
export class RunError extends SpirvError {
  /** The global id of the invocation, or its pixel. Empty for `invoke`. */
  readonly invocation: readonly number[];
  /** The line of the instruction, if the module has lines. */
  readonly source: SourceLocation | undefined;

  /** @internal */
  constructor(code: string, node: Node, who: Who, problem: string, ...notes: string[]) {
    const lines = [problem, `  at ${placeOf(node)}`, `  in ${who.text}`, ...notes.map((it) => `  ${it}`)];
    super(code, lines.map(printable).join("\n"), { wordOffset: node.wordOffset || undefined });
    this.invocation = who.id;
    this.source = locationOf(node);
  }
}

export const badBinding = (message: string): SpirvError => new SpirvError("run/binding", printable(message));

export const nameOfVariable = (variable: Node | undefined): string =>
  variable?.op === Op.Variable ? variableName(variable) || (pointeeOf(typeOf(variable))!.name ?? "a block") : "a value";

export function strayIndex({ node, variable }: Site, who: Who, index: number, length: number): RunError {
  const problem = `the index ${index} is outside an array of ${length} in ${nameOfVariable(variable)}`;
  return new RunError("run/out-of-bounds", node, who, problem, "hint: test or clamp the index");
}

export function strayAccess(
  { node }: Site,
  who: Who,
  path: string,
  at: number,
  size: number,
  available: number,
): RunError {
  const isInside = at >= 0 && at + size <= available;
  const problem = isInside
    ? `${path} is before the start of its array, or not aligned`
    : `${path} is out of bounds: it needs bytes ${at} to ${at + size - 1}, and there are ${available}`;
  return new RunError("run/out-of-bounds", node, who, problem, "hint: test the index against the length, or bind more");
}

export const strayTexel = ({ node }: Site, who: Who, problem: string): RunError =>
  new RunError("run/out-of-bounds", node, who, problem, "hint: test or clamp the coordinates");

/** `origin` is where the poison came from. */
export function poisoned({ node, reason }: Site, who: Who, origin: Site): RunError {
  if (origin.storage === undefined) {
    const problem = `an undefined result reaches ${reason}`;
    return new RunError(
      "run/undefined",
      node,
      who,
      problem,
      `it comes from ${origin.reason}, at ${placeOf(origin.node)}`,
    );
  }
  const isShared = origin.storage === StorageClass.Workgroup;
  const from = origin.node.op === Op.Undef ? "it is" : `it was read from ${nameOfVariable(origin.variable)} at`;
  const hint = isShared
    ? "workgroup memory starts unset; store to all that is read, and then wait at a barrier"
    : "give it a value on every path";
  const problem = `a value that was never set reaches ${reason}`;
  return new RunError("run/uninitialized", node, who, problem, `${from} ${placeOf(origin.node)}`, `hint: ${hint}`);
}

const verbOf = ({ isWrite, isAtomic }: PastAccess, tense: 0 | 1): string =>
  `${isAtomic ? "atomically " : ""}${(isWrite ? ["writes", "wrote"] : ["reads", "read"])[tense]}`;

export interface Party {
  readonly access: PastAccess;
  readonly site: Site;
  readonly who: Who;
}

export function race(path: string, present: Party, earlier: Party, hint: string): RunError {
  const problem = `a data race on ${path}: this invocation ${verbOf(present.access, 0)} it, and nothing orders that after another's access`;
  const other = [
    `the other ${verbOf(earlier.access, 1)} it at ${placeOf(earlier.site.node)}`,
    `in ${earlier.who.text}`,
  ];
  return new RunError("run/race", present.site.node, present.who, problem, ...other, `hint: ${hint}`);
}

export function divergentBarrier(
  { node }: Site,
  waiting: Who,
  missing: Who,
  hasEnded: boolean,
  count: number,
  total: number,
): RunError {
  const problem = `only ${count} of the ${total} invocations of a workgroup reach this barrier`;
  const hint = hasEnded
    ? "let it come to the barrier, and guard its work with an `if` in place of returning"
    : "move the barrier out of the branch or loop, or make that the same for all";
  return new RunError(
    "run/divergent-barrier",
    node,
    waiting,
    problem,
    `${missing.text} ${hasEnded ? "has already ended" : "goes another way"}`,
    `hint: ${hint}`,
  );
}
