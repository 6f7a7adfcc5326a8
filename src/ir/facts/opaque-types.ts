// The types for which a pass must make no phi: handles, logical pointers and storage-only numbers, and the structs and
// arrays that hold one.
import type { Dialect } from "../../module/dialect.js";
import { isAggregateType } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import type { Node } from "../nodes.js";
import type { Program } from "../program.js";
import { PhiSupport, phiSupportOf, viewAs } from "../types.js";

/** A set of types that is worked out as it is asked. Make one per pass. */
export class OpaqueTypes {
  private readonly dialect: Dialect;
  private readonly aggregates = new Map<Node, boolean>();

  constructor(program: Program) {
    this.dialect = program.dialect;
  }

  has(type: Node): boolean {
    if (!isAggregateType(type.op)) return phiSupportOf(type, this.dialect) !== PhiSupport.Full;
    return this.aggregates.get(type) ?? this.search(type);
  }

  /** Answers for the inner aggregates first. It keeps a stack, since types can nest too deeply to recurse. */
  private search(type: Node): boolean {
    const { aggregates } = this;
    for (const stack = [type]; stack.length > 0;) {
      const top = stack[stack.length - 1];
      const parts = top.op === Op.TypeStruct ? viewAs(top, "struct").members : [viewAs(top, "array").element];
      const { length } = stack;
      for (const part of parts) if (isAggregateType(part.op) && !aggregates.has(part)) stack.push(part);
      if (stack.length > length) continue;
      const isOpaque = parts.some((part) => this.has(part));
      aggregates.set(stack.pop()!, isOpaque);
    }
    return aggregates.get(type)!;
  }
}
