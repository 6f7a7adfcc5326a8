// Writes a function's tree as blocks. It makes no block for an arm that only jumps, and no phi that has one value.
// It drives its own walk, since each construct opens and closes blocks around and between its regions.
import type { Scratch } from "../../binary/scratch.js";
import { SpirvError } from "../../error.js";
import { isTerminator, isVariable } from "../../spec/classes.js";
import { firstWord } from "../../spec/first-word.js";
import { Op } from "../../spec/generated/enums.js";
import { Section } from "../../spec/sections.js";
import { sameNodes } from "../attributes.js";
import { wordsPerLiteral } from "../constants.js";
import { describeNode } from "../describe.js";
import { conditionOf } from "../facts/jumps.js";
import { countUses } from "../facts/uses.js";
import { appended, bodyOf, firstJumpArg, IrOp, isConditionalJump, isJoin, MAX_NESTING } from "../nodes.js";
import type { Construct, Label, Loc, Node, Region } from "../nodes.js";
import { typeOf } from "../values.js";
import { eachRegion } from "../walk.js";
import type { Emitter } from "./emitter.js";
import { insertPhis, passToLoop, writePhis, type Edge } from "./phis.js";
import type { SectionWriter } from "./sections.js";

/** The jump of a region that holds nothing else, and so may need no block. */
const soleJump = ({ nodes, entry }: Region): Node | null =>
  nodes.length === 1 && nodes[0].op === IrOp.Jump && entry.name === undefined ? nodes[0] : null;

/** How deep constructs nest in a region. */
function depthOf(region: Region): number {
  let deepest = 0;
  eachRegion(region, (_, depth) => (deepest = Math.max(deepest, depth)));
  return deepest;
}

/** The one edge into a block that has no phis. */
const edgeFrom = (source: number): Edge[] => [{ source, args: null, first: 0 }];

const NO_HINTS = [0];

export class BlockWriter {
  private readonly emitter: Emitter;
  private readonly out: SectionWriter;
  private readonly needsMerges: boolean;
  /** By a label's index: its place in `edgeLists`, or 0. */
  private readonly places: Int32Array;
  /** The edges written so far to each label. The first list stays empty. */
  private readonly edgeLists: Edge[][] = [[]];
  /** The id of the current block. */
  private block = 0;
  /** While the current block is empty and could be a loop's header: where it starts, and the blocks that reach it. */
  private emptyAt = -1;
  private sources: readonly Edge[] = [];
  /** The loop whose `OpLoopMerge` the current block still owes. */
  private header: Construct | null = null;
  /** Inside a continuing region: where a dead merge must go on to, since nothing may stop there. */
  private onward: Label | null = null;
  private hasSampledImages = false;
  /** The edges into the loop that comes next, where its phis take the place of its label's. */
  private entering: Edge[] | null = null;
  private useCounts: Uint32Array | undefined = undefined;
  private body: Region | null = null;
  /** The levels of nesting that the function can spare, once a loop has asked. */
  private spareDepth: number | null = null;

  constructor(emitter: Emitter, needsMerges: boolean, scratch: Scratch) {
    this.emitter = emitter;
    this.out = emitter.sections[Section.Functions];
    this.needsMerges = needsMerges;
    this.places = scratch.table(emitter.size);
  }

  function(fn: Node): void {
    const { emitter, out } = this;
    const { entry, nodes } = bodyOf(fn);
    this.hasSampledImages = false;
    this.body = bodyOf(fn);
    this.spareDepth = null;
    emitter.declaration(out, fn);
    for (let i = 0; i < entry.paramCount; i++) emitter.declaration(out, entry.params[i]);
    if (nodes.length > 0) {
      this.open(this.idOf(entry), entry.name);
      for (let i = 0; i < nodes.length; i++) if (isVariable(nodes[i].op)) emitter.declaration(out, nodes[i]);
      this.region(bodyOf(fn), true);
    }
    emitter.locateLine(out, null);
    out.push(firstWord(Op.FunctionEnd, 1));
  }

  private idOf(label: Label): number {
    return (this.emitter.refs[label.index] ||= this.emitter.nextId++);
  }

  private open(id: number, name?: string, sources?: readonly Edge[]): void {
    const { out } = this;
    out.push(firstWord(Op.Label, 2));
    out.pushId((this.block = id));
    if (name !== undefined) this.emitter.name(id, name);
    this.emptyAt = sources ? out.length : -1;
    if (sources) this.sources = sources;
  }

