// The walk over a program, at its upper level: hooks for the nodes that `walk.ts` meets, in the same order, and for all
// that they refer to. A pass that needs only the nodes uses that file, which costs less. `hook-walk.ts` has the engine.
import type { Dialect } from "../module/dialect.js";
import type { Attribute } from "./attributes.js";
import type { Cursor, Position } from "./cursor.js";
import { HookWalk } from "./hook-walk.js";
import type { Label, Loc, Node, Region } from "./nodes.js";
import type { EntryPoint, Mode, Program, Source } from "./program.js";

/**
 * Why a block starts: as the entry of a function or of a region of a construct, at the `"merge"` after a construct, or
 * where code goes on after a conditional jump that was `"notTaken"`.
 */
export type BlockStart =
  "function" | "then" | "else" | "case" | "join" | "scope" | "body" | "continuing" | "merge" | "notTaken";

/**
 * The hooks of `transform`. Each may change its item in place, and then returns `true`. Some may instead return
 * another item to take its place. What a hook makes is not walked.
 */
export interface Transformer {
  dialect?(dialect: Dialect): boolean | void;
  entryPoint?(entryPoint: EntryPoint): boolean | void;
  mode?(mode: Mode): boolean | void;
  source?(source: Source): boolean | void;
  /**
   * Each global once, listed or only referred to. An interned one is shared, so return another and do not change it.
   * It comes after its operands. If one of those was replaced, `node` is `original` interned anew with the new ones.
   */
  global?(node: Node, original: Node): Node | boolean | void;
  function?(fn: Node): boolean | void;
  /** Before its nodes. */
  region?(region: Region): boolean | void;
  /** The entry of a region before the region's nodes; a merge after its construct's regions. */
  label?(label: Label): boolean | void;
  param?(param: Node, label: Label): boolean | void;
  /**
   * Each place where a block starts and code can stand, with the cursor at the block's first node: `cursor.before`
   * inserts there. A function's first block starts after its variables and their debug information.
   */
  block?(start: BlockStart, cursor: Cursor): boolean | void;
  /** Each node of a region, after its operands and before what nests in it. Edits by the cursor count by themselves. */
  node?(node: Node, cursor: Cursor): boolean | void;
  /** A construct again, after what nests in it. */
  leave?(node: Node, cursor: Cursor): boolean | void;
  /** Each reference: a type, an arg, or an arg of an attribute or a location. In an entry point, mode or source, `user` is `null`. */
  use?(value: Node, user: Node | null): Node | void;
  /** `null` removes it. */
  attribute?(attribute: Attribute, node: Node): Attribute | null | void;
  /** `null` removes it. */
  loc?(loc: Loc, node: Node): Loc | null | void;
}

type Watch<Hook> = Hook extends (...args: infer Args) => unknown
  ? (...args: { [I in keyof Args]: Args[I] extends Cursor ? Position : Args[I] }) => void
  : never;

/** The hooks of `visit`: those of a `Transformer`, whose results are ignored. */
export type Visitor = { [Name in keyof Transformer]?: Watch<Transformer[Name]> };

/**
 * Calls the hooks for everything in a program, or in the function `within` alone. Values come before their uses, and
 * operands are resolved as the walk reaches them.
 * @example
 * const program = new Program();
 * program.vectorType(program.floatType(), 4);
 * const seen = [];
 * visit(program, { global: (node) => seen.push(node.op) });
 * assert.deepEqual(seen, [Op.TypeFloat, Op.TypeVector]);
 */
export function visit(program: Program, visitor: Visitor, within?: Node): void {
  new HookWalk(program, visitor, false).run(within);
}

/**
 * Changes a program in place, or the function `within` alone, and returns the number of changes. Interned types and
 * constants that depend on a replaced global are interned anew. `Label.incoming` goes stale; see `relink`.
 * @example
 * const program = new Program();
 * const [half, float] = [program.floatType(16), program.floatType()];
 * const variable = addVariable(program, StorageClass.Private, program.vectorType(half, 4));
 * assert.equal(transform(program, { global: (node) => (node === half ? float : undefined) }), 1);
 * assert.equal(pointeeOf(typeOf(variable)), program.vectorType(float, 4));
 */
export function transform(program: Program, transformer: Transformer, within?: Node): number {
  return new HookWalk(program, transformer, true).run(within);
}
