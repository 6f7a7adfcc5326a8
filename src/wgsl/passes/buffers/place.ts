// What a pointer into a retyped variable means. Access chains only make places; loads and stores write the code.
import { partCount, unsignedValue } from "../../../ir/facts/composite-indices.js";
import { storageClassOf } from "../../../ir/facts/memory.js";
import { resolve, type Node } from "../../../ir/nodes.js";
import { componentOf, isArrayType } from "../../../ir/types.js";
import { Op } from "../../../spec/generated/enums.js";
import type { AccessCode } from "./access-code.js";

/** An array that is longer is copied in a loop. */
const MAX_UNROLLED = 8;

/** A pointer to an `atomic<scalar>`. */
export interface Atomic {
  readonly pointer: Node;
  readonly scalar: Node;
}

/** Unless a subclass knows better, it is loaded and stored part by part. So padding is never touched. */
export abstract class Place {
  constructor(
    protected readonly code: AccessCode,
    /** What it holds, as the module sees it. */
    readonly type: Node,
  ) {}

  /** One step of an access chain. */
  abstract part(index: Node): Place;

  /** For a runtime array: how many elements it has. */
  length(): Node | undefined {
    return undefined;
  }

  /** For a scalar that is kept in an atomic. */
  atomic(): Atomic | undefined {
    return undefined;
  }

  load(): Node {
    const { code, type } = this;
    if (!code.step()) return code.program.undef(type);
    const count = this.loopCount();
    if (count === undefined) {
      const parts = Array.from({ length: partCount(type) }, (_, i) => this.part(code.uint(i)).load());
      return code.assemble(Op.CompositeConstruct, type, parts);
    }
    const copy = code.local(type, "copy");
    code.forEach(count, (i) => {
      const part = this.part(i);
      code.emit(Op.Store, null, [code.elementOf(copy, part.type, i), part.load()]);
    });
    return code.emit(Op.Load, type, [copy]);
  }

  store(value: Node): void {
    const { code, type } = this;
    if (!code.step()) return;
    const count = this.loopCount();
    if (count === undefined) {
      for (let i = 0; i < partCount(type); i++) this.part(code.uint(i)).store(extract(code, value, type, i));
      return;
    }
    const copy = code.local(type, "copy");
    code.emit(Op.Store, null, [copy, value]);
    code.forEach(count, (i) => {
      const part = this.part(i);
      part.store(code.emit(Op.Load, part.type, [code.elementOf(copy, part.type, i)]));
    });
  }

  private loopCount(): Node | undefined {
    const count = partCount(this.type);
    if (!isArrayType(this.type) || (count > 0 && count <= MAX_UNROLLED)) return undefined;
    if (count === 0) this.code.refuse("WGSL cannot copy an array whose length is not fixed", "copy its elements");
    return this.code.uint(count);
  }
}

/** Part `index` of a value of this `type`. */
export function extract(code: AccessCode, value: Node, type: Node, index: number): Node {
  const hasParts = value.op === Op.ConstantComposite || value.op === Op.CompositeConstruct;
  if (hasParts && value.argCount === partCount(type)) return resolve(value.arg(index));
  return code.emit(Op.CompositeExtract, componentOf(type, index)!, [value], [index]);
}

/** An access chain that has not been written yet. */
export class Path {
  constructor(
    private readonly variable: Node,
    /** The WGSL type that it reaches. */
    readonly type: Node,
    private readonly indexes: readonly Node[] = [],
  ) {}

  /** `member` is the value of `index`, if that chooses a member. */
  to(index: Node, member = 0): Path {
    return new Path(this.variable, componentOf(this.type, member)!, [...this.indexes, index]);
  }

  /** A runtime array is the last member of its variable. */
  arrayLength(code: AccessCode): Node | undefined {
    const { variable, type, indexes } = this;
    if (type.op !== Op.TypeRuntimeArray || indexes.length !== 1) return undefined;
    return code.emit(Op.ArrayLength, code.program.intType(), [variable], [unsignedValue(indexes[0])]);
  }

  pointer(code: AccessCode): Node {
    const { variable, type, indexes } = this;
    if (indexes.length === 0) return variable;
    return code.emit(Op.AccessChain, code.pointerType(storageClassOf(variable), type), [variable, ...indexes]);
  }
}
