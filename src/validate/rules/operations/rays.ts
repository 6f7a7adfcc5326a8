// Ray tracing, ray queries and hit objects.
import { Capability, ExecutionModel, Op, RayFlags } from "../../../spec/generated/enums.js";
import { opcodeTable } from "../../../spec/table.js";
import { checkCapability, checkUnreached, onlyInStages, reconverges } from "../../checks/requirements.js";
import { checkRole, opRole } from "../../notation/operand-definitions.js";
import { Pattern, rule, signature, valueIn, type Check, type Rule, type Topic } from "../../notation/rule.js";
import { operandName } from "../../reporting/messages.js";

const SCENE = "TypeAccelerationStructureKHR";
const QUERY = "ptr ->TypeRayQueryKHR";
const PAYLOAD = "ptr:RayPayloadKHR/IncomingRayPayloadKHR";
const RAY = ["float32x3", "float32", "float32x3", "float32"];

const opsOf = (names: string, prefix = "", suffix = ""): Op[] =>
  names.split(/\s+/).map((name) => valueIn(opcodeTable(), prefix + name + suffix));

/** A signature in which a pointer into given storage classes must be a whole variable. */
function types(code: string, ops: readonly Op[], result: string, operands: readonly string[], then?: Check): Rule {
  const variable = opRole("an OpVariable", Op.Variable);
  const at = operands.findIndex((it) => it.startsWith("ptr:"));
  return signature(code, ops, result, operands, (inst, cx) => {
    if (at < 0 || checkRole(inst, at, variable)) then?.(inst, cx);
  });
}

/** A check that the result is a matrix or an array of so many parts. */
function parts(count: number, text: string): Check {
  const pattern = new Pattern(text);
  return (inst, cx) => {
    const { type } = inst;
    if (type.count !== count || !pattern.matches(type.element, inst))
      cx.report(
        inst,
        `${operandName(inst, -1)} must have ${count} parts, each ${pattern.describe(inst)}, but it is ${type}`,
      );
  };
}

/** A check of the ray flags in an operand. */
const flagsAt =
  (index: number): Check =>
  (inst) => {
    const flags = inst.def(index).intValue ?? 0;
    if (flags & RayFlags.ForceOpacityMicromap2StateEXT)
      checkCapability(inst, Capability.RayTracingOpacityMicromapEXT, "the ray flag ForceOpacityMicromap2State");
  };

/** The Hint and Bits of a reordering come last, and together. */
const hintAt =
  (index: number): Check =>
  (inst, cx) => {
    if (inst.count === index + 1) cx.report(inst, `${operandName(inst, index)} is given, so Bits must be too`);
  };

const stages = (ops: readonly Op[], ...models: ExecutionModel[]): Rule => rule("ray/stage", ops, onlyInStages(models));

const TRACERS = [ExecutionModel.RayGenerationKHR, ExecutionModel.ClosestHitKHR, ExecutionModel.MissKHR];

function tracing(): Rule[] {
  const code = "ray/operand-type";
  return [
    types(
      code,
      [Op.TraceRayKHR],
      "_",
      [SCENE, "int32", "int32", "int32", "int32", "int32", ...RAY, PAYLOAD],
      flagsAt(1),
    ),
    types(code, [Op.ReportIntersectionKHR], "bool", ["float32", "uint32"]),
    types(code, [Op.ExecuteCallableKHR], "_", ["uint32", "ptr:CallableDataKHR/IncomingCallableDataKHR"]),
    stages([Op.TraceRayKHR], ...TRACERS),
    stages([Op.ReportIntersectionKHR], ExecutionModel.IntersectionKHR),
    stages([Op.ExecuteCallableKHR], ...TRACERS, ExecutionModel.CallableKHR),
  ];
}

function queries(): Rule[] {
  const place = opRole(
    "a variable, a parameter or an access chain",
    Op.Variable,
    Op.FunctionParameter,
    Op.AccessChain,
    Op.InBoundsAccessChain,
  );
  const query = (names: string, result: string, operands: string[] = [], then?: Check): Rule =>
    types("ray/query", opsOf(names, "RayQuery"), result, [QUERY, ...operands], (inst, cx) => {
      if (checkRole(inst, 0, place)) then?.(inst, cx);
    });
  const hit = (names: string, result: string, then?: Check): Rule =>
    query(names.replace(/\w+/g, "GetIntersection$&"), result, ["int32 const"], then);
  return [
    query("InitializeKHR", "_", [SCENE, "int32", "int32", ...RAY], flagsAt(2)),
    query("TerminateKHR ConfirmIntersectionKHR", "_"),
    query("GenerateIntersectionKHR", "_", ["float32"]),
    query("ProceedKHR GetIntersectionCandidateAABBOpaqueKHR", "bool"),
    query("GetRayTMinKHR", "float32"),
    query("GetRayFlagsKHR", "int32"),
    query("GetWorldRayDirectionKHR GetWorldRayOriginKHR", "float32x3"),
    query("GetIntersectionFrontFaceKHR IsSphereHitNV IsLSSHitNV", "bool", ["int32 const"]),
    hit("TKHR SphereRadiusNV LSSHitValueNV", "float32"),
    hit(
      `TypeKHR InstanceCustomIndexKHR InstanceIdKHR InstanceShaderBindingTableRecordOffsetKHR GeometryIndexKHR
       PrimitiveIndexKHR ClusterIdNV`,
      "int32",
    ),
    hit("ObjectRayDirectionKHR ObjectRayOriginKHR SpherePositionNV", "float32x3"),
    hit("BarycentricsKHR", "float32x2"),
    hit("ObjectToWorldKHR WorldToObjectKHR", "floatM", parts(4, "float32x3")),
    hit("TriangleVertexPositionsKHR", "TypeArray", parts(3, "float32x3")),
    hit("LSSPositionsNV", "TypeArray", parts(2, "floatx3")),
    hit("LSSRadiiNV", "TypeArray", parts(2, "float")),
  ];
}

