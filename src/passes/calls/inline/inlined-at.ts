// Keeps debug scopes true through inlining: each gets a `DebugInlinedAt` for the call, at the end of any chain that it has.
import { withArgs } from "../../../ir/clone.js";
import { constantValue } from "../../../ir/constants.js";
import { debugOpOf, extSetOf } from "../../../ir/facts/debug-info.js";
import { asDebugLine, asDebugScope, asExtInst, asLine } from "../../../ir/generated/operands.js";
import { Loc, resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { eachNode } from "../../../ir/walk.js";
import { Op, ShaderDebugInfo } from "../../../spec/generated/enums.js";

function lineOf({ debugLine, line }: Loc): number {
  if (debugLine) return Number(constantValue(asDebugLine(debugLine).lineStart) ?? 0);
  return line ? asLine(line).line : 0;
}

/** Makes the debug scopes of inlined nodes say which call they come from. */
export class InlinedAt {
  private readonly set: Node;
  /** Where a `DebugInlinedAt` has the next link of its chain. One set gives the line as an id, the others as a literal. */
  private readonly linkArg: number;
  /** The `DebugInlinedAt` of this call. */
  private readonly site: Node;
  private readonly locs = new Map<Loc, Loc>();
  /** The new form of each `DebugScope` and `DebugInlinedAt`. */
  private readonly copies = new Map<Node, Node>();

  /** `call` must have a scope. */
  constructor(
    private readonly program: Program,
    call: Loc,
  ) {
    const { type, args } = call.scope!;
    const [set, ...place] = args;
    const line = lineOf(call);
    const takesIds = extSetOf(set).alias === "ShaderDebugInfo";
    this.set = set;
    this.linkArg = takesIds ? 3 : 2;
    this.site = takesIds
      ? program.global(Op.ExtInst, type, [set, program.uint(line), ...place], [ShaderDebugInfo.DebugInlinedAt])
      : program.global(Op.ExtInst, type, args, [ShaderDebugInfo.DebugInlinedAt, line]);
  }

  /** Gives new locations to the nodes, to all that nests in them, and to the params there. */
  relocate(nodes: readonly Node[]): void {
    eachNode(nodes, (node) => {
      if (node.loc?.scope && asExtInst(node.loc.scope).set === this.set) node.loc = this.loc(node.loc);
      if (node.control === null) return;
      this.relocate(node.control.merge.params);
      for (const { entry } of node.control.regions) this.relocate(entry.params);
    });
  }

  private loc(old: Loc): Loc {
    let loc = this.locs.get(old);
    if (loc) return loc;
    const scope = old.scope!;
    if (!this.copies.has(scope)) {
      const { scope: lexical, inlinedAt } = asDebugScope(scope);
      this.copies.set(scope, withArgs(this.program, scope, [this.set, lexical, this.chain(inlinedAt)]));
    }
    this.locs.set(old, (loc = new Loc(old.line, old.debugLine, this.copies.get(scope))));
    return loc;
  }

  /** A copy of a chain that ends at this call. */
  private chain(start: Node | undefined): Node {
    const links: Node[] = [];
    let tail = this.site;
    for (let link = start; link; link = link.args.at(this.linkArg)) {
      link = resolve(link);
      const known = this.copies.get(link);
      if (known) tail = known;
      if (known || debugOpOf(link) !== ShaderDebugInfo.DebugInlinedAt) break;
      // Entered now, so that a chain that loops ends too.
      this.copies.set(link, this.site);
      links.push(link);
    }
    for (const link of links.reverse()) {
      tail = this.program.global(link.op, link.type, [...link.args.slice(0, this.linkArg), tail], link.literals);
      this.copies.set(link, tail);
    }
    return tail;
  }
}
