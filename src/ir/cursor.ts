// The edits that a hook of `transform` can make at a node.
import { StorageClass } from "../spec/generated/enums.js";
import { withArgs } from "./clone.js";
import { newVariable, NodeBuilder, type VariableOptions } from "./node-builder.js";
import { resolve, type Node, type Region } from "./nodes.js";
import type { Program } from "./program.js";
import { badArgument, typeOf } from "./values.js";

/** Where a walk is. */
export interface Position {
  readonly fn: Node;
  readonly region: Region;
}

/**
 * Edits a region at the node that `transform` has reached. The region gets its new list when the walk leaves it, so any
 * number of edits takes linear time. New nodes take the location of the current one, and are not visited.
 */
export class Cursor implements Position {
  readonly fn: Node;
  readonly region: Region;
  /** @internal */
  isRemoved = false;
  private readonly program: Program;
  private readonly locals: Node[];
  private readonly old: readonly Node[];
  /** The region's new list, as far as the current node. Most regions are not edited, and never get one. */
  private edited: Node[] | undefined = undefined;
  /** What was inserted after the current node. */
  private following: Node[] | undefined = undefined;
  private node: Node;
  /** The length of `done` when the walk reached the current node. */
  private settled = 0;

  /** @internal */
  constructor(program: Program, fn: Node, region: Region, locals: Node[]) {
    this.program = program;
    this.fn = fn;
    this.region = region;
    this.locals = locals;
    this.old = region.nodes;
    this.node = fn;
  }

  private get done(): Node[] {
    return (this.edited ??= this.old.slice(0, this.settled));
  }

  /** Inserts just before the node. */
  get before(): NodeBuilder {
    return new NodeBuilder(this.program, this.done, this.node.loc);
  }

  /** Inserts after the node, and after what was inserted there so far. */
  get after(): NodeBuilder {
    return new NodeBuilder(this.program, (this.following ??= []), this.node.loc);
  }

  /** Takes the node out, with all that nests in it. Nothing may use it any more. */
  remove(): void {
    this.isRemoved = true;
  }

  /** Takes the node out, and makes its uses mean `value`: a global, an earlier value or one inserted `before`. */
  replace(value: Node): void {
    value = resolve(value);
    if (value === this.node) return;
    if (value.args.includes(this.node)) throw badArgument(value, "uses the node that it is to replace; see `wrap`");
    this.node.replacement = value;
    this.remove();
  }

  /** Passes the node's result through `build`, and makes its uses mean what that returns. */
  wrap(build: (b: NodeBuilder, value: Node) => Node): void {
    const { before, node } = this;
    // This throws for a node that has no result, before anything is inserted.
    typeOf(node);
    this.replace(build(before, before.add(withArgs(this.program, node, [...node.args]))));
  }

  /** Puts `nodes`, which must stand nowhere else, in place of the node. */
  splice(nodes: readonly Node[]): void {
    for (const node of nodes) this.done.push(node);
    this.remove();
  }

  /** Adds a variable that holds a `type` at the start of the function. */
  variable(type: Node, options: VariableOptions = {}): Node {
    const variable = newVariable(this.program, StorageClass.Function, type, options);
    this.locals.push(variable);
    return variable;
  }

  /** @internal */
  moveTo(node: Node): void {
    this.node = node;
    this.isRemoved = false;
    if (this.edited) this.settled = this.edited.length;
  }

  /** Carries out the edits at the node, and tells whether there were any. @internal */
  settle(): boolean {
    if (!this.edited && !this.following && !this.isRemoved) {
      this.settled++;
      return false;
    }
    const { done } = this;
    const following = (this.following ??= []);
    const isEdited = this.isRemoved || done.length > this.settled || following.length > 0;
    if (!this.isRemoved) done.push(this.node);
    if (following.length > 0) for (const node of following.splice(0)) done.push(node);
    return isEdited;
  }

  /** @internal */
  commit(): void {
    this.region.nodes = this.done;
  }
}
