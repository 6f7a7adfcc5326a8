// Which variables each entry point uses, and how.
//
// Pointers and handles form a graph in which an edge leads from a value to one that it may come from. Reads and writes
// flow along the edges. Each function has its own node for a global, so what a callee does to a parameter counts only
// for the callers that pass that global.
import { Reached } from "../analysis/reached.js";
import { SmallMap } from "../analysis/small-map.js";
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import { isExtInst, isLine, opClass } from "../spec/classes.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { OpClass, OperandKind } from "../spec/generated/kinds.js";
import { inOrder } from "./entry-points.js";
import type { Scan } from "./scan.js";

export enum Use {
  None,
  Read,
  Write,
  Both,
}

enum Holds {
  Data,
  /** A logical pointer to plain data. */
  Pointer,
  /** An image or the like, or something that holds or points to one or to a pointer. */
  Handle,
}

interface Node {
  use: Use;
  sources: Edge | undefined;
  /** For the node of a followed variable: its index in their list, and the function that the node is for. */
  readonly variable: number;
  readonly body: Body | undefined;
}

interface Edge {
  readonly source: Node;
  readonly next: Edge | undefined;
}

interface Body {
  readonly callees: number[];
  readonly globals: Node[];
}

/** A followed variable, by its index in their list, and what is done with it. */
export interface VariableUse {
  readonly index: number;
  use: Use;
}

function addSource(node: Node, source: Node): void {
  node.sources = { source, next: node.sources };
}

/** Four times the variable's index, plus its `Use`. */
const itemOf = ({ variable, use }: Node): number => 4 * variable + use;

const ascending = (a: number, b: number): number => a - b;

