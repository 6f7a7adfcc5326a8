// What the invocations of a workgroup do agree on, though WGSL cannot prove it.
//
// Those that load from one place together get one value, or else the shader has a data race. A Private variable agrees
// if all store the same to it. Nothing is concluded from a barrier itself: shaders in which some invocations return
// before one are common, and run.
import { Effect } from "../../../ir/facts/effects.js";
import { isVariableIn, Memory } from "../../../ir/facts/memory.js";
import { Varies, type Uniformity, type UniformityRules } from "../../../ir/facts/uniformity.js";
import { bodyOf, type Node } from "../../../ir/nodes.js";
import { eachNode } from "../../../ir/walk.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import { WgslOp } from "../../intrinsics.js";
import type { Translation } from "../../translation.js";
import { analyze, isAtomicCall, wgslRules } from "./analysis.js";

/** Through how many Private variables in a row a value is followed. Each costs an analysis. */
const MAX_ROUNDS = 3;

export function findAgreement(translation: Translation): Uniformity {
  const memory = new Memory(translation.program);
  const strict = wgslRules(translation);
  const writes = privateWrites(translation, memory);
  const rules: UniformityRules = {
    inputVaries: (input) => (input.op === Op.FunctionParameter ? strict.inputVaries(input) : writes.has(input)),
    resultVaries(node) {
      const writesToo = node.op === WgslOp.Call && (translation.effectsOf(node) & Effect.Writes) !== 0;
      const mayRace = writesToo || isAtomicCall(translation, node) || (node.op === Op.Load && memory.isVolatile(node));
      return mayRace ? Varies.Always : strict.resultVaries(node);
    },
  };
  for (let round = 0; ; round++) {
    const found = analyze(translation, rules);
    // The pointer of a store varies for as long as its variable is taken to, so only stores to a whole one can agree.
    const agrees = (node: Node): boolean =>
      node.op === Op.Store && node.arg(0).op === Op.Variable && !found.isDivergent(node) && !found.varies(node.arg(1));
    const agreed = [...writes].filter(([, nodes]) => nodes.every(agrees));
    if (agreed.length === 0 || round === MAX_ROUNDS) return found;
    for (const [variable] of agreed) writes.delete(variable);
  }
}

/** By Private variable, the nodes that may write it. */
export function privateWrites(translation: Translation, memory: Memory): Map<Node, Node[]> {
  const writes = new Map<Node, Node[]>();
  if (!translation.program.globals.some((it) => isVariableIn(it, StorageClass.Private))) return writes;
  for (const fn of translation.program.functions) {
    eachNode(bodyOf(fn).nodes, (node) => {
      if ((translation.effectsOf(node) & Effect.Writes) === 0) return;
      for (const arg of node.args) {
        const root = memory.rootOf(arg);
        if (isVariableIn(root, StorageClass.Private)) (writes.get(root) ?? writes.set(root, []).get(root)!).push(node);
      }
    });
  }
  return writes;
}
