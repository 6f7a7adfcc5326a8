// Makes a `Switch` smaller, or turns it into a simpler construct.
import { unsignedValue } from "../../../ir/facts/composite-indices.js";
import { conditionOf, lastOf, passedAt, type AllJumps } from "../../../ir/facts/jumps.js";
import { asBitcast } from "../../../ir/generated/operands.js";
import { EMPTY, IrOp, resolve, type Construct, type Node, type Region } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { unlink } from "../../../ir/rewrite/jumps.js";
import { widthOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { wordsOfNumber } from "../../../ir/verify-operands.js";
import { Op } from "../../../spec/generated/enums.js";
import { isFlattenable } from "../convert-ifs.js";

/** How many different empty cases a new one is compared with. */
const MAX_KINDS = 8;
/** How many nodes before a switch are searched for the `If` that chose its selector. */
const LOOK_BACK = 8;

const isUndef = (value: Node): boolean => resolve(value).op === Op.Undef;

/** Whether one terminator can stand for both. Where one passes an undefined value, the other's value will do. */
const canShare = (a: Node, b: Node): boolean =>
  a.op === b.op &&
  a.target === b.target &&
  a.argCount === b.argCount &&
  a.args.every((it, i) => resolve(it) === resolve(b.args[i]) || isUndef(it) || isUndef(b.args[i]));

/** Joins the cases that only leave, in the same way, and drops those that cannot be reached. */
export function mergeCases(construct: Construct): boolean {
  const { regions } = construct;
  if (regions.some(({ cases }) => cases === null)) return false;
  const kinds: { region: Region; cases: number[] }[] = [];
  const kept = regions.filter((region) => {
    if (region.nodes.length > 1) return true;
    if (region.nodes[0].op === Op.Unreachable) return false;
    const twin = kinds.find((it) => canShare(it.region.nodes[0], region.nodes[0]));
    if (twin === undefined) {
      if (kinds.length < MAX_KINDS) kinds.push({ region, cases: region.cases!.slice() });
      return true;
    }
    for (const word of region.cases!) twin.cases.push(word);
    const [shared] = twin.region.nodes;
    shared.args = shared.args.map((it, i) => (isUndef(it) ? region.nodes[0].args[i] : it));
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

/** Unlike `recast`, it keeps the regions and the hints. */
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

/** The condition and the two values that it chooses from, if `value` is a select or a result of the last `If` in `out`. */
function choiceOf(jumps: AllJumps, value: Node, out: readonly Node[]): Node[] | undefined {
  if (value.op === Op.Select) return value.args.map(resolve);
  const before = value.op === IrOp.Param ? out.slice(-LOOK_BACK).findLast(({ control }) => control)?.control : null;
  const position = before?.merge.params.indexOf(value) ?? -1;
  if (!before || position < 0 || !jumps.isDiamond(before)) return undefined;
  return [conditionOf(before.node), ...before.regions.map((arm) => passedAt(lastOf(arm), position))];
}

/** A switch on a choice between two 32-bit constants becomes an `If` on that choice. */
export function switchOnFlag(jumps: AllJumps, construct: Construct, out: readonly Node[]): boolean {
  const { node, regions } = construct;
  const selector = conditionOf(node);
  const choice = choiceOf(jumps, selector.op === Op.Bitcast ? asBitcast(selector).operand : selector, out);
  if (choice === undefined || widthOf(typeOf(selector)) !== 32) return false;
  const [condition, ...values] = choice;
  if (values.some(({ op }) => op !== Op.Constant) || regions.some(({ cases }) => cases === null)) return false;
  const arms = values.map(
    (value) =>
      regions.find(({ cases }) => cases!.includes(unsignedValue(value))) ?? regions.find((it) => it.isDefault)!,
  );
  if (arms[0] === arms[1] || !jumps.leavesOnlyAtEnds(construct)) return false;
  for (const region of regions) if (!arms.includes(region)) unlink(region.nodes);
  construct.regions = arms;
  become(construct, IrOp.If, [condition]);
  return true;
}

/** A switch with one case becomes a comparison, pushed to `out`, and an `If`, if that `If` can then be made smaller. */
export function switchToIf(program: Program, jumps: AllJumps, construct: Construct, out: Node[]): boolean {
  const { node, regions, merge } = construct;
  if (regions.length !== 2 || regions[0].cases === null || regions[1].cases === null) return false;
  const [chosen, fallback] = regions[0].isDefault ? [regions[1], regions[0]] : regions;
  const selector = conditionOf(node);
  if (chosen.cases!.length !== wordsOfNumber(selector.type) || !jumps.leavesOnlyAtEnds(construct)) return false;
  const leaves = regions.some((region) => lastOf(region).target !== merge);
  if (!leaves && !isFlattenable(program, construct)) return false;
  const value = program.global(Op.Constant, selector.type, EMPTY, chosen.cases!);
  const test = program.node(Op.IEqual, program.boolType(), [selector, value]);
  test.loc = node.loc;
  out.push(test);
  construct.regions = [chosen, fallback];
  become(construct, IrOp.If, [test]);
  return true;
}
