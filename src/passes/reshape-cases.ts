// Makes a `Switch` smaller, or turns it into a simpler construct.
import { sameNodes } from "../ir/attributes.js";
import { EMPTY, IrOp, resolve, type Construct, type Node, type Region } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { Op } from "../spec/generated/enums.js";
import { isFlattenable } from "./convert-ifs.js";
import { leavesOnlyAtEnds, unlink } from "./jumps.js";

/** How many different empty cases a new one is compared with. */
const MAX_KINDS = 8;

const doSame = ({ nodes: [a] }: Region, { nodes: [b] }: Region): boolean =>
  a.op === b.op && a.target === b.target && sameNodes(a.args, b.args);

/** Joins the cases that only leave, in the same way, and drops those that cannot be reached. */
export function mergeCases(construct: Construct): boolean {
  const { regions } = construct;
  if (regions.some(({ cases }) => cases === null)) return false;
  const kinds: { region: Region; cases: number[] }[] = [];
  const kept = regions.filter((region) => {
    if (region.nodes.length > 1) return true;
    if (region.nodes[0].op === Op.Unreachable) return false;
    const twin = kinds.find((it) => doSame(it.region, region));
    if (twin === undefined) {
      if (kinds.length < MAX_KINDS) kinds.push({ region, cases: region.cases!.slice() });
      return true;
    }
    for (const word of region.cases!) twin.cases.push(word);
    twin.region.isDefault ||= region.isDefault;
    unlink(region.nodes);
    return false;
  });
  if (kept.length === regions.length || kept.length === 0) return false;
  for (const { region, cases } of kinds) region.cases = cases;
  const fallback = kept.find(({ isDefault }) => isDefault) ?? kept[kept.length - 1];
  fallback.isDefault = true;
  fallback.cases = EMPTY;
  construct.regions = kept;
  return true;
}

function become(construct: Construct, op: IrOp, args: Node[]): void {
  construct.node.op = op;
  construct.node.args = args;
  for (const region of construct.regions) {
    region.cases = null;
    region.isDefault = false;
  }
}

/** A switch with only a default is a scope. */
export function switchToScope(construct: Construct): boolean {
  if (construct.regions.length !== 1) return false;
  become(construct, IrOp.Scope, []);
  construct.hints = null;
  return true;
}

/** A switch of one value becomes an `If`, where that will win back the comparison that it pushes to `out`. */
export function switchToIf(program: Program, construct: Construct, out: Node[]): boolean {
  const { node, regions, merge } = construct;
  if (regions.length !== 2 || regions[0].cases === null || regions[1].cases === null) return false;
  const [chosen, fallback] = regions[0].isDefault ? [regions[1], regions[0]] : regions;
  const selector = resolve(node.args[0]);
  if (chosen.cases!.length !== Math.ceil(selector.type!.literals[0] / 32) || !leavesOnlyAtEnds(construct)) return false;
  const isFlag = selector.op === Op.Select && selector.args.slice(1).every((it) => resolve(it).op === Op.Constant);
  const leaves = regions.some(({ nodes }) => nodes[nodes.length - 1].target !== merge);
  if (!isFlag && !leaves && !isFlattenable(program, construct)) return false;
  const value = program.global(Op.Constant, selector.type, EMPTY, chosen.cases!);
  const test = program.node(Op.IEqual, program.boolType(), [selector, value]);
  test.loc = node.loc;
  out.push(test);
  construct.regions = [chosen, fallback];
  become(construct, IrOp.If, [test]);
  return true;
}
