import { openFunctions } from "../../ir/facts/frozen-functions.js";
import { AllJumps } from "../../ir/facts/jumps.js";
import { append, bodyOf, firstJumpArg, IrOp, isConditionalJump, resolve, type Label } from "../../ir/nodes.js";
import type { Node, Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { Op } from "../../spec/generated/enums.js";

const MAX_MEMBERS = 8;
/** Members that are structs are split in turn, so it is those at every depth that count. */
const MAX_NESTED_MEMBERS = 64;

function hasFewNestedMembers(type: Node): boolean {
  const members = [type];
  for (const { op, args } of members) {
    if (op !== Op.TypeStruct) continue;
    if (members.length - 1 + args.length > MAX_NESTED_MEMBERS) return false;
    members.push(...args);
  }
  return true;
}

const isSmallStruct = ({ op, args }: Node): boolean =>
  op === Op.TypeStruct &&
  args.length > 0 &&
  args.length <= MAX_MEMBERS &&
  args.every((it) => (it.op >= Op.TypeBool && it.op <= Op.TypeMatrix) || it.op === Op.TypeStruct);

/** Whether taking it apart again will cost nothing. */
const isAssembled = ({ op }: Node): boolean =>
  op === Op.CompositeConstruct ||
  op === Op.CompositeInsert ||
  op === Op.ConstantComposite ||
  op === Op.ConstantNull ||
  op === Op.Undef ||
  op === IrOp.Param;

const isCandidate = ({ type, decorations }: Node): boolean =>
  decorations.length === 0 && isSmallStruct(type!) && hasFewNestedMembers(type!);

function hasCandidate({ nodes }: Region): boolean {
  for (let i = 0; i < nodes.length; i++) {
    const { control } = nodes[i];
    if (control === null) continue;
    if (control.merge.params.some(isCandidate)) return true;
    for (const region of control.regions)
      if (region.entry.params.some(isCandidate) || hasCandidate(region)) return true;
  }
  return false;
}

class Splitter {
  changes = 0;
  /** Those of the function at hand. */
  jumps!: AllJumps;
  private readonly program: Program;
  private readonly budget: Budget;
  /** By label: which of its old params are split. */
  private readonly masks = new Map<Label, boolean[]>();
  /** By label: the nodes that put its old params together again. */
  private readonly rebuilt = new Map<Label, Node[]>();

  constructor(program: Program) {
    this.program = program;
    this.budget = new Budget(program);
  }

  /** `initial` holds the first values of a loop's params. */
  private split(label: Label, initial?: readonly Node[]): void {
    const { program } = this;
    const mask = label.params.map(
      (param, i) =>
        isCandidate(param) &&
        (!initial || isAssembled(resolve(initial[i]))) &&
        this.jumps.to(label).every((jump) => isAssembled(resolve(jump.args[firstJumpArg(jump) + i]))) &&
        // Each member is a param, and is extracted at each jump and at the start of a loop.
        this.budget.take(param.type!.args.length * (this.jumps.to(label).length + 2)),
    );
    if (!mask.includes(true)) return;
    const rebuilt: Node[] = [];
    label.params = label.params.flatMap((param, i) => {
      if (!mask[i]) return param;
      const members = param.type!.args.map((type) => program.node(IrOp.Param, type));
      const whole = (param.replacement = program.node(Op.CompositeConstruct, param.type, members));
      whole.name = param.name;
      whole.loc = param.loc;
      rebuilt.push(whole);
      return members;
    });
    this.masks.set(label, mask);
    this.rebuilt.set(label, rebuilt);
    this.changes += rebuilt.length;
  }

  private pass(node: Node, first: number, label: Label, out: Node[]): void {
    const mask = this.masks.get(label);
    if (mask === undefined) return;
    node.args = node.args.flatMap((value, i) => {
      if (i < first || !mask[i - first]) return value;
      return resolve(value).type!.args.map((type, member) => {
        const part = this.program.node(Op.CompositeExtract, type, [value], [member]);
        part.loc = node.loc;
        out.push(part);
        return part;
      });
    });
  }

  /** A continuing region sees the params of the body but not its nodes, so it puts them together itself. */
  private rebuildIn(continuing: Region, wholes: readonly Node[] | undefined): void {
    if (wholes === undefined) return;
    const copies = new Map(wholes.map((it) => [it, this.program.node(it.op, it.type, it.args.slice())]));
    const redirect = ({ nodes }: Region): void => {
      for (const node of nodes) {
        node.args = node.args.map((arg) => copies.get(resolve(arg)) ?? arg);
        node.control?.regions.forEach(redirect);
      }
    };
    redirect(continuing);
    continuing.nodes = [...copies.values(), ...continuing.nodes];
  }

  region(region: Region): void {
    const out: Node[] = [];
    append(out, this.rebuilt.get(region.entry) ?? []);
    for (const node of region.nodes) {
      const { control, target } = node;
      // A conditional jump stays next to the jump after it, since they are one branch.
      const test = node.op === IrOp.Jump && isConditionalJump(out.at(-1)?.op ?? 0) ? out.pop() : undefined;
      if (target !== null) this.pass(node, firstJumpArg(node), target, out);
      if (test) out.push(test);
      if (control === null) {
        out.push(node);
        continue;
      }
      const { regions, merge } = control;
      const isLoop = node.op === IrOp.Loop;
      this.split(merge);
      regions.forEach(({ entry }, r) => this.split(entry, isLoop && r === 0 ? node.args : undefined));
      if (isLoop) this.pass(node, 0, regions[0].entry, out);
      for (const inner of regions) this.region(inner);
      if (isLoop) this.rebuildIn(regions[1], this.rebuilt.get(regions[0].entry));
      out.push(node);
      append(out, this.rebuilt.get(merge) ?? []);
    }
    region.nodes = out;
  }
}

/**
 * Gives each member of a small struct a param of its own, where every jump passes a struct that was just put together.
 * `simplify` can then see through the members, such as the tag of an option, and `sweep` drops the unused ones.
 */
export const splitParams: Pass = {
  name: "split-params",
  run(program) {
    const splitter = new Splitter(program);
    for (const fn of openFunctions(program)) {
      if (!hasCandidate(bodyOf(fn))) continue;
      splitter.jumps = new AllJumps(fn);
      splitter.region(bodyOf(fn));
    }
    return splitter.changes;
  },
};
