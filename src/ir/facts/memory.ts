// Facts about pointers and memory: the operands that all accesses and all access chains share, what a pointer points
// into, whether that can change, and which accesses are volatile and so must stay exactly as they are.
import { isAccessChain, isVariable } from "../../spec/classes.js";
import { Decoration, ImageOperands, MemoryAccess, Op, StorageClass } from "../../spec/generated/enums.js";
import { asCopyMemory, asImageRead, asImageWrite } from "../generated/operands.js";
import { bodyOf, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { blockDecorationOf, pointeeOf, withoutArrays } from "../types.js";
import { typeOf } from "../values.js";
import { LONG_LIST } from "./decorations.js";
import { Forbids, forbids } from "./restrictions.js";

export { firstIndexOf, isAccessChain, isPointerChain } from "../../spec/classes.js";

// The passes ask the next four at each access, too often to make an object of all the named operands.

/** The pointer that a load or a store goes through. */
export const pointerOf = (access: Node): Node => resolve(access.arg(0));

/** The value that a store writes. */
export const storedBy = (store: Node): Node => resolve(store.arg(1));

/** The pointer that a typed access chain, a copy or a cast is made from. */
export const baseOf = (pointer: Node): Node => resolve(pointer.arg(0));

/** The mask of an instruction's memory operands or image operands; 0 if it has none. */
export const operandMaskOf = ({ literals }: Node): number => (literals.length > 0 ? literals[0] : 0);

export const isBufferClass = (storageClass: StorageClass): boolean =>
  storageClass === StorageClass.Uniform || storageClass === StorageClass.StorageBuffer;

/** An untyped variable has its data type as its first arg. */
export const hasInitializer = ({ op, argCount }: Node): boolean => argCount > (op === Op.Variable ? 0 : 1);

/** The storage class of a variable or of any other pointer. It is asked at each access, so it makes no view. */
export const storageClassOf = (pointer: Node): StorageClass => typeOf(pointer).literals[0];

/** Whether it is a typed variable of this storage class. */
export const isVariableIn = (node: Node, storageClass: StorageClass): boolean =>
  node.op === Op.Variable && storageClassOf(node) === storageClass;

export const isLocalVariable = (node: Node): boolean => isVariableIn(node, StorageClass.Function);

/** The memory operands that are only hints. */
const PLAIN_ACCESS = MemoryAccess.Aligned | MemoryAccess.Nontemporal;
/** The image operands by which an access takes part in the memory model. */
const SPECIAL_TEXELS =
  ImageOperands.MakeTexelAvailable |
  ImageOperands.MakeTexelVisible |
  ImageOperands.NonPrivateTexel |
  ImageOperands.VolatileTexel;

/** A node is "marked" if a decoration such as `Volatile` or `Coherent` keeps the accesses through it as they are. */
const isMarked = (node: Node): boolean => forbids(node, Forbids.AccessChanges);

const isUniformBlock = (type: Node): boolean => blockDecorationOf(type) === Decoration.Block;

/** From this many access chains in a row on, the root is remembered, so that asking at each access takes linear time. */
const LONG_CHAIN = 32;

/** Facts about a program's memory. Make one per pass; it stays right as nodes are added and replaced. */
export class Memory {
  /** Variables, parameters and types that are, or hold, something volatile or coherent. */
  private readonly marked = new Set<Node>();
  /** Whether a pointer of unknown origin may lead to one of those even if it has Function storage. */
  private marksLocals = false;
  /** The roots of long chains. */
  private roots: Map<Node, Node> | undefined = undefined;
  /** What `ask` has found of nodes with many decorations. */
  private answers: Map<Node, boolean> | undefined = undefined;

  constructor(program: Program) {
    const { marked } = this;
    // Globals come before their users, so one walk carries a mark from a member to its struct, pointer and variable.
    for (const node of program.globals) {
      const holdsOne =
        marked.size > 0 && (node.args.some((it) => marked.has(it)) || (node.type !== null && marked.has(node.type)));
      if (holdsOne || (node.decorations.length > 0 && isMarked(node))) marked.add(node);
    }
    for (const fn of program.functions) {
      const { entry, nodes } = bodyOf(fn);
      for (const param of entry.params) this.declare(param);
      for (let i = 0; i < nodes.length; i++) if (nodes[i].op === Op.Variable) this.declare(nodes[i]);
    }
  }

  private declare(node: Node): void {
    if (!isMarked(node) && (this.marked.size === 0 || !this.marked.has(typeOf(node)))) return;
    this.marked.add(node);
    this.marksLocals ||= typeOf(node).op === Op.TypePointer && storageClassOf(node) === StorageClass.Function;
  }

  /** The variable that a pointer points into; or, where that is not known, the param, load or the like that it comes from. */
  rootOf(pointer: Node): Node {
    const start = resolve(pointer);
    let node = start;
    let steps = 0;
    for (; (isAccessChain(node.op) || node.op === Op.CopyObject) && !isMarked(node); steps++)
      node = resolve(this.roots?.get(node) ?? baseOf(node));
    if (steps >= LONG_CHAIN) (this.roots ??= new Map()).set(start, node);
    return node;
  }

  /** Whether a load, store, copy, or image read or write must be neither dropped, moved, merged nor forwarded. */
  isVolatile(access: Node): boolean {
    const { op } = access;
    if (isMarked(access)) return true;
    if (op === Op.Load || op === Op.Store)
      return (operandMaskOf(access) & ~PLAIN_ACCESS) !== 0 || this.mayBeMarked(pointerOf(access));
    if (op === Op.CopyMemory || op === Op.CopyMemorySized) {
      if (access.literals.length > 0) return true;
      const { target, source } = asCopyMemory(access);
      return this.mayBeMarked(target) || this.mayBeMarked(source);
    }
    if (op !== Op.ImageRead && op !== Op.ImageSparseRead && op !== Op.ImageWrite) return false;
    if (operandMaskOf(access) & SPECIAL_TEXELS) return true;
    const { image } = op === Op.ImageWrite ? asImageWrite(access) : asImageRead(access);
    return image.op === Op.Load ? this.mayBeMarked(pointerOf(image)) : this.marked.size > 0;
  }

  /** Whether nothing can change what a pointer points at while the invocation runs. It may still be volatile. */
  isReadOnly(pointer: Node): boolean {
    const storageClass = storageClassOf(pointer);
    if (storageClass !== StorageClass.Uniform) {
      return (
        storageClass === StorageClass.Input ||
        storageClass === StorageClass.UniformConstant ||
        storageClass === StorageClass.PushConstant
      );
    }
    // `Uniform` also holds the storage buffers of SPIR-V before 1.3, which are `BufferBlock`s.
    const root = this.rootOf(pointer);
    const data = root.op === Op.Variable ? pointeeOf(typeOf(root)) : undefined;
    return data !== undefined && this.ask(withoutArrays(data), isUniformBlock);
  }

  /** Runs a test of a node's decorations. Types get one test and pointers another, so the node alone is the key. */
  private ask(node: Node, test: (node: Node) => boolean): boolean {
    if (node.decorations.length < LONG_LIST) return test(node);
    const answers = (this.answers ??= new Map<Node, boolean>());
    return answers.get(node) ?? answers.set(node, test(node)).get(node)!;
  }

  private mayBeMarked(pointer: Node): boolean {
    const root = this.rootOf(pointer);
    if (root.decorations.length > 0 && this.ask(root, isMarked)) return true;
    if (this.marked.size === 0) return false;
    return isVariable(root.op)
      ? this.marked.has(root) || this.marked.has(typeOf(root))
      : this.marksLocals || storageClassOf(root) !== StorageClass.Function;
  }
}
