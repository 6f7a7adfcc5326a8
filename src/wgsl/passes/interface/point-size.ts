// WebGPU draws every point one pixel wide, so `PointSize` can only be dropped.
import { constantValue } from "../../../ir/constants.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { asStore } from "../../../ir/generated/operands.js";
import { bodyOf, EMPTY, resolve, type Node } from "../../../ir/nodes.js";
import { eachNode, rewriteNodes } from "../../../ir/walk.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import type { Part } from "./parts.js";

/** Refuses a size other than 1, and removes the stores to it unless the shader reads it back. */
export function dropPointSize(translation: Translation, part: Part): void {
  const stores = new Set<Node>();
  let isRead = false;
  for (const fn of part.users)
    eachNode(bodyOf(fn).nodes, (node) => {
      if (node.op === Op.Store && asStore(node).pointer === part.variable) stores.add(node);
      else
        for (let i = 0; i < node.argCount; i++)
          isRead ||= resolve(node.arg(i)) === part.variable && !onlyDescribes(node);
    });

  const check = (size: Node, place: Node): void => {
    if (constantValue(size) === 1 || translation.options.dropPointSize) return;
    const advice = "draw instanced quads, or set dropPointSize if you draw no points or one pixel will do";
    translation.refuse(place, "WebGPU's points are always one pixel wide, and this PointSize may not be 1", advice);
  };
  for (const store of stores) check(asStore(store).object, store);
  if (part.initializer && stores.size === 0) check(part.initializer, part.origin);

  if (isRead) return;
  for (const fn of part.users) rewriteNodes(bodyOf(fn), (node) => (stores.has(node) ? EMPTY : undefined));
  part.users = [];
}
