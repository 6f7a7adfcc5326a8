// Which variables each entry point uses, and how.
//
// Pointers and handles form a graph in which an edge leads from a value to one that it may come from. Reads and writes
// flow along the edges. Each function has its own node for a global, so what a callee does to a parameter counts only
// for the callers that pass that global.
import { Reached } from "../analysis/reached.js";
import { IdTable } from "../binary/id-table.js";
import { HeaderWord } from "../binary/input.js";
import { isExtInst, isLine, opClass } from "../spec/classes.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { OpClass, OperandKind } from "../spec/generated/kinds.js";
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
  readonly sources: Node[];
}

interface Body {
  readonly callees: number[];
  /** By the id of the variable. */
  readonly globals: Map<number, Node>;
}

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
/** By value: the index of its node, or `GLOBAL`. */
const places = /* @__PURE__ */ new IdTable();
const GLOBAL = -1;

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

/** Most instructions hold no word that could be a followed id, and need not be walked. */
function mayMatter(words: Uint32Array, at: number, end: number): boolean {
  const op: Op = words[at] & 0xffff;
  if (op === Op.Function || op === Op.FunctionCall) return true;
  if (op === Op.Switch) return false;
  for (let w = at + 1; w < end; w++) if (places.get(words[w]) !== 0) return true;
  if (op !== Op.Phi && op !== Op.FunctionParameter && op !== Op.Variable) return false;
  return holdings.get(words[at + 1]) > (op === Op.Variable ? Holds.Pointer : Holds.Data);
}

export class Usage {
  private readonly nodes: Node[] = [{ use: Use.None, sources: [] }];
  private readonly bodies = new Map<number, Body>();
  private body: Body = { callees: [], globals: new Map() };
  private function = 0;
  /** Each item is four times a variable's id, plus a `Use`. */
  private readonly reached = new Reached<number, number>(
    (fn) => this.bodies.get(fn)?.callees ?? [],
    (fn) => {
      const items: number[] = [];
      this.bodies.get(fn)?.globals.forEach(({ use }, variable) => items.push(4 * variable + use));
      return items;
    },
  );
  /** The offset of each call, with the nodes of its arguments. A callee may come later. */
  private readonly calls: [at: number, args: (Node | undefined)[]][] = [];

  /** Walks the functions, and follows the variables with these ids. */
  constructor(
    private readonly scan: Scan,
    variables: readonly number[],
  ) {
    const { words, walker } = scan;
    holdings.reset(words[HeaderWord.Bound], words.length);
    places.reset(words[HeaderWord.Bound], words.length);
    for (const id of variables) places.set(id, GLOBAL);
    for (const at of scan.declarations) {
      const holding = holdingAt(scan, at);
      if (holding !== Holds.Data) holdings.set(words[at + 1], holding);
    }
    for (let at = scan.code; at < words.length;) {
      const end = scan.endOf(at);
      // The walker is also what reports a wrong length.
      if (end === at || end > words.length || mayMatter(words, at, end)) this.visit(at, walker.step(at));
      at = end;
    }
    for (const [at, args] of this.calls) this.pass(words[at + 3], args);
    this.spread();
  }

  /** By the id of each variable that a function, or one that it calls, refers to. */
  of(entry: number): Map<number, Use> {
    const uses = new Map<number, Use>();
    for (const item of this.reached.from(entry)) {
      const variable = Math.floor(item / 4);
      uses.set(variable, (uses.get(variable) ?? Use.None) | (item % 4));
    }
    return uses;
  }

  private node(id: number): Node {
    const place = places.get(id);
    if (place > 0) return this.nodes[place];
    let node = place === GLOBAL ? this.body.globals.get(id) : undefined;
    if (node) return node;
    const index = this.nodes.push((node = { use: Use.None, sources: [] })) - 1;
    if (place === GLOBAL) this.body.globals.set(id, node);
    else places.set(id, index);
    return node;
  }

  private visit(at: number, end: number): void {
    const { words, kinds } = this.scan.walker;
    const op: Op = words[at] & 0xffff;
    const isTyped = at + 2 < end && kinds[at + 1] === OperandKind.IdResultType;
    const holding: Holds = isTyped ? holdings.get(words[at + 1]) : Holds.Data;
    if (op === Op.Function) {
      this.bodies.set((this.function = words[at + 2]), (this.body = { callees: [], globals: new Map() }));
    } else if (op === Op.FunctionCall) {
      const args: (Node | undefined)[] = [];
      for (let w = at + 4; w < end; w++) args.push(places.get(words[w]) === 0 ? undefined : this.node(words[w]));
      this.calls.push([at, args]);
      this.body.callees.push(words[at + 3]);
      if (holding !== Holds.Data) this.node(words[at + 2]).sources.push(this.node(words[at + 3]));
    } else if (holding !== Holds.Data) {
      // These may come from something that is not known yet.
      const isOpen = op === Op.Phi || op === Op.FunctionParameter || (op === Op.Variable && holding === Holds.Handle);
      if (isOpen) this.node(words[at + 2]);
      for (let w = at + 3; w < end; w++) {
        if (kinds[w] !== OperandKind.IdRef || (places.get(words[w]) === 0 && op !== Op.Phi)) continue;
        this.node(words[at + 2]).sources.push(this.node(words[w]));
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
      this.node(this.function).sources.push(node);
    } else if (w === at + 2 && (op === Op.Store || (op === Op.CopyMemory && isHandle))) {
      // What is kept anywhere but in a local variable can no longer be followed.
      if (scan.opOf(words[at + 1]) === Op.Variable && scan.find(words[at + 1]) > scan.code) {
        this.node(words[at + 1]).sources.push(node);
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
      if (arg) this.node(scan.words[at + 2]).sources.push(arg);
    }
    // A function that is only declared may do anything.
    if (scan.opAt(at) === Op.FunctionEnd) for (const arg of args) if (arg) arg.use = Use.Both;
  }

  private spread(): void {
    const pending = this.nodes.filter(({ use }) => use !== Use.None);
    for (let node = pending.pop(); node; node = pending.pop()) {
      for (const source of node.sources) {
        if ((node.use & ~source.use) === 0) continue;
        source.use |= node.use;
        pending.push(source);
      }
    }
  }
}
