// Gives each member of a small struct a param of its own, as `scalarReplace` gives it a variable.
//
//   s = if c { jump construct(1, a) }         (tag, x) = if c { jump 1, a }
//       else { jump construct(0, b) }                    else { jump 0, b }
//                                             s = construct(tag, x)
//
// The jumps at first extract the members, and `simplify` folds that away. The pass must not touch a decorated param, or a
// struct that holds anything but numbers, bools and more such structs.
import { partCount } from "../../ir/facts/composite-indices.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { AllJumps, passedAt } from "../../ir/facts/jumps.js";
import { bodyOf, EMPTY, firstJumpArg, IrOp, isConditionalJump, resolve, type Label } from "../../ir/nodes.js";
import type { Node, Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { Budget } from "../../ir/rewrite/growth-budget.js";
import { hasLanes, viewAs } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachNode } from "../../ir/walk.js";
import { isScalarType } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";

/**
 * Gives each member of a small struct a param of its own, where every jump passes a struct that was just put together.
 * `simplify` can then see through the members, such as the tag of an option, and `sweep` drops the unused ones.
 */
export const splitParams: Pass = {
  name: "split-params",
  run(program) {
    const budget = new Budget(program);
    let changes = 0;
    for (const fn of openFunctions(program)) {
      let isWorthIt = false;
      eachNode(bodyOf(fn).nodes, (node) => (isWorthIt ||= hasCandidate(node)), true);
      if (!isWorthIt) continue;
      const splitter = new ParamSplitter(program, budget, new AllJumps(fn));
      splitter.region(bodyOf(fn));
      changes += splitter.changes;
    }
    return changes;
  },
};

const MAX_MEMBERS = 8;
/** Members that are structs are split in turn, so it is those at every depth that count. */
const MAX_NESTED_MEMBERS = 64;

const membersOf = (struct: Node): readonly Node[] => viewAs(struct, "struct").members;

function isSmallStruct(type: Node): boolean {
  if (type.op !== Op.TypeStruct || partCount(type) === 0 || partCount(type) > MAX_MEMBERS) return false;
  const nested = [...membersOf(type)];
  if (!nested.every((it) => isScalarType(it.op) || hasLanes(it) || it.op === Op.TypeStruct)) return false;
  for (const member of nested) {
    if (member.op !== Op.TypeStruct) continue;
    if (nested.length + partCount(member) > MAX_NESTED_MEMBERS) return false;
    nested.push(...membersOf(member));
  }
  return true;
}

/** Whether taking a value apart again will cost nothing. */
const isAssembled = ({ op }: Node): boolean =>
  op === Op.CompositeConstruct ||
  op === Op.CompositeInsert ||
  op === Op.ConstantComposite ||
  op === Op.ConstantNull ||
  op === Op.Undef ||
  op === IrOp.Param;

const isCandidate = (param: Node): boolean => param.decorations.length === 0 && isSmallStruct(typeOf(param));

const takesCandidate = (label: Label): boolean => label.paramCount > 0 && label.params.some(isCandidate);

const hasCandidate = ({ control }: Node): boolean =>
  control !== null && (takesCandidate(control.merge) || control.regions.some(({ entry }) => takesCandidate(entry)));

/** Splits the params of one function. */
class ParamSplitter {
  changes = 0;
  /** By label: for each of its old params, whether it is split. */
  private readonly masks = new Map<Label, boolean[]>();
  /** By label: the nodes that put its old params together again. */
  private readonly rebuilt = new Map<Label, Node[]>();

  constructor(
    private readonly program: Program,
    private readonly budget: Budget,
    private readonly jumps: AllJumps,
  ) {}

  /** It drives its own walk: a construct's labels are split before the jumps inside it, and rebuilt after them. */
  region(region: Region): void {
    const out = [...(this.rebuilt.get(region.entry) ?? EMPTY)];
    for (const node of region.nodes) {
      const { control, target } = node;
      // A conditional jump stays next to the jump after it, since they are one branch.
      const test = node.op === IrOp.Jump && isConditionalJump(out.at(-1)?.op ?? 0) ? out.pop() : undefined;
      if (target !== null) this.passMembers(node, firstJumpArg(node), target, out);
      if (test) out.push(test);
      if (control === null) {
        out.push(node);
        continue;
      }
      const { regions, merge } = control;
      const [body, continuing] = regions;
      const isLoop = node.op === IrOp.Loop;
      this.split(merge);
      for (const inner of regions) this.split(inner.entry, isLoop && inner === body ? node.args : undefined);
      if (isLoop) this.passMembers(node, 0, body.entry, out);
      for (const inner of regions) this.region(inner);
      if (isLoop) this.rebuildIn(continuing, this.rebuilt.get(body.entry));
      out.push(node);
      for (const whole of this.rebuilt.get(merge) ?? EMPTY) out.push(whole);
    }
    region.nodes = out;
  }

  /** Splits those params of a label that are worth it. `initial` holds the first values of a loop's params. */
  private split(label: Label, initial?: readonly Node[]): void {
    const { program } = this;
    const jumps = this.jumps.to(label);
    const mask = label.params.map(
      (param, i) =>
        isCandidate(param) &&
        (!initial || isAssembled(resolve(initial[i]))) &&
        jumps.every((jump) => isAssembled(passedAt(jump, i))) &&
        // Each member is a param, and is extracted at each jump and at the start of a loop.
        this.budget.take(partCount(typeOf(param)) * (jumps.length + 2)),
    );
    if (!mask.includes(true)) return;
    const rebuilt: Node[] = [];
    label.params = label.params.flatMap((param, i) => {
      if (!mask[i]) return param;
      const members = membersOf(typeOf(param)).map((type) => program.node(IrOp.Param, type));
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

  /** Makes a jump or a loop, whose args for `label` start at `first`, pass members. Their extractions go to `out`. */
  private passMembers(node: Node, first: number, label: Label, out: Node[]): void {
    const mask = this.masks.get(label);
    if (mask === undefined) return;
    node.args = node.args.flatMap((value, i) => {
      if (i < first || !mask[i - first]) return value;
      return membersOf(typeOf(value)).map((type, member) => {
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
    eachNode(continuing.nodes, (node) => (node.args = node.args.map((arg) => copies.get(resolve(arg)) ?? arg)));
    continuing.nodes = [...copies.values(), ...continuing.nodes];
  }
}