/** What an instruction does with the pointer or handle that is its word number `index`. */
function useBy(op: Op, index: number): Use {
  switch (op) {
    case Op.Load:
    case Op.AtomicLoad:
      return Use.Read;
    case Op.CopyMemory:
    case Op.CopyMemorySized:
      return index === 1 ? Use.Write : Use.Read;
    case Op.Store:
    case Op.AtomicStore:
    case Op.AtomicFlagClear:
    case Op.ImageWrite:
    case Op.TensorWriteARM:
    case Op.CooperativeMatrixStoreKHR:
    case Op.CooperativeMatrixStoreNV:
    case Op.CooperativeMatrixStoreTensorNV:
    case Op.CooperativeVectorStoreNV:
    case Op.SubgroupBlockWriteINTEL:
    case Op.SubgroupImageBlockWriteINTEL:
    case Op.ExtInst: // Modf and Frexp
      return Use.Write;
    case Op.CooperativeVectorOuterProductAccumulateNV:
    case Op.CooperativeVectorReduceSumAccumulateNV:
      return Use.Both;
    case Op.ArrayLength:
    case Op.UntypedArrayLengthKHR:
    case Op.TensorQuerySizeARM:
    case Op.PtrEqual:
    case Op.PtrNotEqual:
    case Op.PtrDiff:
      return Use.None;
    default:
      if (op >= Op.ImageQueryFormat && op <= Op.ImageQuerySamples) return Use.None;
      return opClass(op) === OpClass.Atomic ? Use.Both : Use.Read;
  }
}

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
  const op: Op = words[at] & 0xffff;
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
  private body: Body = { callees: [], globals: [] };
  private function = 0;
  private reached: Reached<number, number> | undefined = undefined;
  /** The offset of each call, with the nodes of its arguments. A callee may come later. */
  private readonly calls: [at: number, args: (Node | undefined)[]][] = [];

  /** Walks the functions, and follows the variables with these ids. */
  constructor(
    private readonly scan: Scan,
    variables: readonly number[],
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
    }
    for (let at = scan.code; at < words.length;) {
      const end = at + (words[at] >>> 16);
      // The walker is also what reports a wrong length.
      if (end === at || end > words.length || (isNeeded && mayMatter(words, at, end))) this.visit(at, walker.step(at));
      at = end;
    }
    for (const [at, args] of this.calls) this.pass(words[at + 3], args);
    this.spread();
  }

  /** The variables that a function, or one that it calls, refers to, in order. */
  of(entry: number): VariableUse[] {
    const body = this.bodies.get(entry);
    const items = body?.callees.length ? [...this.reach().from(entry)] : (body?.globals.map(itemOf) ?? []);
    const uses: VariableUse[] = [];
    inOrder(items, ascending);
    for (let i = 0; i < items.length; i++) {
      const index = items[i] >> 2;
      if (i > 0 && items[i - 1] >> 2 === index) uses[uses.length - 1].use |= items[i] & Use.Both;
      else uses.push({ index, use: items[i] & Use.Both });
    }
    return uses;
  }

  private reach(): Reached<number, number> {
    return (this.reached ??= new Reached<number, number>(
      (fn) => this.bodies.get(fn)?.callees ?? [],
      (fn) => this.bodies.get(fn)?.globals.map(itemOf) ?? [],
    ));
  }

  private addNode(id: number, variable: number, body: Body | undefined): Node {
    const node: Node = { use: Use.None, sources: undefined, variable, body };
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

  private visit(at: number, end: number): void {
    const { words, kinds } = this.scan.walker;
    const op: Op = words[at] & 0xffff;
    const isTyped = at + 2 < end && kinds[at + 1] === OperandKind.IdResultType;
    const holding: Holds = isTyped ? holdings.get(words[at + 1]) : Holds.Data;
    if (op === Op.Function) {
      this.bodies.set((this.function = words[at + 2]), (this.body = { callees: [], globals: [] }));
    } else if (op === Op.FunctionCall) {
      const args: (Node | undefined)[] = [];
      for (let w = at + 4; w < end; w++) args.push(places.get(words[w]) === 0 ? undefined : this.node(words[w]));
      this.calls.push([at, args]);
      this.body.callees.push(words[at + 3]);
      if (holding !== Holds.Data) addSource(this.node(words[at + 2]), this.node(words[at + 3]));
    } else if (holding !== Holds.Data) {
      // These may come from something that is not known yet.
      const isOpen = op === Op.Phi || op === Op.FunctionParameter || (op === Op.Variable && holding === Holds.Handle);
      if (isOpen) this.node(words[at + 2]);
      for (let w = at + 3; w < end; w++) {
        if (kinds[w] !== OperandKind.IdRef || (places.get(words[w]) === 0 && op !== Op.Phi)) continue;
        addSource(this.node(words[at + 2]), this.node(words[w]));
      }
    } else {
      for (let w = isTyped ? at + 3 : at + 1; w < end; w++) if (places.get(words[w]) !== 0) this.operand(op, at, w);
    }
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
      addSource(this.node(this.function), node);
    } else if (w === at + 2 && (op === Op.Store || (op === Op.CopyMemory && isHandle))) {
      // What is kept anywhere but in a local variable can no longer be followed.
      if (scan.opOf(words[at + 1]) === Op.Variable && scan.find(words[at + 1]) > scan.code) {
        addSource(this.node(words[at + 1]), node);
      } else node.use = Use.Both;
    } else if (kind === OperandKind.Unknown) {
      node.use = Use.Both;
    } else if (!isHandle || (op !== Op.Store && op !== Op.CopyMemory)) {
      node.use |= useBy(op, w - at);
    }
  }

  private pass(callee: number, args: readonly (Node | undefined)[]): void {
    const { scan } = this;
    if (scan.opOf(callee) !== Op.Function) return;
    let at = scan.endOf(scan.find(callee));
    for (let index = 0; scan.opAt(at) === Op.FunctionParameter || isLine(scan.opAt(at)); at = scan.endOf(at)) {
      const arg = isLine(scan.opAt(at)) ? undefined : args[index++];
      if (arg) addSource(this.node(scan.words[at + 2]), arg);
    }
    // A function that is only declared may do anything.
    if (scan.opAt(at) === Op.FunctionEnd) for (const arg of args) if (arg) arg.use = Use.Both;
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
