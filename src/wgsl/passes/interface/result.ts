// Makes an entry point return its outputs. Where an output has the type that WGSL needs and no other function refers to
// it, the code writes straight into the result. Any other keeps a variable, which each return reads.
import { constant } from "../../../ir/constants.js";
import { asStore } from "../../../ir/generated/operands.js";
import { newVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { append, bodyOf, type Node } from "../../../ir/nodes.js";
import { componentOf, scalarTypeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { rewriteNodes } from "../../../ir/walk.js";
import { BuiltIn, Op, StorageClass } from "../../../spec/generated/enums.js";
import { nameOf } from "./built-ins.js";
import type { InterfaceContext } from "./index.js";
import type { Output } from "./outputs.js";
import type { Part } from "./parts.js";
import { cast, pack } from "./slots.js";
import { isOwn, isUsed, placedAt, type Signature } from "./variables.js";

/** Adds to `start` what must come before the function's own code. */
export function addResult(
  context: InterfaceContext,
  signature: Signature,
  outputs: readonly Output[],
  start: NodeBuilder,
): void {
  const result = new Result(context, signature, outputs, start);
  for (const part of signature.outputs) if (isUsed(signature, part)) result.place(part);
  if (outputs.length > 0) result.rewriteReturns();
}

class Result {
  /** The local variable that is returned. */
  private readonly variable: Node | undefined;
  /** The outputs that do not lie in it, with the variables that they have instead. */
  private readonly apart = new Map<Part, Node>();

  constructor(
    private readonly context: InterfaceContext,
    private readonly signature: Signature,
    private readonly outputs: readonly Output[],
    private readonly start: NodeBuilder,
  ) {
    if (outputs.length === 0) return;
    const { entry } = signature;
    const [only] = outputs;
    if (outputs.length === 1) entry.resultAttributes = only.attributes;
    entry.fn.type = outputs.length === 1 ? only.type : this.struct();
    this.variable = this.local(entry.fn.type, outputs.length === 1 ? only.name : "out");
  }

  place(part: Part): void {
    const { signature, start } = this;
    const isLocal = isOwn(signature, part);
    const index = isLocal && !this.isFlipped(part) ? this.outputs.findIndex((it) => isAllOf(part, it)) : -1;
    let pointer: Node;
    if (index >= 0) pointer = this.pointerTo(start, index);
    else {
      pointer = isLocal ? this.local(part.type, nameOf(part)) : this.context.copies.of(part, signature.entry);
      this.apart.set(part, pointer);
    }
    part.variable!.replacement = pointer;
    if (part.initializer) start.emit(Op.Store, null, [pointer, part.initializer]);
  }

  rewriteReturns(): void {
    const { program, survey } = this.context.translation;
    const body = bodyOf(this.signature.entry.fn);
    const returning = (node: Node, before?: Node): Node[] => {
      const b = new NodeBuilder(program, [], node.loc);
      b.emit(Op.ReturnValue, null, [before ?? this.gather(b)]);
      return b.nodes.map((it) => placedAt(node, it));
    };
    const { nodes } = body;
    if (nodes.at(-1)?.op === Op.Return) {
      const last = nodes.pop()!;
      // Most fragment shaders end by storing their one output, and then need no variable.
      const store = this.apart.size === 0 && nodes.at(-1)?.op === Op.Store ? asStore(nodes.at(-1)!) : undefined;
      append(nodes, store && store.pointer === this.variable ? returning(nodes.pop()!, store.object) : returning(last));
    }
    if (survey.hasConstructs) rewriteNodes(body, (node) => (node.op === Op.Return ? returning(node) : undefined));
  }

  private struct(): Node {
    const { outputs } = this;
    const { program, memberAttributes } = this.context.translation;
    const struct = program.global(
      Op.TypeStruct,
      null,
      outputs.map(({ type }) => type),
    );
    struct.name = this.signature.entry.stage === "vertex" ? "VertexOutput" : "FragmentOutput";
    struct.memberNames = outputs.map(({ name }) => name);
    memberAttributes.set(
      struct,
      outputs.map(({ attributes }) => attributes),
    );
    return struct;
  }

  private local(type: Node, name: string | undefined): Node {
    return this.start.add(newVariable(this.start.program, StorageClass.Function, type, { name }));
  }

  private pointerTo(b: NodeBuilder, index: number): Node {
    if (this.outputs.length === 1) return this.variable!;
    const type = b.program.pointerType(StorageClass.Function, this.outputs[index].type);
    return b.emit(Op.AccessChain, type, [this.variable!, b.program.uint(index)]);
  }

  private isFlipped({ builtIn }: Part): boolean {
    return builtIn === BuiltIn.Position && this.context.translation.options.flipY === true;
  }

  /** The value to return. */
  private gather(b: NodeBuilder): Node {
    const { outputs } = this;
    if (this.apart.size > 0) {
      const values = new Map<Part, Node>();
      for (const [part, variable] of this.apart) takeApart(b, part, variable, values);
      for (let i = 0; i < outputs.length; i++) {
        const value = this.valueOf(b, outputs[i], values);
        if (value && outputs.length === 1) return value;
        if (value) b.emit(Op.Store, null, [this.pointerTo(b, i), value]);
      }
    }
    return b.emit(Op.Load, typeOf(this.signature.entry.fn), [this.variable!]);
  }

  /** Nothing for an output that the result already holds, or that is never written. */
  private valueOf(b: NodeBuilder, { slot, builtIn, type }: Output, values: ReadonlyMap<Part, Node>): Node | undefined {
    if (slot) return slot.leaves.some((leaf) => values.has(leaf)) ? pack(b, slot, values) : undefined;
    const value = builtIn && values.get(builtIn);
    if (!value) return undefined;
    if (builtIn.builtIn === BuiltIn.SampleMask)
      return cast(b, b.emit(Op.CompositeExtract, componentOf(builtIn.type)!, [value], [0]), type);
    if (!this.isFlipped(builtIn)) return value;
    const signs = [1, -1, 1, 1].map((sign) => constant(b.program, scalarTypeOf(type), sign));
    return b.emit(Op.FMul, type, [value, b.program.global(Op.ConstantComposite, type, signs)]);
  }
}

const isAllOf = (part: Part, { type, slot, builtIn }: Output): boolean =>
  type === part.type && (builtIn === part || (slot?.leaves.length === 1 && slot.leaves[0] === part));

/** Loads each leaf of a part. */
function takeApart(b: NodeBuilder, part: Part, pointer: Node, values: Map<Part, Node>): void {
  if (part.parts.length === 0) values.set(part, b.emit(Op.Load, part.type, [pointer]));
  part.parts.forEach((inner, i) => takeApart(b, inner, b.accessChain(pointer, i), values));
}
