// Imports and exports, within one program.
import { findDecoration, undecorate } from "../ir/attributes.js";
import { asCopyLogical, asFunction, asFunctionCall, asTypeFunction } from "../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../ir/nodes.js";
import type { Pass } from "../ir/pass-manager.js";
import type { Link, Program } from "../ir/program.js";
import { pointeeOf, viewAs } from "../ir/types.js";
import { typeOf } from "../ir/values.js";
import { eachNode, rewriteNodes } from "../ir/walk.js";
import { removeDeadGlobals } from "../passes/cleanup/dead-globals.js";
import { Capability, Decoration, LinkageType, Op } from "../spec/generated/enums.js";
import { refresh } from "./equal-globals.js";
import type { LinkProblem } from "./error.js";
import { typeText } from "./places.js";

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

const signatureOf = (node: Node): Node =>
  node.op === Op.Function ? asFunction(node).functionType : resolve(node.type ?? node);

/** Whether two function types are the same but for what their pointer parameters point to. */
function differsInPointees(a: Node, b: Node): boolean {
  if (a.op !== Op.TypeFunction || b.op !== Op.TypeFunction || a.argCount !== b.argCount) return false;
  const [own, other] = [asTypeFunction(a), asTypeFunction(b)];
  const shapeOf = (type: Node): unknown => (pointeeOf(type) ? viewAs(type, "pointer").storageClass : type);
  const isAlike = (type: Node, i: number): boolean => shapeOf(type) === shapeOf(other.parameterTypes[i]);
  return own.returnType === other.returnType && own.parameterTypes.every(isAlike);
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
  if (recast.size > 0)
    for (const fn of program.functions) rewriteNodes(bodyOf(fn), (node) => castArguments(program, node, recast));
  return problems;
}

/** For a call of one of `callees`: a bitcast of each argument whose type is not its parameter's, and then the call. */
function castArguments(program: Program, node: Node, callees: ReadonlySet<Node>): Node[] | undefined {
  const call = node.op === Op.FunctionCall ? asFunctionCall(node) : undefined;
  if (!call || !callees.has(call.function)) return undefined;
  const { parameterTypes } = asTypeFunction(signatureOf(call.function));
  const values = call.arguments.map((value, i) => {
    if (i >= parameterTypes.length || typeOf(value) === parameterTypes[i]) return value;
    return Object.assign(program.node(Op.Bitcast, parameterTypes[i], [value]), { loc: node.loc });
  });
  node.args = [call.function, ...values];
  return [...values.filter((value, i) => value !== call.arguments[i]), node];
}

/** Gives a function's nodes the merged types. */
export function retype(fn: Node): void {
  eachNode([fn], (node) => {
    refresh(node);
    // OpCopyLogical needs two different types.
    if (node.op === Op.CopyLogical && typeOf(asCopyLogical(node).operand) === node.type) node.op = Op.CopyObject;
    if (node.control === null) return;
    for (const { entry } of node.control.regions) entry.params.forEach(refresh);
    node.control.merge.params.forEach(refresh);
  });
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
