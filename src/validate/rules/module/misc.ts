// Names and lines, undefined values, helper invocations, interlocks, clocks, hints and the universal limits.
import { ExecutionModel, Op, Scope, StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { opName } from "../../../spec/names.js";
import { checkNotStorageOnly, checkUnreached, onlyInStages } from "../../checks/requirements.js";
import { checkScope } from "../../checks/scopes.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import { logicalTypes, type Type } from "../../model/types.js";
import { moduleRule, rule, signature, type Rule, type Topic } from "../../notation/rule.js";
import { entryFunctionOf, INTERLOCK_MODES } from "./execution-modes.js";

const lacksInterlockMode = ({ fn, model }: EntryPoint): boolean =>
  model === ExecutionModel.Fragment && !INTERLOCK_MODES.some((mode) => entryFunctionOf(fn!.def)!.modes.has(mode));

/** The offsets at which an `OpSourceContinued` may stand. */
const sourceEnds = (cx: Context): Set<number> =>
  new Set(cx.instsWith(Op.Source, Op.SourceContinued).map((it) => it.first + it.count));

function checkClockScope(inst: Inst, cx: Context): void {
  if (!checkScope(inst, cx, 0)) return;
  const scope: Scope | undefined = inst.def(0).intValue;
  if (scope === undefined || scope === Scope.Subgroup || scope === Scope.Device) return;
  if (cx.isVulkan) cx.report(inst, "a clock's scope must be Subgroup or Device", { vuid: "OpReadClockKHR-04652" });
  else if (cx.isOpenCL && scope !== Scope.Workgroup)
    cx.report(inst, "a clock's scope must be Subgroup, Workgroup or Device");
}

export const miscRules: Topic = () => {
  const onlyInFragment = onlyInStages([ExecutionModel.Fragment]);
  const interlocks = [Op.BeginInvocationInterlockEXT, Op.EndInvocationInterlockEXT];
  return [
    rule("debug/member-name", [Op.MemberName], (inst, cx) => {
      const { op, count } = inst.def(0);
      if (op !== Op.TypeStruct)
        cx.report(inst, `only a struct has members to name, but ${inst.def(0)} is an ${opName(op)}`);
      else if (inst.word(1) >= count)
        cx.report(inst, `${inst.typeAt(0)} has no member ${inst.word(1)}: it has ${count}`);
    }),
    rule("debug/line", [Op.Line], (inst, cx) => {
      const file = inst.def(0);
      if (file.op !== Op.String)
        cx.report(inst, `a line's file must be an OpString, but ${file} is an ${opName(file.op)}`);
    }),
    rule("debug/source-continued", [Op.SourceContinued], (inst, cx) => {
      if (!cx.memo(sourceEnds).has(inst.at))
        cx.report(inst, "OpSourceContinued has no source just before it to continue");
    }),
    rule("misc/undefined-value", [Op.Undef, Op.PoisonKHR], (inst, cx) => {
      if (inst.type.op === Op.TypeVoid) cx.report(inst, `${opName(inst.op)} cannot make a value of type void`);
      else if (!inst.type.isPointer) checkNotStorageOnly(inst, inst.type);
    }),
    rule("misc/stage", [...interlocks, Op.DemoteToHelperInvocation, Op.IsHelperInvocationEXT], onlyInFragment),
    rule("misc/interlock", interlocks, (inst) => checkUnreached(inst, lacksInterlockMode, "needs an interlock mode")),
    signature("misc/helper", [Op.IsHelperInvocationEXT], "bool"),
    signature("misc/clock", [Op.ReadClockKHR], "uint64 | uint32x2", [], checkClockScope),
    signature("misc/assume", [Op.AssumeTrueKHR], "_", ["bool"]),
    signature("misc/expect", [Op.ExpectKHR], "bool* | int*", ["R", "R"]),
    rule("misc/abort", [Op.AbortKHR], (inst, cx) => {
      const logical = cx.memo(logicalTypes);
      const [expected, actual] = [inst.typeAt(0), inst.typeOf(1)];
      if ((logical.get(expected) ?? expected) !== (logical.get(actual) ?? actual))
        cx.report(inst, `the message must have the same parts as ${expected}, but ${inst.def(1)} is ${actual}`);
    }),
  ];
};

// The universal limits on structs, switches and variables.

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
    if (cx.rows.end <= limit || cx.countOf(Op.Variable) <= limit) return;
    const isLocal = (inst: Inst): boolean => inst.word(0) === StorageClass.Function;
    const variables = cx.instsWith(Op.Variable).filter((it) => isLocal(it) === (scope === "local"));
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
