// What one printout shows: which nodes are local, which are spelled in place, and what they are called.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { isExtInst, isType } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import type { OperandKind } from "../../spec/generated/kinds.js";
import { Slot } from "../../spec/pack.js";
import { isInterned } from "../context.js";
import { idText } from "../describe.js";
import { IrOp, type Label, type Node } from "../nodes.js";
import { canBeGlobal } from "../values.js";
import { identifier, type Doc, type Entity, type Token } from "./doc.js";
import { callReader, resolver, type Field, type Operand } from "./operands.js";

/** The most operands, nested ones included, of a type or constant that is spelled at each use. */
const MAX_INLINE_WEIGHT = 24;
/** The weight of a node that goes by its name. */
const BY_NAME = 0;

/** Visits each node after those that its edges reach. It keeps its own stack, as chains may be of any length. */
function postorder(roots: Iterable<Node>, edges: (node: Node) => Node[], visit: (node: Node) => void): void {
  const seen = new Set<Node>();
  const stack = [{ node: null as Node | null, rest: roots[Symbol.iterator]() }];
  while (stack.length > 0) {
    const { node, rest } = stack[stack.length - 1];
    const next = rest.next();
    if (next.done) {
      stack.pop();
      if (node) visit(node);
    } else if (!seen.has(next.value)) {
      seen.add(next.value);
      stack.push({ node: next.value, rest: edges(next.value)[Symbol.iterator]() });
    }
  }
}

const mayInline = (node: Node): boolean =>
  !node.name &&
  node.decorations.length + node.diagnostics.length === 0 &&
  (node.op === Op.String || isInterned(node.op, node.decorations));

const looksGlobal = (node: Node): boolean => node.op === Op.Function || isExtInst(node.op) || canBeGlobal(node);

/** A function's name without the parameter types that glslang appends, as in "shade(vf3;". */
export const plainName = ({ name }: Node): string | undefined => name?.replace(/^([\w@]+)\([^)]*$/, "$1");

export class Scene {
  readonly resolved = resolver();
  readonly callOf = callReader(this.resolved);
  readonly entities = new Map<Node | Label, Entity>();
  /** The nodes that are spelled at each use, as they were first. */
  readonly spelled = new Map<Node, Doc>();
  /** The function, or other outermost construct, that each local stands in. */
  private readonly owners = new Map<Node, Node>();
  private readonly contents = new Map<Node, Node[]>();
  private readonly fields = new Map<Node, Field[]>();
  /** How many operands it takes to spell a node in place, or `BY_NAME`. */
  private readonly weights = new Map<Node, number>();
  private readonly globals: ReadonlySet<Node>;

  constructor(globals: readonly Node[]) {
    this.globals = new Set(globals.map(this.resolved));
  }

  /** The roots and all that they depend on, each after what it uses, without what stands inside any of them. */
  items(roots: readonly Node[], withCallees = true): Node[] {
    const items: Node[] = [];
    for (const root of roots) this.contentsOf(root);
    const edges = (item: Node): Node[] => {
      const uses: Node[] = [];
      for (const node of this.contentsOf(item)) this.addUses(node, uses);
      return uses.filter((node) => !this.owners.has(node) && (withCallees || node.op !== Op.Function));
    };
    postorder(roots, edges, (item) => items.push(item));
    this.weigh(items);
    return items.filter((item) => !this.owners.has(item));
  }

  /**
   * An operand by its name in the grammar, or by its kind if it has none. Unlike the readers of `generated/operands.ts`
   * it takes a node that lacks operands, as the printer must.
   */
  operand(node: Node, key: string | OperandKind): Operand {
    if (!this.fields.has(node)) this.fields.set(node, this.callOf(node).fields);
    const value = this.fields.get(node)!.find(({ name, slot }) => name === key || (slot & Slot.Kind) === key)
      ?.values[0].value;
    return typeof value === "object" ? this.resolved(value) : value;
  }

  isInline(node: Node): boolean {
    return (this.weights.get(node) ?? BY_NAME) !== BY_NAME;
  }

  isGlobal(node: Node): boolean {
    return !this.owners.has(node) && (this.globals.has(node) || looksGlobal(node));
  }

  name(node: Node, defines = false): Token {
    const isGlobal = this.isGlobal(node);
    const entity = this.entity(node, isGlobal ? "@" : "%", "", node);
    return { style: !isGlobal ? "local" : isType(node.op) ? "type" : "global", entity, defines };
  }

  label(label: Label, defines = false): Token {
    const { node, merge } = label.owner;
    const role = label === merge ? (IrOp[node.op] ?? "fn").toLowerCase() : "join";
    return { style: "label", entity: this.entity(label, "'", role, node), defines };
  }

  private entity(item: Node | Label, sigil: string, prefix: string, place: Node): Entity {
    return getOrInsert(this.entities, item, () => {
      const given = item === place && place.op === Op.Function ? plainName(place) : item.name;
      const suffix = idText(item);
      const name = sigil + (given ? identifier(given) : prefix + (prefix && item.id === 0 ? "_" : "") + suffix);
      return { index: item.index, suffix, name, scope: this.owners.get(place)?.index ?? 0 };
    });
  }

  /** The item, and every node and param in it. It does not use `eachNode`, since a broken construct may hold itself. */
  private contentsOf(item: Node): Node[] {
    if (!item.control) return [item];
    if (this.contents.has(item)) return this.contents.get(item)!;
    const nodes = new Set([item]);
    for (const { control } of nodes) {
      if (!control) continue;
      for (const { entry, nodes: inner } of control.regions) {
        for (const param of entry.params) nodes.add(param);
        for (const node of inner) nodes.add(node);
      }
      for (const param of control.merge.params) nodes.add(param);
    }
    const all = [...nodes];
    for (const node of all.slice(1)) this.owners.set(node, item);
    this.contents.set(item, all);
    return all;
  }

  private addUses(node: Node, uses: Node[]): Node[] {
    const { resolved } = this;
    if (node.op !== Op.Function) for (let i = 0; i < node.argCount; i++) uses.push(resolved(node.arg(i)));
    if (node.type) uses.push(resolved(node.type));
    if (node.replacement) uses.push(resolved(node.replacement));
    for (const { args } of node.decorations) for (const arg of args) uses.push(resolved(arg));
    for (const { message } of node.diagnostics)
      for (const part of message) if (typeof part !== "string") uses.push(resolved(part));
    return uses;
  }

  private weigh(items: readonly Node[]): void {
    const { weights } = this;
    const parts = (node: Node): Node[] => this.addUses(node, []).filter((it) => mayInline(it) && !this.owners.has(it));
    postorder(items.filter(mayInline), parts, (node) => {
      let weight = 1 + node.args.length + (node.literals.length > 2 ? node.literals.length : 0);
      for (const part of parts(node)) {
        // A part that has no weight yet closes a cycle, and only a name can do that.
        if (!weights.has(part)) weights.set(part, BY_NAME);
        weight += Math.max(0, weights.get(part)! - 1);
      }
      if (!weights.has(node)) weights.set(node, weight <= MAX_INLINE_WEIGHT ? weight : BY_NAME);
    });
  }
}
