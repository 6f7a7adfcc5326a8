// What pointers point into, and which accesses must stay exactly as they are.
import { isVariable } from "../../spec/classes.js";
import { Decoration, ImageOperands, MemoryAccess, Op, StorageClass } from "../../spec/generated/enums.js";
import { bodyOf, resolve, type Node } from "../nodes.js";
import type { Program } from "../program.js";
import { blockDecorationOf } from "../types.js";
import { typeOf } from "../values.js";
import { LONG_LIST } from "./decorations.js";
import { Forbids, forbids } from "./restrictions.js";

export const isAccessChain = (op: number): boolean => op === Op.AccessChain || op === Op.InBoundsAccessChain;

/** An access chain whose first index steps over whole objects. */
export const isPointerChain = (op: number): boolean => op === Op.PtrAccessChain || op === Op.InBoundsPtrAccessChain;

/** Where the indexes start among the args of any kind of access chain, after any element; 0 for another instruction. */
export function firstIndexOf(op: number): number {
  if (isAccessChain(op)) return 1;
  if (isPointerChain(op) || op === Op.UntypedAccessChainKHR || op === Op.UntypedInBoundsAccessChainKHR) return 2;
  return op === Op.UntypedPtrAccessChainKHR || op === Op.UntypedInBoundsPtrAccessChainKHR ? 3 : 0;
}

export const isBufferClass = (storageClass: StorageClass): boolean =>
  storageClass === StorageClass.Uniform || storageClass === StorageClass.StorageBuffer;

/** An untyped variable has its data type as its first arg. */
export const hasInitializer = ({ op, argCount }: Node): boolean => argCount > (op === Op.Variable ? 0 : 1);

/** The storage class of a variable or of any other pointer. It is asked at each access, so it makes no view. */
export const storageClassOf = (pointer: Node): StorageClass => typeOf(pointer).literals[0];

const PLAIN_ACCESS = MemoryAccess.Aligned | MemoryAccess.Nontemporal;
const SPECIAL_TEXELS =
  ImageOperands.MakeTexelAvailable |
  ImageOperands.MakeTexelVisible |
  ImageOperands.NonPrivateTexel |
  ImageOperands.VolatileTexel;

const isMarked = (node: Node): boolean => forbids(node, Forbids.AccessChanges);

const isUniformBlock = (type: Node): boolean => blockDecorationOf(type) === Decoration.Block;

/** So many access chains in a row are not followed again at each access. */
const LONG_CHAIN = 32;

/** Facts about a program's memory. Make one per pass; it stays right as nodes are added and replaced. */
export class Memory {
  /** Variables, parameters and types that are, or hold, something volatile or coherent. */
  private readonly marked = new Set<Node>();
  /** Whether a pointer of unknown origin may lead to one of those even if it has Function storage. */
  private marksLocals = false;
  private roots: Map<Node, Node> | undefined = undefined;
  private answers: Map<Node, boolean> | undefined = undefined;

  constructor(program: Program) {
    const { marked } = this;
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
    if (!isMarked(node) && (this.marked.size === 0 || !this.marked.has(node.type!))) return;
    this.marked.add(node);
    this.marksLocals ||= node.type!.op === Op.TypePointer && storageClassOf(node) === StorageClass.Function;
  }

  /** The variable that a pointer points into; or, where that is not known, the param, load or the like that it comes from. */
  rootOf(pointer: Node): Node {
    const start = resolve(pointer);
    let node = start;
    let steps = 0;
    for (; (isAccessChain(node.op) || node.op === Op.CopyObject) && !isMarked(node); steps++)
      node = resolve(this.roots?.get(node) ?? node.arg(0));
    if (steps >= LONG_CHAIN) (this.roots ??= new Map()).set(start, node);
    return node;
  }

  /** Whether a load, store, copy, or image read or write must be neither dropped, moved, merged nor forwarded. */
  isVolatile(access: Node): boolean {
    const { op, literals } = access;
    if (isMarked(access)) return true;
    if (op === Op.Load || op === Op.Store)
      return ((literals.at(0) ?? 0) & ~PLAIN_ACCESS) !== 0 || this.mayBeMarked(access.arg(0));
    if (op === Op.CopyMemory || op === Op.CopyMemorySized)
      return literals.length > 0 || this.mayBeMarked(access.arg(0)) || this.mayBeMarked(access.arg(1));
    if (op !== Op.ImageRead && op !== Op.ImageSparseRead && op !== Op.ImageWrite) return false;
    const image = resolve(access.arg(0));
    return (
      ((literals.at(0) ?? 0) & SPECIAL_TEXELS) !== 0 ||
      (image.op === Op.Load ? this.mayBeMarked(image.args[0]) : this.marked.size > 0)
    );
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
    const root = this.rootOf(pointer);
    if (root.op !== Op.Variable) return false;
    let type = root.type!.args[0];
    while (type.op === Op.TypeArray || type.op === Op.TypeRuntimeArray) type = type.args[0];
    return this.ask(type, isUniformBlock);
  }

  /** A test of a node's decorations. Each node is only ever given one, so answers are kept by node. */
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
      ? this.marked.has(root) || this.marked.has(root.type!)
      : this.marksLocals || storageClassOf(root) !== StorageClass.Function;
  }
}
