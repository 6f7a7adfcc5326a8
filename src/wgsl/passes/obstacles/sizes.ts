// Refuses types, constructors, functions and switches that are larger than every browser must take.
import { wordsPerLiteral } from "../../../ir/constants.js";
import { errorAt } from "../../../ir/describe.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { conditionOf } from "../../../ir/facts/jumps.js";
import { bodyOf, IrOp, type Node } from "../../../ir/nodes.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode } from "../../../ir/walk.js";
import { WGSL_LIMITS } from "../../../limits.js";
import { Op } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import type { Lack } from "./features.js";

const { structMembers, typeDepth, parameters, caseSelectors, constructorElements } = WGSL_LIMITS;

const MAX_COMPONENTS = 0xffff;

const MEMBERS: Lack = [`a struct in WGSL has at most ${structMembers} members`, "use arrays, or nest structs"];
const DEPTH: Lack = [`types in WGSL nest at most ${typeDepth} deep`, "flatten the type"];
const PARAMETERS: Lack = [`a function in WGSL has at most ${parameters} parameters`, "pass a struct"];
const CASES: Lack = [`a switch in WGSL has at most ${caseSelectors} cases`, "split it, or use a table"];
const ELEMENTS: Lack = [`WGSL builds an array of at most ${constructorElements} elements`, "put the table in a buffer"];

export function refuseSizes(translation: Translation): void {
  const { program, survey, origins } = translation;
  const lacks = findLargeGlobals(translation);
  // A long list of cases or elements takes a long module.
  const mayHaveLongList =
    (survey.has(IrOp.Switch) || survey.has(Op.CompositeConstruct)) &&
    origins.modules.some(({ length }) => length > 2 * caseSelectors);
  if (lacks === undefined && !mayHaveLongList) return;

  const check = (node: Node): void => {
    if (node.op === IrOp.Switch && selectorCount(node) > caseSelectors) translation.refuse(node, ...CASES);
    if (node.op === Op.CompositeConstruct && node.argCount > constructorElements) translation.refuse(node, ...ELEMENTS);
    if (lacks === undefined || onlyDescribes(node)) return;
    const culprit = node.args.find((arg) => lacks.has(arg));
    const lack = lacks.get(culprit ?? node.type);
    if (lack) translation.refuse(culprit ?? node, ...lack);
  };
  for (const fn of program.functions) {
    if (bodyOf(fn).entry.params.length > parameters) translation.refuse(fn, ...PARAMETERS);
    eachNode(bodyOf(fn).nodes, check);
  }
}

function selectorCount(node: Node): number {
  const words = wordsPerLiteral(typeOf(conditionOf(node)));
  return node.control!.regions.reduce((sum, { cases }) => sum + (cases?.length ?? 0) / words, 1);
}

/**
 * The globals that are too large or are made of one that is; nothing if there is none. A global stands after its parts,
 * so this needs no recursion. Every module comes here, so it reads args by their place.
 */
function findLargeGlobals({ program, scratch }: Translation): Map<Node | null, Lack> | undefined {
  const depths = scratch.table(program.context.size);
  let lacks: Map<Node | null, Lack> | undefined;
  for (const global of program.globals) {
    const { op, argCount } = global;
    let lack: Lack | undefined;
    if (op === Op.TypeVector || op === Op.TypeMatrix || (op >= Op.TypeArray && op <= Op.TypeStruct)) {
      // No valid module has this, and later passes make a value for each component.
      if (op < Op.TypeArray && global.literals[0] > MAX_COMPONENTS)
        throw errorAt(global, "wgsl/invalid-input", `a vector or matrix cannot have ${global.literals[0]} parts`);
      let depth = 0;
      for (let i = 0; i < argCount; i++) depth = Math.max(depth, depths[global.arg(i).index]);
      depths[global.index] = depth + 1;
      lack = depth >= typeDepth ? DEPTH : argCount > structMembers ? MEMBERS : undefined;
    } else if (argCount > parameters) {
      if (op === Op.TypeFunction && argCount > parameters + 1) lack = PARAMETERS;
      else if (argCount > constructorElements) lack = ELEMENTS;
    }
    if (lacks !== undefined)
      lack ??= lacks.get(global.type) ?? lacks.get(global.args.find((it) => lacks!.has(it)) ?? null);
    if (lack) (lacks ??= new Map()).set(global, lack);
  }
  return lacks;
}
