// Replaces a branch around a little work with selects, which cost less than the branch.
//
//   r = if c { t = a + 1; jump(t) } else { jump(b) }   =>   t = a + 1; r = select c, t, b
//
// Both arms then always run, so it must not move anything that has an effect, reads memory or can fault. It makes no select
// of a type that the module's version and capabilities do not allow, and leaves an `If` that is marked `DontFlatten`.
import { isTooLong } from "../../ir/composite-constants.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { Effect, effectsOf } from "../../ir/facts/effects.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { conditionOf, controlOf, isPlain, lastOf, passedBy } from "../../ir/facts/jumps.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { bodyOf, IrOp, isConditionalJump, isDeclaration, resolve, type Construct, type Node } from "../../ir/nodes.js";
import type { Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { isStorageOnly, laneCount } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { isScalarType } from "../../spec/classes.js";
import { GLSLstd450, Op, SelectionControl } from "../../spec/generated/enums.js";

/** How much work, in additions, is worth doing in vain to save a branch; and how much under a `Flatten` hint. */
const BUDGET = 8;
const FLATTEN_BUDGET = 64;
/** The price of a division, a matrix product or a transcendental function. */
const SLOW = 4;

/** What it costs, in additions, to run a node where it is not needed; `Infinity` if that is not safe. */
function priceOf(node: Node): number {
  const { op, type } = node;
  if (effectsOf(node) !== Effect.None) return isDebugNode(node) ? 0 : Infinity;
  if (type === null || !(isScalarType(type.op) || type.op === Op.TypeVector)) return Infinity;
  if (op >= IrOp.OpenCL) return SLOW;
  if (op < IrOp.Glsl) return op >= Op.FDiv && op <= Op.OuterProduct && op !== Op.VectorTimesScalar ? SLOW : 1;
  const inst: GLSLstd450 = op - IrOp.Glsl;
  return inst <= GLSLstd450.Degrees || (inst >= GLSLstd450.FMin && inst <= GLSLstd450.Fma) ? 1 : SLOW;
}

/** The price of running all but the last node of an arm where they would not have run. */
function speculationPrice({ nodes }: Region): number {
  let price = 0;
  for (let i = 0; i < nodes.length - 1 && price <= FLATTEN_BUDGET; i++) price += priceOf(nodes[i]);
  return price;
}

/** Whether the two arms of a selection do so little that selects should take its place. */
export function isFlattenable(program: Program, construct: Construct): boolean {
  const { regions, merge } = construct;
  if (regions.length !== 2 || lastOf(regions[0]).target !== merge || lastOf(regions[1]).target !== merge) return false;
  const control = controlOf(construct);
  if (control & SelectionControl.DontFlatten) return false;
  const budget = control & SelectionControl.Flatten ? FLATTEN_BUDGET : BUDGET;
  if (speculationPrice(regions[0]) + speculationPrice(regions[1]) > budget) return false;
  return canSelect(program, lastOf(regions[0]).args, lastOf(regions[1]).args);
}

/** Whether each pair of values is one value, or of a type that `OpSelect` takes. */
function canSelect(program: Program, some: readonly Node[], others: readonly Node[]): boolean {
  return some.every((it, i) => {
    const type = typeOf(it);
    if (isStorageOnly(type, program.dialect) || type.op > Op.TypeMatrix) return resolve(it) === resolve(others[i]);
    return type.op === Op.TypeMatrix ? program.dialect.versionMinor >= 4 : !isTooLong(type);
  });
}

/** A decorated param must become a select that carries the decorations, even if both arms pass the same value. */
const keepsDecorations = ({ merge }: Construct): boolean =>
  merge.params.every(
    (it) => it.decorations.length === 0 || (typeOf(it).op <= Op.TypeMatrix && !forbids(it, Forbids.Anything)),
  );

class Converter {
  changes = 0;

  constructor(private readonly program: Program) {}

  /** It walks by itself, since the end of an arm must be flattened before the `If` around that arm is judged. */
  region(region: Region): void {
    const { nodes } = region;
    let out: Node[] | null = null;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { control } = node;
      if (control !== null) {
        for (const inner of control.regions) this.region(inner);
        if (node.op === IrOp.If && isFlattenable(this.program, control) && keepsDecorations(control)) {
          this.flatten(control, (out ??= nodes.slice(0, i)));
          continue;
        }
      }
      out?.push(node);
    }
    if (out !== null) region.nodes = out;
    if (lastOf(region).op === IrOp.Jump) while (this.flattenTail(region.nodes)) this.changes++;
  }

  private flatten({ node, regions, merge }: Construct, out: Node[]): void {
    this.changes++;
    for (const { nodes } of regions) speculate(nodes, 0, out);
    const [onTrue, onFalse] = regions.map((arm) => lastOf(arm).args);
    const splats: Node[] = [];
    merge.params.forEach((param, i) => {
      const isSame = resolve(onTrue[i]) === resolve(onFalse[i]) && param.decorations.length === 0;
      const value = isSame ? resolve(onTrue[i]) : this.select(node, onTrue[i], onFalse[i], param, splats, out);
      if (!isSame) value.name = param.name;
      param.replacement = value;
    });
  }

  /** Flattens the same choice in another form: a conditional jump, a little work, and then a jump to the same label. */
  private flattenTail(nodes: Node[]): boolean {
    const jump = nodes[nodes.length - 1];
    let at = nodes.length - 2;
    for (let price = 0; at >= 0 && isPlain(nodes[at]); at--) if ((price += priceOf(nodes[at])) > BUDGET) return false;
    if (at < 0 || !isConditionalJump(nodes[at].op) || nodes[at].target !== jump.target) return false;
    const early = nodes[at];
    const taken = passedBy(early);
    if (!canSelect(this.program, taken, jump.args)) return false;
    if (jump.target!.params.some((it) => forbids(it, Forbids.Anything))) return false;
    speculate(nodes.splice(at), 1, nodes);
    const splats: Node[] = [];
    jump.args = jump.args.map((value, i) => {
      if (resolve(value) === resolve(taken[i])) return value;
      const [onTrue, onFalse] = early.op === IrOp.JumpIf ? [taken[i], value] : [value, taken[i]];
      return this.select(early, onTrue, onFalse, jump.target!.params[i], splats, nodes);
    });
    nodes.push(jump);
    return true;
  }

  /** Before SPIR-V 1.4 a select of vectors needs a vector of conditions. `splats` keeps those of one branch, by size. */
  private select(branch: Node, onTrue: Node, onFalse: Node, param: Node, splats: Node[], out: Node[]): Node {
    const { program } = this;
    const add = (op: Op, type: Node, args: Node[]): Node => {
      const node = program.node(op, type, args);
      node.loc = branch.loc;
      out.push(node);
      return node;
    };
    const type = typeOf(param);
    let condition = conditionOf(branch);
    if (type.op === Op.TypeVector && program.dialect.versionMinor < 4) {
      const size = laneCount(type);
      const lanes = new Array<Node>(size).fill(condition);
      condition = splats[size] ??= add(Op.CompositeConstruct, program.vectorType(typeOf(condition), size), lanes);
    }
    const select = add(Op.Select, type, [condition, onTrue, onFalse]);
    select.decorations = param.decorations;
    return select;
  }
}

/** Moves code out from under its condition. Debug instructions are dropped, since what they say held only there. */
function speculate(nodes: readonly Node[], from: number, out: Node[]): void {
  for (let i = from; i < nodes.length - 1; i++) if (!isDebugNode(nodes[i])) out.push(nodes[i]);
}

/**
 * Replaces each `If` whose arms are empty, or a few cheap operations that are safe to run anywhere, with selects.
 * One marked `DontFlatten` stays, and one marked `Flatten` may hold more.
 */
export const convertIfs: Pass = {
  name: "convert-ifs",
  run(program) {
    const converter = new Converter(program);
    for (const fn of openFunctions(program)) if (!isDeclaration(fn)) converter.region(bodyOf(fn));
    return converter.changes;
  },
};
