// NonSemantic.Graph.DebugInfo, which names the graphs, operations and tensors of SPV_ARM_graph.
import { GraphDebugInfo, Op } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { checkRole, commonRoles, opRole, role } from "../../notation/operand-definitions.js";
import { FIRST_ARG, Pattern, rule, type Topic } from "../../notation/rule.js";

/** Which instruction of the set it is, or -1. */
function kindOf(inst: Inst): GraphDebugInfo {
  return inst.cx.setOf(inst)?.alias === "GraphDebugInfo" ? inst.word(1) : (-1 as number);
}

/** For the row of each instruction that is in a graph, the row of that graph. */
function graphsOf(cx: Context): Map<number, number> {
  const graphs = new Map<number, number>();
  let graph: Inst | undefined;
  for (const inst of cx.insts()) {
    if (inst.op === Op.GraphARM) graph = inst;
    if (graph) graphs.set(inst.row, graph.row);
    if (inst.op === Op.GraphEndARM) graph = undefined;
  }
  return graphs;
}

const isTensor = (type: Type): boolean => type.op === Op.TypeTensorARM;

const holdsTensors = (type: Type): boolean =>
  type.isArray ? isTensor(type.element) : type.op === Op.TypeStruct && type.members.every(isTensor);

export const graphDebugInfoRules: Topic = () => {
  const { string, uint } = commonRoles();
  const voidType = new Pattern("TypeVoid");
  const graph = opRole("an OpGraphARM", Op.GraphARM);
  const debugGraph = role("a DebugGraph", (def) => kindOf(def) === GraphDebugInfo.DebugGraph);
  const tensor = role("a tensor, as no index is given", (def) => isTensor(def.type));
  const tensors = role("an array or a struct of tensors, as an index is given", (def) => holdsTensors(def.type));
  const inGraph = role(
    "in the graph that is named",
    (def, user) => user.cx.memo(graphsOf).get(def.row) === user.def(FIRST_ARG).rowOf(FIRST_ARG),
  );
  return [
    rule("debug-info/graph", [Op.ExtInst, Op.ExtInstWithForwardRefsKHR], (inst, cx) => {
      const kind = kindOf(inst);
      if (
        kind < 0 ||
        !voidType.check(inst, -1) ||
        kind < GraphDebugInfo.DebugGraph ||
        kind > GraphDebugInfo.DebugTensor
      )
        return;
      const count = inst.count - FIRST_ARG;
      const required = kind === GraphDebugInfo.DebugOperation ? 3 : 2;
      if (count < required) return cx.report(inst, `this instruction needs ${required} operands, but has ${count}`);
      checkRole(inst, FIRST_ARG + 1, string);
      if (kind === GraphDebugInfo.DebugGraph) checkRole(inst, FIRST_ARG, graph);
      else if (kind === GraphDebugInfo.DebugTensor) {
        if (checkRole(inst, FIRST_ARG, count > 2 ? tensors : tensor) && count > 2) checkRole(inst, FIRST_ARG + 2, uint);
      } else if (checkRole(inst, FIRST_ARG, debugGraph)) {
        for (let i = FIRST_ARG + 2; i < inst.count; i++) if (!checkRole(inst, i, inGraph)) return;
      }
    }),
  ];
};
