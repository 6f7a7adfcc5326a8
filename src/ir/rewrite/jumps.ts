// Small facts about jumps and constructs, and edits to them, for the passes that reshape control flow.
import { Decoration } from "../../spec/generated/enums.js";
import { appended, EMPTY, firstJumpArg, IrOp, resolve, type Construct, type Label, type Node } from "../nodes.js";
import type { Region } from "../nodes.js";

export const lastOf = ({ nodes }: Region): Node => nodes[nodes.length - 1];

/** The mask of a construct's selection or loop control. */
export const controlOf = ({ hints }: Construct): number => hints?.[0] ?? 0;

export const isPlain = (node: Node): boolean => node.control === null && node.target === null;

/** Fills `incoming` as `relink` does, but with the jumps of dead code too, since they must also suit their labels. */
export function linkAll({ nodes }: Region): void {
  for (let i = 0; i < nodes.length; i++) {
    const { target, control } = nodes[i];
    if (target !== null) target.incoming = appended(target.incoming, nodes[i]);
    if (control === null) continue;
    control.merge.incoming = [];
    for (const { entry } of control.regions) if (entry.incoming.length > 0) entry.incoming = [];
    for (const region of control.regions) linkAll(region);
  }
}

/** The jumps that still reach a label. One that is removed or sent elsewhere leaves the list only here. */
export function jumpsTo(label: Label): Node[] {
  const { incoming } = label;
  for (let i = 0; i < incoming.length; i++) {
    if (incoming[i].target !== label) return (label.incoming = incoming.filter((jump) => jump.target === label));
  }
  return incoming;
}

/** The jumps to a label among `nodes` and all that nests in them. Unlike `Label.incoming`, it has those in dead code too. */
export function findJumps(label: Label, nodes: readonly Node[], found: Node[] = []): Node[] {
  for (const node of nodes) {
    if (node.target === label) found.push(node);
    else if (node.control !== null) for (const region of node.control.regions) findJumps(label, region.nodes, found);
  }
  return found;
}

/** Takes the jumps in code that is thrown away out of `jumpsTo`. */
export function unlink(nodes: readonly Node[], from = 0): void {
  for (let i = from; i < nodes.length; i++) {
    nodes[i].target = null;
    for (const region of nodes[i].control?.regions ?? []) unlink(region.nodes);
  }
}

export const passedBy = (jump: Node): Node[] => jump.args.slice(firstJumpArg(jump));

export function makeUnconditional(jump: Node): void {
  jump.args = passedBy(jump);
  jump.op = IrOp.Jump;
  jump.literals = EMPTY;
  jump.name = undefined;
}

/** Makes a construct one of another kind, with the same merge and no hints. */
export function recast(construct: Construct, op: IrOp, args: Node[], regions: Region[]): void {
  const { node } = construct;
  node.op = op;
  node.args = args;
  node.literals = EMPTY;
  construct.regions = regions;
  construct.hints = null;
  construct.sharesHeader = construct.continuesAtHeader = false;
}

export function retarget(jump: Node, label: Label, values: readonly Node[]): void {
  jump.args = jump.op === IrOp.Jump ? values.slice() : [jump.args[0], ...values];
  if (jump.target !== label) label.incoming.push(jump);
  jump.target = label;
}

/** What `values`, as seen just after the target of `jump`, are when it is reached by that jump. */
export function seenFrom(jump: Node, values: readonly Node[]): Node[] {
  const { params } = jump.target!;
  const first = firstJumpArg(jump);
  // A search for each value would be quadratic in a label with many params.
  const positions = params.length > 16 ? new Map(params.map((param, i) => [param, i])) : null;
  return values.map((it) => {
    const value = resolve(it);
    const position = positions ? (positions.get(value) ?? -1) : params.indexOf(value);
    return position < 0 ? value : resolve(jump.args[first + position]);
  });
}

/** Makes a jump do what `terminator` does just after its target. */
export function redirect(jump: Node, terminator: Node): void {
  const values = seenFrom(jump, terminator.args);
  if (terminator.target !== null) return retarget(jump, terminator.target, values);
  jump.op = terminator.op;
  jump.args = values;
  jump.target = null;
  jump.loc = terminator.loc;
}

/** Whether its params say nothing, such as `NonUniform`, that would be lost if their values stood in for them. */
export const canBypass = ({ params }: Label): boolean =>
  params.every(({ decorations }) => decorations.every(({ kind }) => kind === Decoration.RelaxedPrecision));

/** Makes the params of a label stand for what its only jump passes, and unlinks that jump. */
export function bypass(jump: Node): void {
  const label = jump.target!;
  label.params.forEach((param, i) => (param.replacement = resolve(jump.args[i])));
  label.params = [];
  jump.args = [];
  jump.target = null;
}

/** Whether only the last jumps of its regions reach its merge. */
export const leavesOnlyAtEnds = ({ regions, merge }: Construct): boolean =>
  jumpsTo(merge).length === regions.reduce((count, region) => count + Number(lastOf(region).target === merge), 0);

/** Whether it is an `If` of two arms that both run to their ends, and meet only there. */
export const isDiamond = (construct: Construct): boolean =>
  construct.node.op === IrOp.If &&
  construct.regions.length === 2 &&
  jumpsTo(construct.merge).length === 2 &&
  leavesOnlyAtEnds(construct);

export function append(out: Node[], nodes: readonly Node[], from = 0, to = nodes.length): void {
  for (let i = from; i < to; i++) out.push(nodes[i]);
}
