// Removes what only describes a program: debug information, or all that is non-semantic.
//
//   before                                      after stripDebug
//   file = String "a.hlsl"; line = 7u32
//   DebugLine(file, line, ...)
//   sum = IAdd(a, b)  // named "sum"            v0 = IAdd(a, b)
//
// `StripPlan` decides which instructions, strings and constants go, as it does for `strip`. Nothing else is removed, used
// or not, and the nodes that stay keep their identity.
import { StripPlan, type ExtInstReader } from "../../analysis/strip-plan.js";
import { IdTable } from "../../binary/id-table.js";
import { withScratch } from "../../binary/scratch.js";
import type { Attribute } from "../../ir/attributes.js";
import { isInterned } from "../../ir/context.js";
import { extSetOf } from "../../ir/facts/debug-info.js";
import { ReachableGlobals } from "../../ir/facts/reachable-globals.js";
import { asExtInst } from "../../ir/generated/operands.js";
import { bodyOf, EMPTY, Loc, type Label, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { eachNode, rewriteNodes } from "../../ir/walk.js";
import { isExtInst } from "../../spec/classes.js";
import type { ExtSet } from "../../spec/ext-sets.js";
import { Decoration, Op } from "../../spec/generated/enums.js";

/**
 * Removes names, lines, sources and the DebugInfo sets, with the strings and constants that only those use. `DebugPrintf`
 * and the decorations that reflection reads stay.
 */
export const stripDebug: Pass = {
  name: "strip-debug",
  run(program) {
    let changes = 0;
    for (const texts of [program.sources, program.sourceExtensions, program.processes])
      changes += texts.splice(0).length;
    const forget = (node: Node): void => {
      if (node.name !== undefined || node.memberNames.length > 0 || node.loc !== null) changes++;
      node.name = undefined;
      node.memberNames = EMPTY;
      node.loc = null;
      for (const label of labelsOf(node)) {
        if (label.name !== undefined) changes++;
        label.name = undefined;
      }
    };
    return stripSets(program, (set) => set.isDebug, forget) + changes;
  },
};

const isForReflection = ({ kind }: Attribute): boolean =>
  kind === Decoration.UserSemantic || kind === Decoration.UserTypeGOOGLE || kind === Decoration.CounterBuffer;

/** Whether it takes an instruction that came with the GOOGLE extensions. */
const hasTextOrIds = ({ op }: Attribute): boolean =>
  op === Op.DecorateString || op === Op.MemberDecorateString || op === Op.DecorateId;

/**
 * Removes every `NonSemantic.*` instruction, `DebugPrintf` included, with the strings and constants that only those use, and
 * the decorations for HLSL reflection: `UserSemantic`, `UserTypeGOOGLE` and `CounterBuffer`. Names and `OpLine` stay.
 */
export const stripNonSemantic: Pass = {
  name: "strip-non-semantic",
  run(program) {
    let changes = 0;
    const kept: Attribute[] = [];
    const forget = (node: Node): void => {
      // The decorations of an interned type are part of its identity.
      if (node.decorations.some(isForReflection) && !isInterned(node.op, node.decorations)) {
        node.decorations = node.decorations.filter((it) => !isForReflection(it));
        changes++;
      }
      for (const decoration of node.decorations) kept.push(decoration);
    };
    const removed = stripSets(program, (set) => set.isNonSemantic, forget);
    const unneeded = kept.some(isForReflection) ? [] : ["SPV_GOOGLE_user_type"];
    if (!kept.some(hasTextOrIds)) unneeded.push("SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_decorate_string");
    return removed + changes + unneeded.filter((name) => program.dialect.extensions.delete(name)).length;
  },
};

const labelsOf = ({ control }: Node): readonly Label[] =>
  control === null ? EMPTY : [...control.regions.map(({ entry }) => entry), control.merge];

const NODE_READER: ExtInstReader<Node> = {
  resultOf: (node) => node.index,
  setOf: (node) => asExtInst(node).set.index,
  eachOperand: (node, visit) => asExtInst(node).operands.forEach(({ index, op }) => visit(index, op)),
};

/** Removes some extended sets, and lets `forget` take what else it wants from each node. Counts what went. */
function stripSets(program: Program, removes: (set: ExtSet) => boolean, forget: (node: Node) => void): number {
  return withScratch((scratch) => {
    const reach = new ReachableGlobals(program, scratch);
    const nodes = allNodes(program, reach);
    const { size } = program.context;
    const plan = new StripPlan(scratch.object(IdTable).reset(size, size), removes);
    for (const node of nodes) {
      if (node.op === Op.ExtInstImport) plan.addSet(node.index, extSetOf(node));
      else if (node.op === Op.String) plan.addString(node.index);
    }
    const locs = new Set(nodes.flatMap(({ loc }) => loc ?? []));
    const markers = [...locs].flatMap(({ debugLine, scope }) => [debugLine ?? [], scope ?? []].flat());
    plan.addExtInsts([...nodes.filter(({ op }) => isExtInst(op)), ...markers], NODE_READER);
    for (const node of nodes) if (node.decorations.length > 0) plan.addUse(node.index);

    let changes = 0;
    const stays = (node: Node): boolean => !plan.isGone(node.index);
    const keptLocs = new Map([...locs].map((loc) => [loc, keptPartOf(loc, stays)]));
    for (const node of nodes) {
      const loc = node.loc && keptLocs.get(node.loc)!;
      if (loc !== node.loc) changes++;
      node.loc = loc;
      forget(node);
    }
    for (const fn of program.functions)
      changes += rewriteNodes(bodyOf(fn), (node) => (stays(node) ? undefined : EMPTY));

    // A spare string or constant stays if the rest of the program reaches it.
    const count = program.globals.length + program.graphs.length;
    program.graphs = program.graphs.filter(stays);
    addRoots(reach, program, program.globals.filter(stays));
    program.globals = program.globals.filter((node) => reach.has(node));
    const { extensions } = program.dialect;
    for (const name of extensions) if (plan.dropsExtension(name) && extensions.delete(name)) changes++;
    return changes + count - program.globals.length - program.graphs.length;
  });
}

function addRoots(reach: ReachableGlobals, program: Program, globals: readonly Node[]): void {
  reach.clear();
  reach.addHeader();
  for (const node of [...globals, ...program.functions]) reach.add(node);
}

/** Params too, and the globals that are referred to but not listed. */
function allNodes(program: Program, reach: ReachableGlobals): Node[] {
  addRoots(reach, program, program.globals);
  const nodes = new Set<Node>();
  const add = (node: Node): void => {
    nodes.add(node);
    for (const { params } of labelsOf(node)) for (const param of params) nodes.add(param);
  };
  reach.found.forEach(add);
  eachNode(program.functions, add);
  return [...nodes];
}

function keptPartOf(loc: Loc, stays: (marker: Node) => boolean): Loc | null {
  const [debugLine, scope] = [loc.debugLine, loc.scope].map((marker) => (marker && stays(marker) ? marker : null));
  if (debugLine === loc.debugLine && scope === loc.scope) return loc;
  return (loc.line ?? debugLine ?? scope) ? new Loc(loc.line, debugLine, scope) : null;
}
