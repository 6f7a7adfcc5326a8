// Instructions that treat each lane of a vector alike.
import type { Node } from "../../ir/nodes.js";
import { typeOf } from "../../ir/values.js";
import type { Generator, Handler, Hazard } from "../codegen/generator.js";
import type { Scalar } from "../codegen/scalars.js";
import type { Kind } from "../kinds.js";

/** One lane of a result of this kind: an expression that takes the poison of all its operands, or else a whole scalar. */
export type Lane = (
  g: Generator,
  kind: Kind,
  ...operands: Scalar[]
) => string | readonly [string, Hazard | undefined] | Scalar;

export function applyLane(g: Generator, lane: Lane, kind: Kind, ...operands: Scalar[]): Scalar {
  const made = lane(g, kind, ...operands);
  if (typeof made === "string") return g.compute(kind, made, operands);
  return "kind" in made ? made : g.compute(kind, made[0], operands, made[1]);
}

/** A scalar operand stands for every lane. */
export function mapLanes(
  g: Generator,
  lane: Lane,
  kinds: readonly Kind[],
  operands: readonly (readonly Scalar[])[],
): Scalar[] {
  return kinds.map((kind, i) => applyLane(g, lane, kind, ...operands.map((it) => it[it.length === 1 ? 0 : i])));
}

export const scalarsOfArgs = (g: Generator, node: Node): (readonly Scalar[])[] => node.args.map((it) => g.scalars(it));

export const byLane =
  (lane: Lane): Handler =>
  (g, node) =>
    mapLanes(g, lane, g.shapes.kindsOf(typeOf(node)), scalarsOfArgs(g, node));

/** For a result that is a struct of two vectors or scalars, each with its own rule. */
export const byLanePair =
  (first: Lane, second: Lane): Handler =>
  (g, node) => {
    const [kinds, operands] = [g.shapes.kindsOf(typeOf(node)), scalarsOfArgs(g, node)];
    const half = kinds.length / 2;
    return [...mapLanes(g, first, kinds.slice(0, half), operands), ...mapLanes(g, second, kinds.slice(half), operands)];
  };
