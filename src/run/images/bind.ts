import type { Node } from "../../ir/nodes.js";
import type { Binder } from "../runtime/bindings.js";

/** The `Ref`s of a handle of this type, from what the caller bound. */
export function bindHandle(_binder: Binder, _type: Node, _given: unknown, _label: string, _variable: Node): unknown[] {
  return [];
}
