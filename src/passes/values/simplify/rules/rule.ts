// What a folding rule is, and what it has to work with.
import { constantValue } from "../../../../ir/constants.js";
import { resolve, type Node } from "../../../../ir/nodes.js";
import type { Program } from "../../../../ir/program.js";
import { Op } from "../../../../spec/generated/enums.js";

/** What a rule asks of an operand, where it does not ask for the result of some opcode. */
export enum Is {
  Any = 0,
  /** Any constant, but not a specialization constant. */
  Constant = -1,
  /** Zero of either sign, or false, in every lane. */
  Zero = -2,
  One = -3,
  /** Also an integer with every bit set, or true. */
  MinusOne = -4,
  /** The operand before it, again. */
  Same = -5,
}

/** The node being folded, and the ways to change it. */
export interface Rewriter {
  readonly program: Program;
  readonly node: Node;
  /** The node's type. */
  readonly type: Node;
  /** How many bits of an integer the node surely computes: fewer than its width if its precision is relaxed. */
  readonly precision: number;
  /** Rewrites the node in place, and returns it. */
  become(op: number, args: Node[], literals?: readonly number[]): Node;
  /** A new instruction, to stand before the node. */
  make(op: number, type: Node, args: Node[], literals?: readonly number[]): Node;
  /** The constant that an instruction gives, if all of `args` are constants and the result is defined and within `precision`. */
  evaluate(op: number, type: Node, args: Node[]): Node | null;
  /** The constant of the node's type that has `value` in every lane. */
  splat(value: number | boolean): Node;
}

/** The value that replaces a node, or the node if it was rewritten; anything falsy if the rule does not apply. */
export type Outcome = Node | null | false;

/**
 * The opcodes that it is for, what their first operands must be, and what to do then. Constants of a commutative
 * instruction or a comparison are already on the right, and the operands of a commutative one are tried in both orders.
 */
export type Rule = readonly [
  ops: number | readonly number[],
  operands: readonly number[],
  apply: (cx: Rewriter, x: Node, y: Node, z: Node) => Outcome,
];

// Rules read as algebra: in `(a + b) - b`, `left(x)` is `a`. The only operand of a unary instruction is its left one.

export const argOf = (node: Node, index: number): Node => resolve(node.arg(index));

export const left = (node: Node): Node => argOf(node, 0);

export const right = (node: Node): Node => argOf(node, 1);

/** Whether such a node is a constant whose value is known. */
export const isKnown = (op: number): boolean => op >= Op.ConstantTrue && op <= Op.ConstantNull;

/** The node that every part of a constant or constructed composite is; `value` itself if there is none. */
export function repeatedPart(value: Node): Node {
  if (value.op !== Op.ConstantComposite && value.op !== Op.CompositeConstruct) return value;
  if (value.args.length === 0) return value;
  const first = left(value);
  for (let i = 1; i < value.args.length; i++) if (argOf(value, i) !== first) return value;
  return first;
}

/** The number in every lane of a constant; NaN for any other value. */
export const numberIn = (value: Node): number => Number(constantValue(repeatedPart(value)));
