// Builds a function's tree from blocks that know which constructs they head. It follows the edges from the entry. An edge
// to a block that nothing else reaches just goes on in the same region; any other becomes a jump to a label that is open.
// Each block is placed once and each edge is accounted for, so merges that do not fit the branches are found out, and
// never give a wrong tree.
import { endOf, opcodeOf, wordCountOf } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { asCopyLogical } from "../generated/operands.js";
import { appended, EMPTY, IrOp, isConditionalJump, Label, MAX_NESTING, type Construct, type Node } from "../nodes.js";
import type { Region } from "../nodes.js";
import { typeOf } from "../values.js";
import type { InputBlock } from "./blocks.js";
import { readLocation } from "./debug-info.js";
import { Extent, OpenLabel } from "./extents.js";
import { defineAliases, defineParams, paramsFor, passInputs, receive, valuesOver } from "./phis.js";
import type { Reader } from "./reader.js";

/** Thrown where the blocks are not structured as their merges say. */
export class PlanMismatch extends Error {}

/** An `If` or `Switch` while its regions are being read. */
interface OpenSelection {
  readonly header: InputBlock;
  readonly construct: Construct;
  readonly merge: OpenLabel;
  /** Its joins that are not yet placed. `case` is the successor of a switch that goes straight to the join, or -1. */
  joins: Map<OpenLabel, { region: Region; case: number }> | undefined;
  /** The joins that can be placed, since all jumps to them have been read, but for that of their `case`. */
  readonly ready: OpenLabel[];
}

export class TreeBuilder {
  /** The `open` of the newest extent. */
  private clock: number;
  /** How many constructs are open. */
  private depth = 0;
  private isVoid = false;
  /** The depth of the innermost loop whose continuing region is being read; nothing may leave that. */
  private continuingDepth = 0;
  /** By depth; `null` for a loop. */
  private readonly selections: (OpenSelection | null)[] = [null];
  /** The nodes of the open regions lie on `reader.pending` up to here, the current region's last. */
  private count = 0;
  // How the next block was entered: the values for its phis, whether those are params, and the label or conditional
  // jump that takes the block's name.
  private inputs: readonly Node[] = EMPTY;
  private areParams = false;
  private start: Label | Node | null = null;

  /** `reader.extent` is the function's own. */
  constructor(private readonly reader: Reader) {
    this.clock = reader.extent!.open;
  }

  build(body: Region, entry: InputBlock): void {
    this.reader.at = entry.phis.at(0)?.at ?? entry.start;
    if (entry.phis.length > 0) throw this.reader.error("ir/phi", "stands in the first block of its function");
    this.isVoid = typeOf(body.entry.owner.node).op === Op.TypeVoid;
    this.start = body.entry;
    this.run(entry);
    body.nodes = this.take(0);
  }

  /** Reads blocks into the current region until it ends. */
  private run(first: InputBlock | null): void {
    for (let block = first; block !== null;) {
      if (block.isPlaced) throw new PlanMismatch();
      block.isPlaced = true;
      if (block.isLoop) {
        block = this.loop(block);
        continue;
      }
      if (this.start !== null) this.start.name = this.reader.annotations.nameOf(block.id);
      if (this.start instanceof Label) this.start.id = this.reader.originalId(block.id);
      if (this.areParams) defineParams(this.reader, block.phis, this.inputs);
      else if (block.phis.length > 0)
        defineAliases(this.reader, block.phis, this.inputs).forEach((copy) => this.add(copy));
      block = this.contents(block, this.areParams);
    }
  }

