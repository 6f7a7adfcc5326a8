// Carries values between the steps of a masked function, where no scope holds both their definition and their use.
import { newVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { resolve, type Node, type Region } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { isHandleType, isPointerType, viewAs } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode, rewriteNodes } from "../../../ir/walk.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";

/** A value goes through a variable. A pointer or a handle cannot, and is made again from its parts. */
export class Spills {
  private readonly steps: Region[] = [];
  /** The values of the steps so far, which no later code can see. */
  private readonly hidden = new Set<Node>();
  private readonly homes = new Map<Node, Node>();

  /** New variables are added to `variables`. */
  constructor(
    private readonly program: Program,
    private readonly variables: Node[],
  ) {}

  load(b: NodeBuilder, variable: Node): Node {
    return b.emit(Op.Load, viewAs(typeOf(variable), "pointer").pointee!, [variable]);
  }

  /** Notes a param of a label that is gone. */
  addParam(param: Node): void {
    this.hidden.add(param);
  }

  /** Gives such a param its value. */
  pass(b: NodeBuilder, param: Node, value: Node): void {
    b.emit(Op.Store, null, [this.homeOf(param), value]);
  }

  /** Appends a barrier or a call, which all invocations run. One that takes no part has no use for an older result. */
  addUnmasked(b: NodeBuilder, node: Node): void {
    this.reload(b, node, new Map());
    b.add(node);
    if (node.type === null || typeOf(node).op === Op.TypeVoid) return;
    this.pass(b, node, node);
    this.hidden.add(node);
  }

  /** Loads what a step needs at its start. So the params that it sets for the next round of a loop do not disturb it. */
  addStep(step: Region): void {
    const b = new NodeBuilder(this.program, []);
    const copies = new Map<Node, Node>();
    eachNode(step.nodes, (node) => this.reload(b, node, copies));
    for (const node of step.nodes) for (const value of resultsOf(node)) this.hidden.add(value);
    step.nodes = b.nodes.concat(step.nodes);
    this.steps.push(step);
  }

  /** Stores each value that a later step loads. */
  finish(): void {
    for (const step of this.steps) {
      rewriteNodes(step, (node) => {
        const spilled = resultsOf(node).filter((value) => this.homes.has(value));
        if (spilled.length === 0) return undefined;
        const b = new NodeBuilder(this.program, [node], node.loc);
        for (const value of spilled) this.pass(b, value, value);
        return b.nodes;
      });
    }
  }

  /** Gives a node copies of its hidden args. Chains of pointers can be too long to recurse. */
  private reload(b: NodeBuilder, user: Node, copies: Map<Node, Node>): void {
    if (!this.usesHidden(user)) return;
    const lacking = (node: Node): Node[] =>
      node.args.map(resolve).filter((it) => this.hidden.has(it) && !copies.has(it));
    const argsOf = (node: Node): Node[] => node.args.map((it) => copies.get(resolve(it)) ?? it);
    for (const pending = lacking(user); pending.length > 0;) {
      const value = pending.pop()!;
      if (copies.has(value)) continue;
      const type = typeOf(value);
      if (!isPointerType(type) && !isHandleType(type)) copies.set(value, this.load(b, this.homeOf(value)));
      else if (lacking(value).length > 0) pending.push(value, ...lacking(value));
      else copies.set(value, b.emit(value.op, type, argsOf(value), value.literals));
    }
    user.args = argsOf(user);
  }

  private usesHidden(node: Node): boolean {
    for (let i = 0; i < node.argCount; i++) if (this.hidden.has(resolve(node.arg(i)))) return true;
    return false;
  }

  private homeOf(value: Node): Node {
    let home = this.homes.get(value);
    if (home === undefined) {
      home = newVariable(this.program, StorageClass.Function, typeOf(value), { name: value.name });
      this.homes.set(value, home);
      this.variables.push(home);
    }
    return home;
  }
}

const resultsOf = (node: Node): readonly Node[] => node.control?.merge.params ?? [node];