  private region({ nodes }: Region, isOutermost = false): void {
    const { emitter } = this;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op } = node;
      if (op < IrOp.If || op >= IrOp.Param) {
        if (isOutermost && isVariable(op)) continue;
        const isLast = isTerminator(op);
        if (isLast) this.leaveHeader(node.loc);
        this.instruction(node);
        if (isLast) return emitter.forgetLocation();
        continue;
      }
      emitter.annotate(node, 0);
      if (op === IrOp.Jump) return this.branch(node.loc, this.edgeTo(node.target!, node));
      if (isConditionalJump(op)) {
        if (this.conditionalJump(node, nodes[i + 1])) return;
        continue;
      }
      const construct = node.control!;
      if (op === IrOp.Loop) this.loop(construct);
      else if (op === IrOp.Scope) this.inside(construct.merge, construct.regions[0]);
      else this.selection(construct);
      if (!construct.merge.isReached) return this.deadMerge(construct);
      this.arrive(construct.merge, nodes[i + 1]);
    }
    const end = nodes.length > 0 ? `in ${describeNode(nodes[nodes.length - 1])}` : "at once";
    throw new SpirvError("ir/invalid", `a region ends ${end}, not in a terminator`);
  }

  private instruction(node: Node): void {
    const { emitter, out } = this;
    emitter.locate(out, node.loc);
    if (this.hasSampledImages) for (let i = 0; i < node.argCount; i++) this.bringSampledImage(node.arg(i));
    emitter.node(out, node);
    if (node.op !== Op.SampledImage) return;
    emitter.watched[~emitter.refOf(node)].seenIn = this.block;
    this.hasSampledImages = true;
  }

  /** A sampled image must be made in the block that uses it. */
  private bringSampledImage(arg: Node): void {
    const { emitter } = this;
    const ref = emitter.refOf(arg);
    const watched = ref < 0 ? emitter.watched[~ref] : undefined;
    if (watched?.node.op !== Op.SampledImage || watched.seenIn === this.block) return;
    watched.seenIn = this.block;
    emitter.instruction(this.out, watched.node, (watched.id = emitter.nextId++));
    emitter.decorate(watched.node, watched.id);
  }

  /** Takes note of an edge from the current block, and returns the id that it goes to. */
  private edgeTo(label: Label, jump: Node | null): number {
    const { places, edgeLists } = this;
    const args = jump !== null && label.paramCount > 0 ? jump.args : null;
    const edge = { source: this.block, args, first: jump ? firstJumpArg(jump) : 0 };
    const place = places[label.index];
    if (place === 0) places[label.index] = edgeLists.push([edge]) - 1;
    else edgeLists[place] = appended(edgeLists[place], edge);
    return this.idOf(label);
  }

  /** The edges to a label, once all are written. They are forgotten, so that the collector never has to move them. */
  private takeEdges(label: Label): Edge[] {
    const place = this.places[label.index];
    const edges = this.edgeLists[place];
    this.edgeLists[place] = this.edgeLists[0];
    this.places[label.index] = 0;
    return edges;
  }

  /** Starts a terminator, after the merge instruction that its block owes or that `selection` needs. */
  private terminate(loc: Loc | null, first: number, selection: Construct | null = null): number {
    const { emitter, out } = this;
    const construct = selection ?? this.header;
    emitter.locate(out, loc);
    emitter.forgetLocation();
    this.header = null;
    if (construct !== null && this.hasMerge(construct)) {
      const start = emitter.beginWithId(out, this.idOf(construct.merge));
      if (!selection) out.pushId(this.idOf(construct.regions[1].entry));
      const hints = construct.hints ?? NO_HINTS;
      for (let i = 0; i < hints.length; i++) out.push(hints[i]);
      emitter.end(out, start, selection ? Op.SelectionMerge : Op.LoopMerge);
    }
    return emitter.beginWithId(out, first);
  }

  private hasMerge(construct: Construct): boolean {
    return (this.needsMerges || construct.hints !== null) && construct.node.op !== IrOp.Scope;
  }

  private branch(loc: Loc | null, to: number): void {
    this.emitter.end(this.out, this.terminate(loc, to), Op.Branch);
  }

  /** A block has room for one merge instruction, and a loop's must precede a branch. */
  private leaveHeader(loc: Loc | null): void {
    if (this.header === null) return;
    const id = this.emitter.nextId++;
    this.branch(loc, id);
    this.open(id);
  }

  private branchConditional(node: Node, onTrue: number, onFalse: number): void {
    const { emitter, out } = this;
    const start = this.terminate(node.loc, emitter.use(conditionOf(node)), node.control);
    out.pushId(onTrue);
    out.pushId(onFalse);
    for (let i = 0; i < node.literals.length; i++) out.push(node.literals[i]);
    emitter.end(out, start, Op.BranchConditional);
  }

  /** Says whether it has taken `next` into the same branch, and so ended the region. */
  private conditionalJump(jump: Node, next: Node | undefined): boolean {
    const { block } = this;
    const taken = this.edgeTo(jump.target!, jump);
    const isFused = next?.op === IrOp.Jump && next.target !== jump.target && jump.name === undefined;
    const other = isFused ? this.edgeTo(next.target!, next) : this.emitter.nextId++;
    if (jump.op === IrOp.JumpIf) this.branchConditional(jump, taken, other);
    else this.branchConditional(jump, other, taken);
    if (!isFused) this.open(other, jump.name, edgeFrom(block));
    return isFused;
  }

  /** Opens the block of a label whose edges have all been written. */
  private arrive(label: Label, next: Node | undefined): void {
    const edges = this.takeEdges(label);
    this.open(this.idOf(label), label.name, edges);
    if (label.paramCount === 0) return;
    if (next?.op === IrOp.Loop && this.mayShareHeader(next.control!)) {
      this.useCounts ??= countUses(this.emitter.program);
      this.entering = passToLoop(this.emitter, label.params, edges, next, this.useCounts);
      if (this.entering !== null) return;
    }
    writePhis(this.emitter, label.params, edges);
  }

  private mayShareHeader(loop: Construct): boolean {
    return loop.sharesHeader || !this.hasMerge(loop);
  }

  /**
   * Validators count all that follows a loop which is its own continue target as nested one level deeper. So a loop is
   * written that way only while the function has a level to spare, which this takes.
   */
  private takeLevel(): boolean {
    this.spareDepth ??= MAX_NESTING - depthOf(this.body!);
    return this.spareDepth-- > 0;
  }

  /** Writes the merge block of a construct that nothing leaves, if SPIR-V needs one. */
  private deadMerge(construct: Construct): void {
    const { onward } = this;
    if (!this.hasMerge(construct) && onward === null) return;
    this.open(this.idOf(construct.merge));
    if (onward === null) this.out.push(firstWord(Op.Unreachable, 1));
    else this.branch(null, this.edgeTo(onward, null));
  }

  /** Writes a region of a construct. Within a continuing region, its dead merges go on to `exit`. */
  private inside(exit: Label, region: Region): void {
    const { onward } = this;
    if (onward !== null) this.onward = exit;
    this.region(region);
    this.onward = onward;
  }

  private selection(construct: Construct): void {
    const { node, regions, merge } = construct;
    this.leaveHeader(node.loc);
    const sources = edgeFrom(this.block);
    const isSkipped = node.op === IrOp.If ? this.if(construct) : this.switch(construct);
    for (let i = 0; i < regions.length; i++) {
      const { entry } = regions[i];
      if (isJoin(construct, i) ? !entry.isReached : isSkipped[i]) continue;
      if (isJoin(construct, i)) this.arrive(entry, regions[i].nodes[0]);
      else this.open(this.idOf(entry), entry.name, sources);
      this.inside(merge, regions[i]);
    }
  }

  /** Whether two jumps to one label can be one edge. */
  private passSame(a: Node, b: Node): boolean {
    return a.args.every((arg, i) => this.emitter.refOf(arg) === this.emitter.refOf(b.args[i]));
  }

  /** Writes the branch, and says which arms need no block. */
  private if(construct: Construct): boolean[] {
    const { node, regions } = construct;
    const onTrue = soleJump(regions[0]);
    let onFalse = soleJump(regions[1]);
    if (onTrue && onFalse?.target === onTrue.target) {
      // SPIR-V 1.6 and maximal reconvergence forbid equal targets, and without a merge they read back as a plain branch.
      const { versionMinor, extensions } = this.emitter.program.dialect;
      const mayBeEqual =
        versionMinor < 6 && !extensions.has("SPV_KHR_maximal_reconvergence") && this.hasMerge(construct);
      if (mayBeEqual && this.passSame(onTrue, onFalse)) {
        const id = this.edgeTo(onTrue.target!, onTrue);
        this.branchConditional(node, id, id);
        return [true, true];
      }
      onFalse = null;
    }
    this.branchConditional(node, this.armId(onTrue, regions[0]), this.armId(onFalse, regions[1]));
    return [onTrue !== null, onFalse !== null];
  }

  private armId(jump: Node | null, arm: Region): number {
    return jump ? this.edgeTo(jump.target!, jump) : this.idOf(arm.entry);
  }

  /** Likewise for a `Switch`. */
  private switch(construct: Construct): boolean[] {
    const { emitter, out } = this;
    const { node, regions, merge } = construct;
    const isSkipped = regions.map(() => false);
    const targets: [id: number, Region][] = [];
    // Cases that go straight out are listed last, by target, which is how they will be read back.
    const exits = new Map<Label, Region[]>();
    const lastJumps = new Map(regions.map((it) => it.cases && soleJump(it)).map((jump) => [jump?.target, jump]));
    regions.forEach((region, i) => {
      if (region.cases === null) return;
      const jump = soleJump(region);
      const label = jump && jump.target!;
      if (label && label === regions[i + 1]?.entry && this.hasMerge(construct)) {
        isSkipped[i] = true;
        targets.push([this.edgeTo(label, jump), region]);
      } else if (label && (label === merge || !this.hasMerge(construct))) {
        isSkipped[i] = this.passSame(jump, lastJumps.get(label)!);
        if (isSkipped[i]) (exits.get(label) ?? exits.set(label, []).get(label)!).push(region);
      }
      if (!isSkipped[i]) targets.push([this.idOf(region.entry), region]);
    });
    for (const [label, group] of exits) {
      const id = this.edgeTo(label, group[0].nodes[0]);
      for (const region of group) targets.push([id, region]);
    }

    const width = wordsPerLiteral(typeOf(conditionOf(node)));
    const start = this.terminate(node.loc, emitter.use(conditionOf(node)), construct);
    out.pushId(targets.find(([, region]) => region.isDefault)![0]);
    for (const [id, { cases }] of targets) {
      cases!.forEach((word, i) => {
        out.push(word);
        if ((i + 1) % width === 0) out.pushId(id);
      });
    }
    emitter.end(out, start, Op.Switch);
    return isSkipped;
  }

  private loop(construct: Construct): void {
    const { emitter, out, onward } = this;
    const { node, regions, merge } = construct;
    const body = regions[0];
    const continuing = regions[1];
    let { sources, entering } = this;
    this.entering = null;
    if (this.mayShareHeader(construct) && this.emptyAt === out.length) {
      emitter.refs[body.entry.index] = this.block;
      if (body.entry.name !== undefined) emitter.name(this.block, body.entry.name);
      this.emptyAt = -1;
    } else {
      sources = edgeFrom(this.block);
      this.branch(emitter.location, this.idOf(body.entry));
      this.open(this.idOf(body.entry), body.entry.name);
    }
    const phisAt = out.length;
    for (let i = 0; i < body.entry.paramCount; i++) emitter.define(body.entry.params[i]);

    const isDead = !continuing.entry.isReached;
    const back = soleJump(continuing);
    const passesOn = back !== null && sameNodes(back.args, continuing.entry.params);
    // Whether a `continue` can branch straight to the header, with no block for the continuing region.
    const isDirect = this.hasMerge(construct)
      ? construct.continuesAtHeader && passesOn && isOneBlock(construct) && this.takeLevel()
      : isDead || passesOn;
    if (isDirect) emitter.refs[continuing.entry.index] = this.block;
    this.header = this.hasMerge(construct) ? construct : null;
    this.inside(isDirect ? merge : continuing.entry, body);
    if (!isDirect && isDead) {
      this.open(this.idOf(continuing.entry));
      this.branch(null, this.edgeTo(body.entry, null));
    } else if (!isDirect) {
      this.arrive(continuing.entry, continuing.nodes[0]);
      this.onward = body.entry;
      this.region(continuing);
      this.onward = onward;
    }

    const returning = this.takeEdges((isDirect ? continuing : body).entry);
    if (body.entry.paramCount === 0) return;
    entering ??= sources.map(({ source }) => ({ source, args: node.args, first: 0 }));
    insertPhis(emitter, phisAt, body.entry.params, [...entering, ...returning]);
  }
}

/** Whether a loop's body is instructions, then perhaps a way out, then the way round. */
function isOneBlock({ regions: [{ nodes }, continuing], merge }: Construct): boolean {
  const last = nodes.length - 1;
  const isExit = (node: Node, i: number): boolean => i === last - 1 && node.target === merge && node.name === undefined;
  return nodes.every((node, i) =>
    i === last ? node.target === continuing.entry : !node.control && (!node.target || isExit(node, i)),
  );
}