  /** Reads a block's instructions and terminator, and returns the block that goes on in this region. */
  private contents(block: InputBlock, hasParams: boolean): InputBlock | null {
    const { reader } = this;
    const { words } = reader;
    for (let at = block.start; at < block.end; at = endOf(words, at)) {
      const op = opcodeOf(words[at]);
      reader.at = at;
      if (op === Op.Label || op === Op.LoopMerge || op === Op.SelectionMerge) continue;
      if ((op === Op.Line || op === Op.NoLine || op === Op.ExtInst) && readLocation(reader, at)) continue;
      if (op === Op.Phi) {
        if (hasParams) reader.values[words[at + 2]]!.loc = reader.loc;
        continue;
      }
      const node = reader.instruction(at);
      if (op === Op.Undef && !reader.homeOf(words[at + 2])) reader.program.globals.push(node);
      else this.add(node);
      // Interning may have made its two types one, which only `OpCopyObject` allows.
      if (op === Op.CopyLogical && node.type === asCopyLogical(node).operand.type) node.op = Op.CopyObject;
      if (op === Op.Variable && this.depth > 0)
        throw reader.error("ir/variable", "is not in the first block of its function");
    }
    if (block.id !== 0) reader.at = block.end;
    const next = block.isSelection ? this.selection(block) : this.terminator(block);
    reader.loc = null;
    return next;
  }

  private terminator(block: InputBlock): InputBlock | null {
    const { reader } = this;
    const { successors } = block;
    if (block.terminator === Op.Branch) return this.follow(block, successors[0], null);
    if (block.terminator === Op.Switch) throw new PlanMismatch();
    if (block.terminator !== Op.BranchConditional) {
      if (this.continuingDepth > 0) throw new PlanMismatch();
      if (block.terminator === (this.isVoid ? Op.ReturnValue : Op.Return))
        throw reader.error("ir/type", `stands in a function that returns ${this.isVoid ? "nothing" : "a value"}`);
      this.add(reader.instruction(block.end));
      return null;
    }
    // The conditional jump takes the edge that leaves; where both do, it is not the one that goes round again.
    const leaves = (to: InputBlock): boolean => to.openLabel !== null || to.forwardEdges > 1;
    const isFirst = leaves(successors[0]) && !(successors[0].isPlaced && leaves(successors[1]));
    const target = this.targetOf(successors[isFirst ? 0 : 1]);
    if (target === null) throw new PlanMismatch();
    const jump = this.jump(isFirst ? IrOp.JumpIf : IrOp.JumpUnless, this.selectorOf(block), block, target);
    jump.literals = this.weightsOf(block);
    return this.follow(block, successors[isFirst ? 1 : 0], jump);
  }

  /** Takes an edge: as a jump if it has a label, and otherwise by returning the block to go on with. */
  private follow(source: InputBlock, to: InputBlock, start: Label | Node | null): InputBlock | null {
    const target = this.targetOf(to);
    if (target !== null) {
      this.jump(IrOp.Jump, null, source, target);
      return null;
    }
    this.inputs = valuesOver(this.reader, source, to);
    this.areParams = false;
    this.start = start;
    return to;
  }

  /** The label that an edge to `block` jumps to. A block that several edges reach and that has none becomes a join. */
  private targetOf(block: InputBlock): OpenLabel | null {
    if (block.openLabel !== null || block.forwardEdges <= 1) return block.openLabel;
    const selection = this.selections[this.depth];
    if (selection === null) throw new PlanMismatch();
    return this.addJoin(selection, block);
  }

  private jump(op: IrOp, condition: Node | null, source: InputBlock, target: OpenLabel): Node {
    const { reader } = this;
    if (target.depth < this.continuingDepth) throw new PlanMismatch();
    const jump = reader.node(op);
    if (condition !== null) jump.addArg(condition);
    jump.target = target.label;
    reader.locate(jump, source.end);
    this.add(jump);
    target.add(jump, source, reader.extent!);

    const selection = this.selections[target.depth];
    const join = selection !== null && target !== selection.merge ? selection.joins?.get(target) : undefined;
    if (join && target.sources.length + Number(join.case >= 0) === target.block!.forwardEdges)
      selection!.ready.push(target);
    return jump;
  }

  /** From now on, edges to `block` are jumps to `label`. */
  private open(label: Label, block: InputBlock | null): OpenLabel {
    const target = new OpenLabel(label, block, this.depth);
    if (block === null) return target;
    if (block.openLabel !== null || block.isPlaced) throw new PlanMismatch();
    label.id = this.reader.originalId(block.id);
    return (block.openLabel = target);
  }