function hitObjects(vendor: "NV" | "EXT"): Rule[] {
  const code = "ray/hit-object";
  const object = `ptr ->TypeHitObject${vendor}`;
  const attributes = `ptr:HitObjectAttribute${vendor}`;
  const trace = [SCENE, "int32", "uint32", "uint32", "uint32", "uint32", ...RAY];
  const hint = ["int32", "int32"];
  const rules: Rule[] = [];
  const add = (ops: Op[], models: ExecutionModel[], result: string, operands: string[], then?: Check): void => {
    rules.push(types(code, ops, result, operands, then), stages(ops, ...models));
  };
  const on = (names: string, result: string, operands: string[] = [], then?: Check): void =>
    add(opsOf(names, "HitObject", vendor), TRACERS, result, [object, ...operands], then);
  const reorder = (name: string, operands: string[]): void =>
    add(
      opsOf(name, "", vendor),
      [ExecutionModel.RayGenerationKHR],
      "_",
      [...operands, ...hint],
      hintAt(operands.length),
    );

  on("IsMiss IsHit IsEmpty", "bool");
  on("GetShaderRecordBufferHandle", "int32x2");
  on("GetHitKind GetPrimitiveIndex GetGeometryIndex GetInstanceId GetInstanceCustomIndex", "int32");
  on("GetShaderBindingTableRecordIndex", "int32");
  on("GetCurrentTime GetRayTMax GetRayTMin", "float32");
  on("GetObjectToWorld GetWorldToObject", "floatM", [], parts(4, "float32x3"));
  on("GetObjectRayOrigin GetObjectRayDirection GetWorldRayOrigin GetWorldRayDirection", "float32x3");
  on("GetAttributes", "_", [attributes]);
  on("RecordEmpty", "_");
  on("TraceRay", "_", [...trace, PAYLOAD]);
  on("TraceRayMotion", "_", [...trace, "float32", PAYLOAD]);
  reorder("ReorderThreadWithHint", []);
  reorder("ReorderThreadWithHitObject", [object]);
  if (vendor === "NV") {
    const record = [SCENE, "int32", "int32", "int32", "uint32", "uint32"];
    const anyAttributes = `${attributes}/HitObjectAttributeEXT`;
    on("ExecuteShader", "_", ["ptr:RayPayloadKHR"]);
    on("RecordMiss", "_", ["uint32", ...RAY]);
    on("RecordHitWithIndex", "_", [...record, ...RAY, anyAttributes]);
    on("RecordHit", "_", [...record, "uint32", ...RAY, anyAttributes]);
    on("GetClusterId", "int32");
    on("GetSpherePosition", "float32x3");
    on("GetSphereRadius", "float32");
    on("GetLSSPositions", "TypeArray", [], parts(2, "floatx3"));
    on("GetLSSRadii", "TypeArray", [], parts(2, "float"));
    on("IsSphereHit IsLSSHit", "bool");
    return rules;
  }
  on("ExecuteShader", "_", [PAYLOAD]);
  on("RecordMiss RecordMissMotion", "_", ["int32", "uint32", ...RAY, "float32"]);
  on("RecordFromQuery", "_", [QUERY, "int32", attributes, "uint32"], (inst) =>
    checkCapability(inst, Capability.RayQueryKHR),
  );
  on("GetRayFlags", "int32");
  on("GetIntersectionTriangleVertexPositions", "TypeArray", [], parts(3, "float32x3"));
  on("SetShaderBindingTableRecordIndex", "_", ["int32"]);
  reorder("HitObjectReorderExecuteShader", [object, PAYLOAD]);
  reorder("HitObjectTraceReorderExecute", [object, ...trace, PAYLOAD]);
  reorder("HitObjectTraceMotionReorderExecute", [object, ...trace, "float32", PAYLOAD]);
  return rules;
}

/** These may change which invocations run together. */
function repacking(): Rule {
  const ops = opsOf(`TraceRayKHR TraceRayMotionNV ReportIntersectionKHR ExecuteCallableKHR ReorderThreadWithHintNV
    ReorderThreadWithHitObjectNV ReorderThreadWithHintEXT ReorderThreadWithHitObjectEXT HitObjectTraceRayEXT
    HitObjectTraceRayMotionEXT HitObjectReorderExecuteShaderEXT HitObjectTraceReorderExecuteEXT
    HitObjectTraceMotionReorderExecuteEXT`);
  const why = "may regroup invocations, so it cannot go with MaximallyReconvergesKHR";
  return rule(
    "ray/reconvergence",
    ops,
    (inst, cx) => cx.isVulkan && checkUnreached(inst, reconverges, why, "MaximallyReconvergesKHR-09565"),
  );
}

export const rayRules: Topic = () => [
  ...tracing(),
  ...queries(),
  ...hitObjects("NV"),
  ...hitObjects("EXT"),
  repacking(),
];
