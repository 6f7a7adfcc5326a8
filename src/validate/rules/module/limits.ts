// The universal limits on structs, switches and variables.
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { moduleRule, rule, type Rule, type Topic } from "../../notation/rule.js";

function checkMost(inst: Inst, count: number, what: string, limit: number): void {
  if (count > limit) inst.cx.report(inst, `there are ${count} ${what}, and the limit is ${limit}`);
}

/** Only structs directly within structs count: an array between two starts the count again. */
function checkStructDepth(cx: Context): void {
  const limit = cx.limit("maxStructDepth");
  if (cx.types.length <= limit) return;
  const depths = new Map<Type, number>();
  for (const type of cx.types) {
    if (type.op !== Op.TypeStruct) continue;
    const depth = 1 + type.members.reduce((most, member) => Math.max(most, depths.get(member) ?? 0), 0);
    if (depth > limit) return checkMost(type.inst, depth, "levels of nested structs", limit);
    depths.set(type, depth);
  }
}

const variableLimit = (scope: string, name: "maxLocalVariables" | "maxGlobalVariables"): Rule =>
  moduleRule(`limit/${scope}-variables`, (cx) => {
    const limit = cx.limit(name);
    if (cx.insts.length <= limit) return;
    const isLocal = (inst: Inst): boolean => inst.word(0) === StorageClass.Function;
    const variables = cx.insts.filter((it) => it.op === Op.Variable && isLocal(it) === (scope === "local"));
    checkMost(variables[limit], variables.length, `${scope} variables`, limit);
  });

export const limitRules: Topic = () => [
  rule("limit/struct-members", [Op.TypeStruct], (inst, cx) =>
    checkMost(inst, inst.count, "members in this struct", cx.limit("maxStructMembers")),
  ),
  rule("limit/switch-branches", [Op.Switch], (inst, cx) => {
    let cases = 0;
    for (let i = 2; i < inst.count; i++) if (inst.kind(i) === OperandKind.IdRef) cases++;
    checkMost(inst, cases, "cases in this switch", cx.limit("maxSwitchBranches"));
  }),
  moduleRule("limit/struct-depth", checkStructDepth),
  variableLimit("local", "maxLocalVariables"),
  variableLimit("global", "maxGlobalVariables"),
];