  /** Closes a label to further jumps, and returns the block that goes on from it, or nothing if none reaches it. */
  private arrive(target: OpenLabel): InputBlock | null {
    const { block, label } = target;
    if (block !== null) block.openLabel = null;
    if (block === null || !label.isReached) {
      this.add(this.reader.context.node(Op.Unreachable, null, []));
      return null;
    }
    this.inputs = receive(this.reader, target);
    // Extents keep the label until the function ends, and it need not keep these.
    target.sources = EMPTY as unknown as InputBlock[];
    this.areParams = true;
    this.start = label;
    return block;
  }

  private add(node: Node): void {
    this.reader.pending[this.count++] = node;
  }

  /** The nodes added since there were `count`, in a list that has no spare room. */
  private take(count: number): Node[] {
    const nodes = this.reader.pending.slice(count, this.count);
    this.count = count;
    return nodes;
  }

  /** Opens an extent, and returns the count to `take` its nodes from. */
  private enter(entry: OpenLabel | null, merge: OpenLabel): number {
    this.reader.enter(new Extent(this.reader.extent, ++this.clock, entry, merge));
    return this.count;
  }

  private leave(): void {
    const extent = this.reader.extent!;
    extent.close = this.clock + 1;
    this.reader.extent = extent.parent;
  }

  private construct(op: IrOp, header: InputBlock, args: Node[]): Construct {
    const { reader } = this;
    if (++this.depth > MAX_NESTING) throw reader.error("ir/nesting", `nests constructs more than ${MAX_NESTING} deep`);
    const construct = reader.context.construct(op, args);
    const at = header.mergeAt;
    if (at > 0 && (opcodeOf(reader.words[at]) === Op.LoopMerge) === (op === IrOp.Loop)) {
      const skipped = op === IrOp.Loop ? 3 : 2;
      construct.hints = reader.literals(at + skipped, wordCountOf(reader.words[at]) - skipped);
    }
    reader.locate(construct.node, at || header.end);
    // A loop starts before its header's instructions, and so before their lines.
    if (op === IrOp.Loop) construct.node.loc = null;
    this.add(construct.node);
    return construct;
  }

  private selectorOf({ selector }: InputBlock): Node {
    return this.reader.typed(this.reader.value(selector));
  }

  private weightsOf({ end, terminator }: InputBlock): readonly number[] {
    return terminator === Op.Switch ? EMPTY : this.reader.literals(end + 4, wordCountOf(this.reader.words[end]) - 4);
  }

  private selection(header: InputBlock): InputBlock | null {
    const { successors } = header;
    const isSwitch = header.terminator === Op.Switch;
    const selector = this.selectorOf(header);
    const construct = this.construct(isSwitch ? IrOp.Switch : IrOp.If, header, EMPTY as unknown as Node[]);
    construct.node.addArg(selector);
    construct.node.literals = this.weightsOf(header);
    const merge = this.open(construct.merge, header.merge);
    const selection: OpenSelection = { header, construct, merge, joins: undefined, ready: [] };
    this.selections[this.depth] = selection;
    for (let i = 0; i < header.joins.length; i++) this.addJoin(selection, header.joins[i]);

    if (isSwitch) {
      // Cases with code go in the order of their blocks, each followed by those that it falls into.
      const [withCode, jumping]: number[][] = [[], []];
      successors.forEach((successor, i) => {
        const target = this.targetOf(successor);
        const join = target && selection.joins?.get(target);
        if (join) join.case = i;
        else (target ? jumping : withCode).push(i);
      });
      withCode.sort((a, b) => successors[a].start - successors[b].start);
      for (const i of [...withCode, ...jumping]) {
        this.arm(selection, i);
        this.placeJoins(selection);
      }
    } else {
      this.arm(selection, 0);
      this.arm(selection, 1);
      this.placeJoins(selection);
    }
    if (selection.joins?.size) throw new PlanMismatch();
    this.depth--;
    return this.arrive(merge);
  }

