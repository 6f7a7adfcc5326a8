// `debugPrintf`. Its format stays with the site, and never comes near the code.
import { setOf } from "../../ir/facts/debug-info.js";
import type { Node } from "../../ir/nodes.js";
import { isExtInst } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import type { Generator } from "../codegen/generator.js";

export const isPrintf = (node: Node): boolean =>
  isExtInst(node.op) &&
  setOf(node).name === "NonSemantic.DebugPrintf" &&
  node.argCount > 1 &&
  node.arg(1).op === Op.String;

export function printf(g: Generator, node: Node): void {
  const values = node.args.slice(2).filter((it) => it.type !== null && !g.shapes.isLarge(it.type));
  const lists = values.map(
    (it) =>
      `[${g
        .scalars(it)
        .map(({ code }) => code)
        .join()}]`,
  );
  g.unlessHelper(() => g.code.effect(`${g.rt}.print(${g.site()},l,[${lists.join()}])`));
}
