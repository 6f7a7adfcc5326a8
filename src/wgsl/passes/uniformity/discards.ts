// Fits `OpKill` and `OpTerminateInvocation`, which end an invocation, to WGSL's `discard`, which makes it a helper.
//
// A helper writes nothing, so it may as well carry on, unless it can meet a loop, which might not end for it, or a
// subgroup operation, which would count it. Then it returns, and so do its callers:
//
//   if c { kill }  rest       =>   if c { discard }  rest
//   f(); loop { … }           =>   f(); if discarded { return }  loop { … }
//
// The writer adds the return to a kill that stays.
import { Effect } from "../../../ir/facts/effects.js";
import { relink } from "../../../ir/facts/incoming-jumps.js";
import { findJumps } from "../../../ir/facts/jumps.js";
import { addVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, IrOp, type Construct, type Node, type Region } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { makeScope } from "../../../ir/rewrite/jumps.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode, rewriteNodes, someNode } from "../../../ir/walk.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";
import { calleeOf, calleesFirst, collectiveEffectOf } from "./analysis.js";

const isKill = ({ op }: Node): boolean => op === Op.Kill || op === Op.TerminateInvocation;

export const fitDiscards: WgslPass = (translation) => {
  const { survey } = translation;
  if (survey.has(Op.Kill) || survey.has(Op.TerminateInvocation)) new Discards(translation).run();
};

class Discards {
  /** The functions that may kill, and those that a helper must not run, with their callers. */
  private readonly killing = new Set<Node>();
  private readonly harmful = new Set<Node>();
  /** The functions after a call of which something harmful may come. */
  private readonly followed = new Set<Node>();
  /** The kills and calls after which the flag matters. */
  private readonly flagged = new Set<Node>();
  /** Whether something harmful may come after the place of the walk. */
  private harmFollows = false;

  constructor(private readonly translation: Translation) {}

  run(): void {
    const { translation, killing, harmful, flagged } = this;
    const functions = calleesFirst(translation);
    for (const fn of functions) {
      eachNode(bodyOf(fn).nodes, (node) => {
        if (isKill(node) || this.callsOneOf(node, killing)) killing.add(fn);
        if (this.isHarmful(node)) harmful.add(fn);
      });
    }
    const callersFirst = functions.filter((fn) => killing.has(fn)).reverse();
    for (const fn of callersFirst) {
      relink(fn);
      this.harmFollows = this.followed.has(fn);
      this.walkBack(bodyOf(fn), fn);
    }
    if (flagged.size === 0) return;
    const { program } = translation;
    const flag = addVariable(program, StorageClass.Private, program.boolType(), { name: "discarded" });
    for (const fn of callersFirst) this.useFlag(fn, flag);
    translation.forgetSurvey();
  }

  private callsOneOf(node: Node, functions: ReadonlySet<Node>): boolean {
    return node.op === Op.FunctionCall && functions.has(calleeOf(node));
  }

  private isHarmful(node: Node): boolean {
    if (node.op === IrOp.Loop || this.callsOneOf(node, this.harmful)) return true;
    return (collectiveEffectOf(this.translation, node) & Effect.Convergent) !== 0;
  }

  /** It drives its own walk, against the order of the text. */
  private walkBack(region: Region, fn: Node): void {
    const { nodes } = region;
    for (let i = nodes.length - 1; i >= 0; i--) {
      const node = nodes[i];
      if (isKill(node)) {
        if (!this.harmFollows) carryOn(this.translation.program, region);
        else if (this.followed.has(fn)) this.flagged.add(node);
      } else if (this.harmFollows && this.callsOneOf(node, this.killing)) {
        this.followed.add(calleeOf(node));
        this.flagged.add(node);
      }
      this.harmFollows ||= this.isHarmful(node);
      if (node.control !== null) for (const inner of node.control.regions.toReversed()) this.walkBack(inner, fn);
    }
  }

  private useFlag(fn: Node, flag: Node): void {
    const { program } = this.translation;
    const isFlagged = (node: Node): boolean => this.flagged.has(node);
    eachNode(bodyOf(fn).nodes, ({ op, control }) => {
      if (op === IrOp.Loop && someNode(control!.regions[1].nodes, isFlagged)) emptyContinuing(program, control!);
    });
    rewriteNodes(bodyOf(fn), (node) => {
      if (!isFlagged(node)) return undefined;
      const b = new NodeBuilder(program, [], node.loc);
      if (isKill(node)) b.emit(Op.Store, null, [flag, program.bool(true)]);
      b.add(node);
      if (isKill(node)) return b.nodes;
      const type = typeOf(fn);
      b.if(b.emit(Op.Load, program.boolType(), [flag]), [], (b) => {
        if (type.op === Op.TypeVoid) b.emit(Op.Return, null);
        else b.emit(Op.ReturnValue, null, [program.undef(type)]);
      });
      return b.nodes;
    });
  }
}

/** Makes the kill that ends a region a demotion, if there is code after its construct to go on with. */
function carryOn(program: Program, { nodes, entry }: Region): void {
  const { node, merge } = entry.owner;
  if (node.op === Op.Function || merge.incoming.length === 0) return;
  const kill = nodes[nodes.length - 1];
  kill.op = Op.DemoteToHelperInvocation;
  const values = merge.params.map((param) => program.undef(typeOf(param)));
  new NodeBuilder(program, nodes, kill.loc).jump(merge, values);
}

/** Moves the code of a loop's continuing region, which nothing may return from, to the end of its body. */
function emptyContinuing(program: Program, { node, regions: [body, continuing] }: Construct): void {
  const scope = program.context.construct(IrOp.Scope, []);
  for (const jump of findJumps(continuing.entry, body.nodes)) jump.target = scope.merge;
  scope.merge.params = continuing.entry.params;
  const backEdge = continuing.nodes.pop()!;
  body.nodes = [makeScope(program, scope, body.nodes, node.loc), ...continuing.nodes];
  new NodeBuilder(program, body.nodes).jump(continuing.entry, backEdge.args);
  continuing.entry.params = backEdge.args.map((value) => program.node(IrOp.Param, typeOf(value)));
  backEdge.args = continuing.entry.params.slice();
  continuing.nodes = [backEdge];
}
