// Takes all invocations through every barrier of a function, whichever way each of them goes.
//
// The code between barriers is cut into steps. Each invocation holds the number of the step that it runs next, and
// skips the others. The arms of a branch follow each other, and a loop goes round while any invocation is in it:
//
//   if c { return }                    if c { step = 0 } else { step = 1 }
//   loop { a; barrier; break if d }    loop { if step == 1 { a; step = 2 }
//   b                             =>          barrier
//                                             if step == 2 { if d { step = 3 } else { step = 1 } }
//                                             break if !workgroup_any(step == 1) }
//                                      if step == 3 { b }
//
// Constructs that hold no barrier stay whole within a step. Each invocation runs just what it did before, in that order.
import { lastOf, passedBy } from "../../../ir/facts/jumps.js";
import { newVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { append, bodyOf, endsRegion, IrOp, isJoin, resolve, type Construct, type Label } from "../../../ir/nodes.js";
import type { Node, Region } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { jumpToIf } from "../../../ir/rewrite/jumps.js";
import { typeOf } from "../../../ir/values.js";
import { rewriteNodes } from "../../../ir/walk.js";
import { isVariable } from "../../../spec/classes.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { Spills } from "./spills.js";
import type { Votes } from "./votes.js";

/** The step of an invocation that has returned, or that takes no part in this call. */
const DONE = 0;

/**
 * Masks a function from the node `start` of its body on. Without one it is masked whole, and gets a last parameter that
 * says whether the invocation takes part. `waiting` has the barriers and all that holds one. The result needs legalizing.
 */
export function maskFunction(
  { program }: Translation,
  fn: Node,
  start: Node | null,
  waiting: ReadonlySet<Node>,
  votes: Votes,
): void {
  const body = bodyOf(fn);
  const variables = body.nodes.filter(({ op }) => isVariable(op));
  const at = start === null ? 0 : body.nodes.indexOf(start);
  const [before, code] = [body.nodes.slice(0, at), body.nodes.slice(at)].map((nodes) =>
    nodes.filter(({ op }) => !isVariable(op)),
  );
  const b = new NodeBuilder(program, before);
  const masker = new Masker(program, typeOf(fn), variables, waiting, votes);
  masker.run(b, code, start === null ? addFlag(program, fn) : undefined);
  body.nodes = variables.concat(b.nodes);
}

function addFlag(program: Program, fn: Node): Node {
  const { params } = bodyOf(fn).entry;
  const flag = program.node(Op.FunctionParameter, program.boolType());
  flag.name = "takes_part";
  params.push(flag);
  fn.args = [program.global(Op.TypeFunction, null, [typeOf(fn), ...params.map(typeOf)])];
  return flag;
}

/** It drives its own walk, since it takes apart the constructs that it enters. */
class Masker {
  private readonly step: Node;
  private readonly result: Node | undefined;
  private readonly spills: Spills;
  /** The labels of the constructs that are taken apart, with the step that starts at each. */
  private readonly steps = new Map<Label, number>();
  private count = DONE;
  /** The step that is being gathered, and its nodes. */
  private current = DONE;
  private gathered: Node[] = [];

  constructor(
    private readonly program: Program,
    returnType: Node,
    variables: Node[],
    private readonly waiting: ReadonlySet<Node>,
    private readonly votes: Votes,
  ) {
    this.spills = new Spills(program, variables);
    this.step = newVariable(program, StorageClass.Function, program.intType(), { name: "next_step" });
    variables.push(this.step);
    if (returnType.op === Op.TypeVoid) return;
    this.result = newVariable(program, StorageClass.Function, returnType, { name: "result" });
    variables.push(this.result);
  }

  run(b: NodeBuilder, code: readonly Node[], flag: Node | undefined): void {
    const { program, result } = this;
    this.current = ++this.count;
    const first = program.uint(this.current);
    b.emit(Op.Store, null, [
      this.step,
      flag ? b.emit(Op.Select, typeOf(first), [flag, first, program.uint(DONE)]) : first,
    ]);
    this.sequence(b, code);
    if (result) b.emit(Op.ReturnValue, null, [this.spills.load(b, result)]);
    else b.emit(Op.Return, null);
    this.spills.finish();
  }

  /** Lays out the nodes of a region, of which the first starts the current step. */
  private sequence(b: NodeBuilder, nodes: readonly Node[]): void {
    for (const node of nodes) {
      if (!this.waiting.has(node)) this.gathered.push(node);
      else if (node.control !== null) this.takeApart(b, node.control);
      else {
        // A step with no code needs no test, and so stands for the next one too.
        if (this.gathered.length > 0) {
          const next = ++this.count;
          this.goTo(this.builder(), next);
          this.close(b);
          this.current = next;
        }
        if (node.op === Op.FunctionCall) node.addArg(this.isAt(b, this.current));
        this.spills.addUnmasked(b, node);
      }
    }
    this.close(b);
  }

  private takeApart(b: NodeBuilder, construct: Construct): void {
    const { program, steps } = this;
    const { node, regions, merge } = construct;
    for (const label of [...regions.map(({ entry }) => entry), merge]) {
      steps.set(label, ++this.count);
      for (const param of label.params) this.spills.addParam(param);
    }
    const lay = (b: NodeBuilder, { entry, nodes }: Region): void => {
      this.current = steps.get(entry)!;
      this.sequence(b, nodes);
    };
    if (node.op === IrOp.Loop) {
      const header = regions[0].entry;
      this.builder().jump(header, node.args);
      this.close(b);
      b.loop([], [], (b, _, labels) => {
        for (const region of regions) lay(b, region);
        b.jumpUnless(b.add(this.votes.any(this.isAt(b, steps.get(header)!))), labels.merge);
      });
    } else {
      // A copy of the branch whose arms only say where to go on.
      const choice = program.context.construct(node.op, node.args.slice());
      Object.assign(choice.node, { loc: node.loc, wordOffset: node.wordOffset });
      for (const { entry, cases, isDefault } of regions.filter((_, i) => !isJoin(construct, i))) {
        const arm = Object.assign(program.context.region(choice), { cases, isDefault });
        const inArm = new NodeBuilder(program, arm.nodes);
        this.goTo(inArm, steps.get(entry)!);
        inArm.jump(choice.merge);
        choice.regions.push(arm);
      }
      this.gathered.push(choice.node);
      this.close(b);
      for (const region of regions) lay(b, region);
    }
    this.current = steps.get(merge)!;
  }

  /** Writes the gathered nodes as a step. What would leave them notes where it is going, and leaves only the step. */
  private close(b: NodeBuilder): void {
    const nodes = this.gathered;
    this.gathered = [];
    b.if(this.isAt(b, this.current), [], (b, end) => {
      const [region] = end.owner.regions;
      append(b.nodes, nodes);
      if (!endsRegion(lastOf(region).op)) b.jump(end);
      rewriteNodes(region, (node) => this.exit(node, end));
      this.spills.addStep(region);
    });
  }

  /** What takes the place of a node, if it leaves its step. */
  private exit(node: Node, end: Label): Node[] | undefined {
    const { program } = this;
    const { op, target } = node;
    if (target === null ? !endsRegion(op) : !this.steps.has(target)) return undefined;
    const b = new NodeBuilder(program, [], node.loc);
    if (target !== null) passedBy(node).forEach((value, i) => this.spills.pass(b, target.params[i], value));
    else if (op === Op.ReturnValue && this.result) b.emit(Op.Store, null, [this.result, resolve(node.arg(0))]);
    this.goTo(b, target === null ? DONE : this.steps.get(target)!);
    b.jump(end);
    if (endsRegion(op)) return b.nodes;
    const choice = jumpToIf(program, node, []);
    for (const arm of choice.regions) {
      if (arm.nodes.length > 0) arm.nodes = b.nodes;
      else new NodeBuilder(program, arm.nodes).jump(choice.merge);
    }
    return [choice.node];
  }

  private builder(): NodeBuilder {
    return new NodeBuilder(this.program, this.gathered);
  }

  private goTo(b: NodeBuilder, step: number): void {
    b.emit(Op.Store, null, [this.step, this.program.uint(step)]);
  }

  private isAt(b: NodeBuilder, step: number): Node {
    return b.emit(Op.IEqual, this.program.boolType(), [this.spills.load(b, this.step), this.program.uint(step)]);
  }
}
