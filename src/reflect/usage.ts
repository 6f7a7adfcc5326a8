// Which variables each entry point uses, and how.
//
// Uses flow along the edges of a graph of pointers and handles. Each function has its own node for a global, so what a
// callee does to a parameter counts only for the callers that pass that global.
import { Reached } from "../analysis/reached.js";
import { SmallMap } from "../analysis/small-map.js";
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import { isExtInst, isLine } from "../spec/classes.js";
import { endOf, opcodeOf } from "../spec/first-word.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { OperandKind } from "../spec/generated/kinds.js";
import { inOrder } from "./entry-points.js";
import { resolvePairs, type Pair } from "./sampler-pairs.js";
import type { Scan } from "./scan.js";
import { addSource, Use, useBy, type Body, type Call, type Node } from "./usage-graph.js";

enum Holds {
  Data,
  /** A logical pointer to plain data. */
  Pointer,
  /** An image or the like, or something that holds or points to one or to a pointer. */
  Handle,
}

/** A followed variable, by its index in their list, and what is done with it. */
export interface VariableUse {
  readonly index: number;
  use: Use;
}

/** The variable's index and its `Use` in one number. */
const itemOf = ({ variable, use }: Node): number => Use.Count * variable + use;

const newBody = (id: number): Body => ({ id, callees: [], globals: [], calls: [] });

const ascending = (a: number, b: number): number => a - b;

/** By type. */
const holdings = /* @__PURE__ */ new IdTable();
/** By value: one more than the index of its latest node. */
const places = /* @__PURE__ */ new IdTable();

function holdingAt(scan: Scan, at: number): Holds {
  const { words } = scan;
  switch (scan.opAt(at)) {
    case Op.TypeImage:
    case Op.TypeSampler:
    case Op.TypeSampledImage:
    case Op.TypeAccelerationStructureKHR:
    case Op.TypeTensorARM:
      return Holds.Handle;
    case Op.TypePointer:
      if (words[at + 2] === StorageClass.PhysicalStorageBuffer) return Holds.Data;
      return holdings.get(words[at + 3]) ? Holds.Handle : Holds.Pointer;
    case Op.TypeUntypedPointerKHR:
      return words[at + 2] === StorageClass.PhysicalStorageBuffer ? Holds.Data : Holds.Pointer;
    case Op.TypeArray:
    case Op.TypeRuntimeArray:
      return holdings.get(words[at + 2]) ? Holds.Handle : Holds.Data;
    case Op.TypeStruct:
      for (let w = at + 2; w < scan.endOf(at); w++) if (holdings.get(words[w])) return Holds.Handle;
      return Holds.Data;
    default:
      return Holds.Data;
  }
}

/**
 * By opcode: the one word that may be a pointer or a handle, or 0 if there may be several. Where there is none, word 1
 * stands in, being a type or a label. A table spares the loop over all instructions a branch that is hard to predict.
 */
const PROBES = /* @__PURE__ */ (() => {
  const probes = new Uint8Array(Op.Switch + 1);
  probes.fill(1, Op.SNegate, Op.FwidthCoarse + 1).fill(1, Op.LoopMerge);
  probes[Op.VectorShuffle] = probes[Op.Line] = 1;
  probes[Op.Load] = probes[Op.AccessChain] = probes[Op.CompositeExtract] = 3;
  probes[Op.Select] = 0;
  return probes;
})();

/** Most instructions hold no word that could be a followed id, and need not be walked. */
function mayMatter(words: Uint32Array, at: number, end: number): boolean {
  const op = opcodeOf(words[at]);
  const probe = op < PROBES.length ? PROBES[op] : 0;
  if (probe !== 0) return at + probe < end && places.get(words[at + probe]) !== 0;
  if (op === Op.Function || op === Op.FunctionCall) return true;
  for (let w = at + 1; w < end; w++) if (places.get(words[w]) !== 0) return true;
  if (op !== Op.Phi && op !== Op.FunctionParameter && op !== Op.Variable) return false;
  return holdings.get(words[at + 1]) > (op === Op.Variable ? Holds.Pointer : Holds.Data);
}

export class Usage {
  private readonly nodes: Node[] = [];
  private readonly bodies = new SmallMap<number, Body>();
  private body: Body = newBody(0);
  private reached: Reached<number, number> | undefined = undefined;
  /** These wait, since a callee may come later. */
  private readonly calls: Call[] = [];
  private readonly pairs: Pair[] = [];
  /** The pairs of variables that each function reaches, if there are any and they are known. */
  private paired: Reached<number, number> | undefined = undefined;