  private arm({ header, construct, merge }: OpenSelection, index: number): void {
    const { reader } = this;
    const region = reader.context.region(construct);
    construct.regions = appended(construct.regions, region);
    if (header.terminator === Op.Switch) {
      region.cases = header.cases[index].literals;
      region.isDefault = header.cases[index].isDefault;
    }
    const first = this.enter(null, merge);
    reader.loc = null;
    this.run(this.follow(header, header.successors[index], region.entry));
    region.nodes = this.take(first);
    this.leave();
  }

  private addJoin(selection: OpenSelection, block: InputBlock): OpenLabel {
    const region = this.reader.context.region(selection.construct);
    const target = this.open(region.entry, block);
    (selection.joins ??= new Map()).set(target, { region, case: -1 });
    return target;
  }

  private placeJoins(selection: OpenSelection): void {
    for (let target; (target = selection.ready.pop());) {
      const join = selection.joins!.get(target)!;
      selection.joins!.delete(target);
      if (join.case >= 0) this.arm(selection, join.case);
      selection.construct.regions.push(join.region);
      const first = this.enter(target, selection.merge);
      this.run(this.arrive(target));
      join.region.nodes = this.take(first);
      this.leave();
    }
  }

  private loop(header: InputBlock): InputBlock | null {
    const { reader } = this;
    const construct = this.construct(IrOp.Loop, header, this.inputs.slice());
    construct.sharesHeader = this.start !== null;
    construct.continuesAtHeader = header.continueTarget === header;
    const body = reader.context.region(construct);
    const continuing = reader.context.region(construct);
    construct.regions = [body, continuing];
    this.selections[this.depth] = null;
    const merge = this.open(construct.merge, header.loopMerge);
    const next = construct.continuesAtHeader
      ? (header.openLabel = new OpenLabel(continuing.entry, header, this.depth))
      : this.open(continuing.entry, header.continueTarget);

    // The outer extent holds the loop's params, which both regions see.
    const first = this.enter(null, merge);
    body.entry.name = reader.annotations.nameOf(header.id);
    body.entry.id = reader.originalId(header.id);
    if (header.phis.length > 0) defineParams(reader, header.phis, (body.entry.params = paramsFor(reader, header.phis)));
    this.enter(null, merge);
    this.run(this.contents(header, true));
    body.nodes = this.take(first);
    this.leave();
    this.enter(next, merge);
    this.continuing(construct, header, next);
    this.leave();
    this.leave();
    this.depth--;
    return this.arrive(merge);
  }

  /** Reads the continuing region, checks that only its end leaves it, and gives it a back edge if it has none. */
  private continuing({ regions: [body, continuing], merge }: Construct, header: InputBlock, next: OpenLabel): void {
    const { reader, continuingDepth, count } = this;
    let values: readonly Node[] = header.phis.length > 0 ? body.entry.params : EMPTY;
    next.block!.openLabel = null;
    if (next.sources.length > 0 && next.block === header) {
      values = receive(reader, next);
    } else if (next.sources.length > 0) {
      const back = (header.openLabel = new OpenLabel(body.entry, header, this.depth));
      const exits = merge.isReached ? merge.incoming.length : 0;
      this.continuingDepth = this.depth;
      this.run(this.arrive(next));
      this.continuingDepth = continuingDepth;
      header.openLabel = null;

      const nodes = (continuing.nodes = this.take(count));
      const last = nodes[nodes.length - 1];
      const exit = nodes.at(-2);
      const mayExit = last.target === body.entry && exit?.target === merge && isConditionalJump(exit.op);
      if (back.sources.length > Number(last.target === body.entry) || merge.incoming.length > exits + Number(mayExit))
        throw new PlanMismatch();
      if (last.target === body.entry) return passInputs(reader, back, header.phis);
      if (last.op !== Op.Unreachable) throw new PlanMismatch();
      nodes.pop();
    }
    const jump = reader.context.node(IrOp.Jump, null, values.slice());
    jump.target = body.entry;
    body.entry.addIncoming(jump);
    continuing.nodes = appended(continuing.nodes, jump);
  }
}
