// Imports and exports, within one program.
import { findDecoration, undecorate } from "../ir/attributes.js";
import { bodyOf, resolve, type Node, type Region } from "../ir/nodes.js";
import type { Pass } from "../ir/pass-manager.js";
import type { Link, Program } from "../ir/program.js";
import { removeDeadGlobals } from "../passes/cleanup/dead-globals.js";
import { Capability, Decoration, LinkageType, Op } from "../spec/generated/enums.js";
import { refresh } from "./equal-globals.js";
import type { LinkProblem } from "./error.js";
import { typeText } from "./type-text.js";

export interface ResolveOptions {
  /** Lets a pointer parameter of an import have another pointee than the export's. Calls get a bitcast. */
  allowPointerMismatch?: boolean;
  /** Where a function or variable comes from, for messages. */
  fileOf?: (node: Node) => string;
}

/** The names of the exports to keep, or a test of each. */
export type ExportFilter = readonly string[] | ((name: string) => boolean);

/** The client API provides these, and no module. */
export const isBuiltIn = (node: Node): boolean => findDecoration(node, Decoration.BuiltIn) !== undefined;

const signatureOf = (node: Node): Node => resolve(node.op === Op.Function ? node.args[0] : (node.type ?? node));

function differsInPointees(a: Node, b: Node): boolean {
  if (a.op !== Op.TypeFunction || b.op !== Op.TypeFunction || a.args.length !== b.args.length) return false;
  return a.args.every((it, i) => {
    const other = b.args[i];
    const arePointers = it.op === Op.TypePointer && other.op === Op.TypePointer;
    return it === other || (i > 0 && arePointers && it.literals[0] === other.literals[0]);
  });
}

/**
 * Leaves one function or variable for each linkage name: the export, or else the first `LinkOnceODR` or weak definition,
 * or else the first import. The others are replaced by it, unless their type differs.
 * @returns the duplicate exports and mismatched types. An import that nothing exports stays, and is no problem here.
 */
export function resolveImports(program: Program, options: ResolveOptions = {}): LinkProblem[] {
  const { fileOf = (): string => "the program" } = options;
  const problems: LinkProblem[] = [];
  const exports = program.exports();
  const yields = ({ type }: Link): boolean => type !== LinkageType.Export;
  const links = [...exports.filter((it) => !yields(it)), ...exports.filter(yields), ...program.imports()];
  const chosen = new Map<string, Link>();
  const recast = new Set<Node>();
  for (const link of links) {
    const { name, type, node } = link;
    const first = chosen.get(name);
    if (first === undefined) {
      chosen.set(name, link);
      continue;
    }
    if (type === LinkageType.Export) {
      const message = `"${name}" is exported by both ${fileOf(first.node)} and ${fileOf(node)}`;
      problems.push({ code: "link/duplicate-export", message });
      continue;
    }
    if (first.type === LinkageType.Import && isBuiltIn(node)) continue;
    const [own, other] = [signatureOf(node), signatureOf(first.node)];
    if (own !== other) {
      if (!options.allowPointerMismatch || !differsInPointees(own, other)) {
        const message = `"${name}" is ${typeText(own)} in ${fileOf(node)}, but ${typeText(other)} in ${fileOf(first.node)}`;
        problems.push({ code: "link/type-mismatch", message });
        continue;
      }
      recast.add(first.node);
    }
    node.replacement = first.node;
  }

  const stays = ({ replacement }: Node): boolean => replacement === null;
  const entries = new Set(program.entryPoints.map(({ fn }) => fn));
  program.globals = program.globals.filter(stays);
  program.functions = program.functions.filter(stays);
  program.modes = program.modes.filter(({ fn }) => stays(fn) || entries.has(fn));
  for (const entryPoint of program.entryPoints) entryPoint.interface = [...new Set(entryPoint.interface.map(resolve))];
  if (recast.size > 0) for (const fn of program.functions) castArguments(program, bodyOf(fn), recast);
  return problems;
}

function castArguments(program: Program, region: Region, callees: ReadonlySet<Node>): void {
  region.nodes = region.nodes.flatMap((node) => {
    for (const inner of node.control?.regions ?? []) castArguments(program, inner, callees);
    if (node.op !== Op.FunctionCall || !callees.has(resolve(node.args[0]))) return node;
    const casts: Node[] = [];
    signatureOf(resolve(node.args[0])).args.forEach((type, i) => {
      const actual = i > 0 && node.args[i] && resolve(node.args[i]).type;
      if (!actual || resolve(actual) === type) return;
      casts.push((node.args[i] = program.node(Op.Bitcast, type, [node.args[i]])));
      node.args[i].loc = node.loc;
    });
    return [...casts, node];
  });
}

/** Gives a function's nodes the merged types. */
export function retype(node: Node): void {
  refresh(node);
  // OpCopyLogical needs two different types.
  if (node.op === Op.CopyLogical && resolve(node.args[0].type ?? node) === node.type) node.op = Op.CopyObject;
  if (node.control === null) return;
  for (const { entry, nodes } of node.control.regions) {
    for (const param of entry.params) refresh(param);
    for (const inner of nodes) retype(inner);
  }
  for (const param of node.control.merge.params) refresh(param);
}

/**
 * Makes private the exports that `keep` does not choose, and removes whatever the others and the entry points do not reach.
 * A program with entry points and no linkage left loses the `Linkage` capability.
 * @param isLibraryVariable which unused variables go even if they are bindings, inputs or outputs. Default: those of a
 * program with no entry point.
 */
export function minimizeExports(keep: ExportFilter, isLibraryVariable?: (variable: Node) => boolean): Pass {
  const names = new Set(typeof keep === "function" ? [] : keep);
  const isKept = typeof keep === "function" ? keep : (name: string): boolean => names.has(name);
  return {
    name: "minimize-exports",
    run(program, analyses) {
      const { entryPoints, dialect } = program;
      const hidden = program.exports().filter(({ name }) => !isKept(name));
      for (const { node } of hidden) undecorate(node, Decoration.LinkageAttributes);
      const listed = new Set(entryPoints.flatMap((it) => it.interface));
      const isDisposable = (node: Node): boolean =>
        (findDecoration(node, Decoration.LinkageAttributes) !== undefined && !isBuiltIn(node)) ||
        (!listed.has(node) && (isLibraryVariable?.(node) ?? entryPoints.length === 0));
      const removed = removeDeadGlobals({ isDisposable }).run(program, analyses);

      const links = [...program.exports(), ...program.imports()];
      if (!links.some(({ type }) => type === LinkageType.LinkOnceODR))
        dialect.extensions.delete("SPV_KHR_linkonce_odr");
      if (links.length === 0 && entryPoints.length > 0) dialect.capabilities.delete(Capability.Linkage);
      return hidden.length + Number(removed);
    },
  };
}