  /** Walks the functions, and follows the variables with these ids. */
  constructor(
    private readonly scan: Scan,
    private readonly variables: readonly number[],
  ) {
    const { words, walker, types } = scan;
    const isNeeded = variables.length > 0;
    if (isNeeded) {
      holdings.reset(words[HeaderWord.Bound], words.length);
      places.reset(words[HeaderWord.Bound], words.length);
      for (let i = 0; i < variables.length; i++) this.addNode(variables[i], i, undefined);
      for (let i = 0; i < types.length; i++) {
        const holding = holdingAt(scan, types.words[i]);
        if (holding !== Holds.Data) holdings.set(words[types.words[i] + 1], holding);
      }
      for (const at of scan.variables)
        if (words[at + 3] === StorageClass.Private && holdings.get(words[at + 1]) === Holds.Handle) this.hold(at);
    }
    for (let at = scan.code; at < words.length;) {
      const end = endOf(words, at);
      // The walker is also what reports a wrong length.
      if (end === at || end > words.length || (isNeeded && mayMatter(words, at, end))) this.visit(at, walker.step(at));
      at = end;
    }
    for (const call of this.calls) this.pass(call);
    if (this.pairs.length > 0) this.pairUp();
    this.spread();
  }

  /** The variables that a function, or one that it calls, refers to, in order. */
  of(entry: number): VariableUse[] {
    const body = this.bodies.get(entry);
    const items = body?.callees.length ? [...this.reach().from(entry)] : (body?.globals.map(itemOf) ?? []);
    const uses: VariableUse[] = [];
    inOrder(items, ascending);
    for (let i = 0; i < items.length; i++) {
      const use: Use = items[i] % Use.Count;
      const index = (items[i] - use) / Use.Count;
      if (i > 0 && uses[uses.length - 1].index === index) uses[uses.length - 1].use |= use;
      else uses.push({ index, use });
    }
    return uses;
  }

  /** The images and samplers that a function, or one that it calls, may combine, in order. */
  pairsOf(entry: number): [image: number, sampler: number][] {
    const count = this.variables.length;
    return inOrder([...(this.paired?.from(entry) ?? [])], ascending).map((it) => [Math.floor(it / count), it % count]);
  }

  private pairUp(): void {
    const byFunction = new SmallMap<number, number[]>();
    // No module that a compiler writes takes near so many steps for its size.
    for (const { image, sampler, body } of resolvePairs(this.pairs, 16 * this.scan.words.length) ?? []) {
      const items = byFunction.get(body.id) ?? byFunction.add(body.id, [] as number[]);
      items.push(image.variable * this.variables.length + sampler.variable);
    }
    this.paired = new Reached<number, number>(
      (fn) => this.bodies.get(fn)?.callees ?? [],
      (fn) => byFunction.get(fn) ?? [],
    );
  }

  private reach(): Reached<number, number> {
    return (this.reached ??= new Reached<number, number>(
      (fn) => this.bodies.get(fn)?.callees ?? [],
      (fn) => this.bodies.get(fn)?.globals.map(itemOf) ?? [],
    ));
  }

  private addNode(id: number, variable: number, body: Body | undefined): Node {
    const index = this.nodes.length;
    const node: Node = { use: Use.None, sources: undefined, index, variable, parameter: -1, body, holder: undefined };
    places.set(id, this.nodes.push(node));
    body?.globals.push(node);
    return node;
  }

  private node(id: number): Node {
    const place = places.get(id);
    if (place === 0) return this.addNode(id, -1, undefined);
    const node = this.nodes[place - 1];
    return node.variable < 0 || node.body === this.body ? node : this.addNode(id, node.variable, this.body);
  }

  /** What is stored in the variable at `at` is followed to where it is loaded. */
  private hold(at: number): void {
    const node = this.node(this.scan.words[at + 2]);
    node.holder = node;
  }

