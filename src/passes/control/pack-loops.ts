// Writes loops in fewer blocks, by moving code across the border between a loop's body and its continuing region.
//
//   loop { break unless c; a; continue } continuing { b }   =>   loop { break unless c; continue } continuing { a; b }
//
// Only code that runs exactly when the loop's one `continue` does may cross, so the same invocations run it together.
import { sameNodes } from "../../ir/attributes.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { AllJumps, canBypass, hasLoop, isPlain, lastOf, passedAt } from "../../ir/facts/jumps.js";
import { append, bodyOf, IrOp, isConditionalJump, resolve, type Construct, type Node } from "../../ir/nodes.js";
import type { Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { bypass } from "../../ir/rewrite/jumps.js";
import { eachRegion } from "../../ir/walk.js";

/** Where the run of plain nodes that ends before `end` starts. */
function startOfBlock(nodes: readonly Node[], end: number): number {
  while (end > 0 && isPlain(nodes[end - 1])) end--;
  return end;
}

/** Where the last block of a loop's region starts, if an exit test just before its last jump counts as part of it. */
function startOfLastBlock({ nodes }: Region, { merge }: Construct): number {
  const last = nodes.length - 1;
  return startOfBlock(nodes, last > 0 && nodes[last - 1].target === merge ? last - 1 : last);
}

/** Moves the continuing region to the end of the body, so that the header is its own continue target. */
function makeOneBlock(program: Program, loop: Construct): void {
  const [body, continuing] = loop.regions;
  const jump = lastOf(body);
  const back = continuing.nodes.pop()!;
  bypass(jump);
  body.nodes.pop();
  append(body.nodes, continuing.nodes);
  body.nodes.push(jump);
  jump.target = continuing.entry;
  jump.args = back.args.map(resolve);
  continuing.entry.params = jump.args.map(({ type }) => program.node(IrOp.Param, type));
  back.args = continuing.entry.params.slice();
  continuing.nodes = [back];
  loop.continuesAtHeader = true;
}

/** Moves the body's nodes from `start` on into the continuing region, with a param for each value that they need. */
function sinkTail(program: Program, { regions: [body, continuing] }: Construct, start: number): void {
  const jump = body.nodes.pop()!;
  const tail = body.nodes.splice(start);
  // Each value that stays in the body, with its param once the tail turns out to use it.
  const carried = new Map<Node, Node | null>();
  for (const node of body.nodes) {
    if (node.control === null) carried.set(node, null);
    else for (const param of node.control.merge.params) carried.set(param, null);
  }
  const args: Node[] = [];
  const params: Node[] = [];
  const carry = (arg: Node): Node => {
    const value = resolve(arg);
    let param = carried.get(value);
    if (param === null) {
      carried.set(value, (param = program.node(IrOp.Param, value.type)));
      args.push(value);
      params.push(param);
    }
    return param ?? value;
  };
  for (const node of tail) node.args = node.args.map(carry);
  continuing.entry.params.forEach((param, i) => (param.replacement = carry(passedAt(jump, i))));
  continuing.entry.params = params;
  continuing.nodes = tail.concat(continuing.nodes);
  jump.args = args;
  body.nodes.push(jump);
}

/** Saves a block between the body and the continuing region, and says whether it could. */
function shareBlocks(program: Program, jumps: AllJumps, loop: Construct): boolean {
  const [body, continuing] = loop.regions;
  const { entry } = continuing;
  if (jumps.to(entry).length !== 1 || lastOf(body).target !== entry || !canBypass(entry)) return false;
  const last = body.nodes.length - 1;
  const isBare = continuing.nodes.length === 1;
  const start = isBare ? startOfLastBlock(body, loop) : startOfBlock(body.nodes, last);
  if (start === 0) {
    const isDone = isBare && loop.continuesAtHeader && sameNodes(lastOf(continuing).args, entry.params);
    if (isDone || startOfLastBlock(continuing, loop) > 0) return false;
    makeOneBlock(program, loop);
    return true;
  }
  // Only the block after a conditional jump can be saved: a merge block cannot be a continue target too.
  if (start === last || !isConditionalJump(body.nodes[start - 1].op)) return false;
  // A lone exit test stays, or each run would sink the one before it too. A block that has a name keeps it.
  if (!isPlain(body.nodes[start]) || body.nodes[start - 1].name !== undefined) return false;
  sinkTail(program, loop, start);
  return true;
}

/** Packs the loops that stand directly in a region. */
function packRegion(program: Program, jumps: AllJumps, { nodes, entry }: Region): number {
  const isContinuing = entry.owner.node.op === IrOp.Loop && entry === entry.owner.regions[1].entry;
  let changes = 0;
  for (const { op, control } of nodes) {
    if (op !== IrOp.Loop || control === null) continue;
    if (shareBlocks(program, jumps, control)) changes++;
    // The block before a loop at the start of a continuing region is the continue target, and keeps that one job.
    if (control.sharesHeader || (isContinuing && control.node === nodes[0])) continue;
    control.sharesHeader = true;
    changes++;
  }
  return changes;
}

/**
 * Writes loops in as few blocks as it can: the end of a body joins the continuing region, a loop without branches is one
 * block, and a header takes over an empty block before it. The same invocations run each instruction together as before.
 * Other passes see less in the result, so it goes last.
 */
export const packLoops: Pass = {
  name: "pack-loops",
  run(program) {
    let changes = 0;
    for (const fn of openFunctions(program)) {
      if (!hasLoop(bodyOf(fn))) continue;
      const jumps = new AllJumps(fn);
      eachRegion(bodyOf(fn), (region) => (changes += packRegion(program, jumps, region)));
    }
    return changes;
  },
};
