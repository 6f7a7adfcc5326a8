// Makes one node of globals that are equal in structure. Interning cannot: structs have an identity, and form cycles.
import { firstEquivalents } from "../analysis/partition.js";
import { listFor } from "../binary/get-or-insert.js";
import { mix } from "../binary/hash.js";
import { findDecoration, sameLiterals, sameNodes, type Attribute } from "../ir/attributes.js";
import { isInterned } from "../ir/context.js";
import { asVariable } from "../ir/generated/operands.js";
import { resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { resolveArgs } from "../ir/walk.js";
import { isConstant, isType } from "../spec/classes.js";
import { Decoration, Op, StorageClass } from "../spec/generated/enums.js";

function isMergeable(node: Node): boolean {
  const { op } = node;
  if (op !== Op.Variable)
    return (
      isType(op) || isConstant(op) || op === Op.Undef || op === Op.String || op === Op.SamplerImageAddressingModeNV
    );
  // An entry point may have only one variable for each built-in.
  const { storageClass, initializer } = asVariable(node);
  const isInterface = storageClass === StorageClass.Input || storageClass === StorageClass.Output;
  return isInterface && !initializer && findDecoration(node, Decoration.BuiltIn) !== undefined;
}

function mixAll(hash: number, words: readonly number[]): number {
  for (let i = 0; i < words.length; i++) hash = mix(hash, words[i]);
  return hash;
}

const byPlace = (a: Attribute, b: Attribute): number => a.member - b.member || a.kind - b.kind;

const sorted = (decorations: readonly Attribute[]): readonly Attribute[] =>
  decorations.length < 2 ? decorations : decorations.toSorted(byPlace);

/** All that a global refers to, in an order that equal globals share. */
export function referencesOf({ type, args, decorations }: Node): Node[] {
  const operands = args.map(resolve);
  if (type !== null) operands.push(resolve(type));
  if (decorations.some((it) => it.args.length > 0))
    for (const it of sorted(decorations)) for (const arg of it.args) operands.push(resolve(arg));
  return operands;
}

/** Whether two nodes are alike in all but their operands. */
function isAlike(a: Node, b: Node): boolean {
  if (a.op !== b.op || a.args.length !== b.args.length || a.decorations.length !== b.decorations.length) return false;
  if (!sameLiterals(a.literals, b.literals)) return false;
  const others = sorted(b.decorations);
  return sorted(a.decorations).every((it, i) => {
    const other = others[i];
    return (
      byPlace(it, other) === 0 && it.args.length === other.args.length && sameLiterals(it.literals, other.literals)
    );
  });
}

interface Entry {
  readonly node: Node;
  readonly operands: readonly Node[];
}

/** Finds, for each node, the first that is alike and has the same `operands`. */
export class FirstEquals {
  private readonly buckets = new Map<number, Entry[]>();

  of(node: Node, operands: readonly Node[]): Node {
    let hash = mixAll(mix(0, node.op), node.literals);
    for (const { index } of operands) hash = mix(hash, index);
    for (const it of node.decorations) hash = (hash + mixAll(mix(it.kind << 16, it.member), it.literals)) | 0;
    // Small enough for V8 not to box it.
    const bucket = listFor(this.buckets, hash >> 2);
    for (const it of bucket) if (sameNodes(it.operands, operands) && isAlike(it.node, node)) return it.node;
    bucket.push({ node, operands });
    return node;
  }
}

/** Makes `kept` stand for `node`, and gives it the names that it lacks. */
export function replace(node: Node, kept: Node): void {
  if (node === kept) return;
  node.replacement = kept;
  kept.name ??= node.name;
  if (kept.memberNames.length === 0) kept.memberNames = node.memberNames;
}

/** One pass, which finds every equal pair unless some node refers ahead. Returns whether one does. */
function mergeInOrder(nodes: readonly Node[], size: number): boolean {
  const firsts = new FirstEquals();
  const isAhead = new Uint8Array(size);
  let refersAhead = false;
  for (const { index } of nodes) isAhead[index] = 1;
  for (const node of nodes) {
    const operands = referencesOf(node);
    for (const { index } of operands) if (isAhead[index] === 1) refersAhead = true;
    isAhead[node.index] = 0;
    replace(node, firsts.of(node, operands));
  }
  return refersAhead;
}

/** Nodes are equal unless something that they reach tells them apart, however their cycles are unrolled. */
function mergeCycles(nodes: readonly Node[]): void {
  const operands = nodes.map(referencesOf);
  const numbers = new Map(nodes.map((node, i) => [node, i]));
  const numberOf = (node: Node): number => numbers.get(node) ?? numbers.set(node, numbers.size).get(node)!;
  const graph = operands.map((list) => list.map(numberOf));
  const firsts = new FirstEquals();
  // Operands that cannot be merged are numbered last, and are each of a kind of their own.
  const kinds = [...numbers.keys()].map((node, i) => (i < nodes.length ? firsts.of(node, []) : node));
  firstEquivalents(graph, kinds).forEach((first, i) => first !== i && replace(nodes[i], nodes[first]));
}

/** Points a node's type and operands past any replacements, and says whether there were any. */
export function refresh(node: Node): boolean {
  const hasChanged = !!node.type?.replacement || node.args.some(({ replacement }) => replacement !== null);
  node.type &&= resolve(node.type);
  resolveArgs(node);
  return hasChanged;
}

/** Merges equal types, constants, strings and built-in variables. Decorations count, and names do not. */
export function mergeEqualGlobals(program: Program): void {
  const nodes = program.globals.filter(isMergeable);
  if (mergeInOrder(nodes, program.context.size)) mergeCycles(nodes.filter(({ replacement }) => replacement === null));
  program.globals = program.globals.filter(({ replacement }) => replacement === null);
  for (const node of program.globals)
    if (refresh(node) && isInterned(node.op, node.decorations)) program.context.intern(node);
  program.forwardPointers = new Set([...program.forwardPointers].map(resolve));
}
