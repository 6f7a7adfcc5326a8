// Small rewrites of what compilers emit into what a person would write. Each keeps the nodes where they are, so that
// they can be made while the uses are counted.
import { conditionOf, passedAt, passedBy } from "../../ir/facts/jumps.js";
import { asCompositeExtract, asLogicalNot } from "../../ir/generated/operands.js";
import { IrOp, resolve, type Construct, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { laneCount } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { become } from "../../ir/walk.js";
import { Op } from "../../spec/generated/enums.js";

/** Turns a body that ends in `if c { continue; } break;` round, so that it needs no `continue`. */
export function breakFirst(nodes: Node[], { merge, regions }: Construct): void {
  const [test, last] = nodes.slice(-2);
  if (last?.op !== IrOp.Jump || last.target !== merge || test.target !== regions[1].entry) return;
  test.op = test.op === IrOp.JumpIf ? IrOp.JumpUnless : IrOp.JumpIf;
  [test.args, last.args] = [[conditionOf(test), ...last.args], passedBy(test)];
  [test.target, last.target] = [merge, test.target];
}

/** An arm that only passes the condition on passes a known bool. Compilers write `a && b` and `a || b` so. */
export function assumeCondition(program: Program, { node, regions }: Construct): void {
  const condition = conditionOf(node);
  const opposite = condition.op === Op.LogicalNot ? asLogicalNot(condition).operand : null;
  regions.forEach(({ nodes: [jump] }, side) => {
    for (let i = 0; jump.op === IrOp.Jump && i < jump.argCount; i++) {
      const value = passedAt(jump, i);
      if (value === condition || value === opposite)
        jump.args[i] = program.bool((side === 0) === (value === condition));
    }
  });
}

/** Makes `if c { } else { break; }`, which is how Slang tests in a loop, one conditional jump. */
export function jumpDirectly(node: Node, { merge, regions }: Construct): void {
  if (merge.params.length > 0 || regions.some(({ nodes }) => nodes.length > 1 || nodes[0].op !== IrOp.Jump)) return;
  const [whenTrue, whenFalse] = regions.map(({ nodes }) => nodes[0]);
  if ((whenTrue.target === merge) === (whenFalse.target === merge)) return;
  const jump = whenTrue.target === merge ? whenFalse : whenTrue;
  become(node, jump === whenTrue ? IrOp.JumpIf : IrOp.JumpUnless, [conditionOf(node), ...jump.args]);
  node.control = null;
  node.target = jump.target;
}

/** Puts a vector in place of all its lanes in order, which is how glslang writes `vec4(v, 1)`. */
export function passVectorsWhole(construct: Node): void {
  for (let i = 0; i < construct.argCount - 1; i++) {
    const vector = vectorWithLane(construct.arg(i), 0);
    if (vector === undefined) continue;
    const count = laneCount(typeOf(vector));
    let lane = 1;
    while (i + lane < construct.argCount && vectorWithLane(construct.arg(i + lane), lane) === vector) lane++;
    if (lane === count) construct.args = construct.args.toSpliced(i, count, vector);
  }
}

function vectorWithLane(value: Node, lane: number): Node | undefined {
  value = resolve(value);
  if (value.op !== Op.CompositeExtract) return undefined;
  const { composite, indexes } = asCompositeExtract(value);
  return indexes[0] === lane && typeOf(composite).op === Op.TypeVector ? composite : undefined;
}