  private visit(at: number, end: number): void {
    const { words, kinds } = this.scan.walker;
    const op = opcodeOf(words[at]);
    const isTyped = at + 2 < end && kinds[at + 1] === OperandKind.IdResultType;
    const holding: Holds = isTyped ? holdings.get(words[at + 1]) : Holds.Data;
    if (op === Op.Function) {
      this.bodies.set(words[at + 2], (this.body = newBody(words[at + 2])));
    } else if (op === Op.FunctionCall) {
      const args: (Node | undefined)[] = [];
      for (let w = at + 4; w < end; w++) args.push(places.get(words[w]) === 0 ? undefined : this.node(words[w]));
      this.calls.push({ caller: this.body, callee: words[at + 3], args });
      this.body.callees.push(words[at + 3]);
      if (holding !== Holds.Data) addSource(this.node(words[at + 2]), this.node(words[at + 3]));
    } else if (holding !== Holds.Data) {
      this.derive(op, at, end, holding);
    } else {
      for (let w = isTyped ? at + 3 : at + 1; w < end; w++) if (places.get(words[w]) !== 0) this.operand(op, at, w);
    }
  }

  /** An instruction whose result is a pointer or a handle. */
  private derive(op: Op, at: number, end: number, holding: Holds): void {
    const { scan } = this;
    const { words, kinds } = scan.walker;
    // These may come from something that is not known yet.
    if (op === Op.Phi || op === Op.FunctionParameter) this.node(words[at + 2]);
    else if (op === Op.Variable && holding === Holds.Handle) this.hold(at);
    // An image that is taken out again has no more to do with the sampler.
    const isUndone = op === Op.Image && scan.opOf(words[at + 3]) === Op.SampledImage;
    for (let w = at + 3; w < end; w++) {
      const id = isUndone ? words[scan.find(words[w]) + 3] : words[w];
      if (kinds[w] !== OperandKind.IdRef || (places.get(id) === 0 && op !== Op.Phi)) continue;
      // A phi's labels are no sources.
      if (op === Op.Phi && (w - at) % 2 === 0) continue;
      const [node, source] = [this.node(words[at + 2]), this.node(id)];
      addSource(node, source);
      if (op === Op.AccessChain || op === Op.InBoundsAccessChain) node.holder = source.holder;
    }
    if (op === Op.SampledImage)
      this.pairs.push({ image: this.node(words[at + 3]), sampler: this.node(words[at + 4]), body: this.body });
  }

  private operand(op: Op, at: number, w: number): void {
    const { scan } = this;
    const { words, kinds, sets } = scan.walker;
    const kind: OperandKind = kinds[w];
    if (kind !== OperandKind.IdRef && kind !== OperandKind.Unknown) return;
    if (isExtInst(op) && sets.get(words[at + 3])?.isNonSemantic) return;
    const node = this.node(words[w]);
    const isHandle = holdings.get(words[scan.find(words[w]) + 1]) === Holds.Handle;
    if (op === Op.ReturnValue) {
      addSource(this.node(this.body.id), node);
    } else if (w === at + 2 && (op === Op.Store || (op === Op.CopyMemory && isHandle))) {
      // What is kept anywhere but in a local or private variable can no longer be followed.
      const holder = places.get(words[at + 1]) === 0 ? undefined : this.node(words[at + 1]).holder;
      if (holder) addSource(holder, node);
      else node.use |= Use.Both;
    } else if (kind === OperandKind.Unknown) {
      node.use |= Use.Both;
    } else if (!isHandle || (op !== Op.Store && op !== Op.CopyMemory)) {
      node.use |= useBy(op, w - at);
    }
  }

  private pass(call: Call): void {
    const { scan } = this;
    const { callee, args } = call;
    const body = this.bodies.get(callee);
    if (!body || scan.opOf(callee) !== Op.Function) return;
    body.calls.push(call);
    let at = scan.endOf(scan.find(callee));
    for (let index = 0; scan.opAt(at) === Op.FunctionParameter || isLine(scan.opAt(at)); at = scan.endOf(at)) {
      const arg = isLine(scan.opAt(at)) ? undefined : args[index++];
      if (!arg) continue;
      const node = this.node(scan.words[at + 2]);
      addSource(node, arg);
      node.parameter = index - 1;
      node.body = body;
    }
    // A function that is only declared may do anything.
    if (scan.opAt(at) === Op.FunctionEnd) for (const arg of args) if (arg) arg.use |= Use.Both;
  }

  /** The last step: it uses up `nodes`. */
  private spread(): void {
    const pending = this.nodes;
    for (let node = pending.pop(); node; node = pending.pop()) {
      for (let edge = node.sources; edge; edge = edge.next) {
        const { source } = edge;
        if ((node.use & ~source.use) === 0) continue;
        source.use |= node.use;
        pending.push(source);
      }
    }
  }
}
