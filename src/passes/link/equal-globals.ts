// Makes one node of globals that are equal in structure. Interning cannot: structs have an identity, and form cycles.
import { findDecoration, sameLiterals, type Attribute } from "../../ir/attributes.js";
import { isInterned, mix } from "../../ir/context.js";
import { resolve, type Node } from "../../ir/nodes.js";
import type { Program } from "../../ir/program.js";
import { isConstant, isType } from "../../spec/classes.js";
import { Decoration, Op, StorageClass } from "../../spec/generated/enums.js";

function isMergeable(node: Node): boolean {
  const { op, args, literals } = node;
  if (op !== Op.Variable)
    return (
      isType(op) || isConstant(op) || op === Op.Undef || op === Op.String || op === Op.SamplerImageAddressingModeNV
    );
  // An entry point may have only one variable for each built-in.
  const isInterface = literals[0] === StorageClass.Input || literals[0] === StorageClass.Output;
  return isInterface && args.length === 0 && findDecoration(node, Decoration.BuiltIn) !== undefined;
}

function mixAll(hash: number, words: readonly number[]): number {
  for (let i = 0; i < words.length; i++) hash = mix(hash, words[i]);
  return hash;
}

/**
 * By index, hashes that agree for equal nodes, however their cycles are unrolled. Only pointers refer ahead, so a first
 * round stops at them, and a second gives each the first hash of its pointee.
 */
function hashAll(nodes: readonly Node[], size: number): Int32Array {
  const hashes = new Int32Array(size);
  const pointers = nodes.filter(({ op }) => op === Op.TypePointer);
  const others = nodes.filter(({ op }) => op !== Op.TypePointer);
  function hashOf({ op, type, args, literals, decorations }: Node): number {
    let hash = mixAll(mix(op, type === null ? 0 : hashes[type.index]), literals);
    for (const arg of args) hash = mix(hash, hashes[arg.index]);
    for (const it of decorations) hash = (hash + mixAll(mix(it.kind << 16, it.member), it.literals)) | 0;
    return hash;
  }
  for (const node of others) hashes[node.index] = hashOf(node);
  pointers.map(hashOf).forEach((hash, i) => (hashes[pointers[i].index] = hash));
  for (const node of others) hashes[node.index] = hashOf(node);
  return hashes;
}

const byPlace = (a: Attribute, b: Attribute): number => a.member - b.member || a.kind - b.kind;

/** Whether two nodes are alike in all but their operands, which it adds to `pairs`. */
function isAlike(a: Node, b: Node, pairs: Node[]): boolean {
  if (a.op !== b.op || a.args.length !== b.args.length || a.decorations.length !== b.decorations.length) return false;
  if (!sameLiterals(a.literals, b.literals) || !isMergeable(a)) return false;
  if (a.type !== null && b.type !== null) pairs.push(a.type, b.type);
  a.args.forEach((arg, i) => pairs.push(arg, b.args[i]));
  if (a.decorations.length === 0) return true;
  const others = [...b.decorations].sort(byPlace);
  return [...a.decorations].sort(byPlace).every((it, i) => {
    const other = others[i];
    if (byPlace(it, other) !== 0 || it.args.length !== other.args.length) return false;
    it.args.forEach((arg, j) => pairs.push(arg, other.args[j]));
    return sameLiterals(it.literals, other.literals);
  });
}

/** Replaces `node` and its parts by `known` and its parts, if equal. Pairs are assumed equal until one is not. */
function unify(known: Node, node: Node): boolean {
  const pairs = [known, node];
  const replaced: Node[] = [];
  // `resolve` would shorten chains, which could not be undone.
  const last = (it: Node): Node => {
    while (it.replacement !== null) it = it.replacement;
    return it;
  };
  for (let i = 0; i < pairs.length; i += 2) {
    let a = last(pairs[i]);
    let b = last(pairs[i + 1]);
    if (a === b) continue;
    if (!isAlike(a, b, pairs)) {
      for (const it of replaced) it.replacement = null;
      return false;
    }
    if (b.index < a.index) [a, b] = [b, a];
    b.replacement = a;
    replaced.push(b);
  }
  for (const it of replaced) {
    const kept = resolve(it);
    kept.name ??= it.name;
    if (kept.memberNames.length === 0) kept.memberNames = it.memberNames;
  }
  return true;
}

/** Points a node's type and operands past any replacements, and says whether there were any. */
export function refresh(node: Node): boolean {
  const { type, args } = node;
  let hasChanged = type !== null && type.replacement !== null;
  if (hasChanged) node.type = resolve(type!);
  for (let i = 0; i < args.length; i++) {
    if (args[i].replacement === null) continue;
    args[i] = resolve(args[i]);
    hasChanged = true;
  }
  return hasChanged;
}

/** Merges equal types, constants, strings and built-in variables. Decorations count, and names do not. */
export function mergeEqualGlobals(program: Program): void {
  const nodes = program.globals.filter(isMergeable);
  const hashes = hashAll(nodes, program.context.size);
  const buckets = new Map<number, Node[]>();
  for (const node of nodes) {
    if (node.replacement !== null) continue;
    // Small enough for V8 not to box it.
    const key = hashes[node.index] >> 2;
    const bucket = buckets.get(key);
    if (bucket === undefined) buckets.set(key, [node]);
    else if (!bucket.some((known) => unify(known, node))) bucket.push(node);
  }
  program.globals = program.globals.filter(({ replacement }) => replacement === null);
  for (const node of program.globals)
    if (refresh(node) && isInterned(node.op, node.decorations)) program.context.intern(node);
  program.forwardPointers = new Set([...program.forwardPointers].map(resolve));
}
