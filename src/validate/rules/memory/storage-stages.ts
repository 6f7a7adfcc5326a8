// Which shader stages may use each storage class.
import { hasLocalSize } from "../../../spec/classes.js";
import { ExecutionModel, Op, StorageClass } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import type { Barred } from "../../checks/stages.js";
import type { Context } from "../../model/context.js";
import { moduleRule, type Topic } from "../../notation/rule.js";
import { className } from "../../reporting/wording.js";

interface ClassSpec {
  readonly storageClass: StorageClass;
  readonly isBarred: Barred;
  readonly vuid: string | undefined;
}

function limits(): ClassSpec[] {
  const generation = ExecutionModel.RayGenerationKHR;
  const intersection = ExecutionModel.IntersectionKHR;
  const callable = ExecutionModel.CallableKHR;
  const hit = [ExecutionModel.AnyHitKHR, ExecutionModel.ClosestHitKHR];
  const tracing = [generation, ExecutionModel.ClosestHitKHR, ExecutionModel.MissKHR];
  const rays = [generation, intersection, ...hit, ExecutionModel.MissKHR, callable];
  const mesh = [ExecutionModel.TaskEXT, ExecutionModel.MeshEXT];

  const limit = (storageClass: StorageClass, isBarred: Barred, vuid?: string): ClassSpec => ({
    storageClass,
    isBarred,
    vuid,
  });
  const only = (storageClass: StorageClass, models: ExecutionModel[], vuid?: string): ClassSpec =>
    limit(storageClass, ({ model }) => !models.includes(model), vuid);
  return [
    limit(
      StorageClass.Output,
      ({ model }, cx) => cx.isVulkan && (model === ExecutionModel.GLCompute || rays.includes(model)),
      "None-04644",
    ),
    limit(StorageClass.Workgroup, ({ model }, cx) => cx.isVulkan && !hasLocalSize(model), "None-04645"),
    limit(StorageClass.TileImageEXT, ({ model }, cx) => cx.isVulkan && model !== ExecutionModel.Fragment, "None-08720"),
    only(StorageClass.CallableDataKHR, [...tracing, callable], "CallableDataKHR-04704"),
    only(StorageClass.IncomingCallableDataKHR, [callable], "IncomingCallableDataKHR-04705"),
    only(StorageClass.RayPayloadKHR, tracing, "RayPayloadKHR-04698"),
    only(StorageClass.IncomingRayPayloadKHR, [...hit, ExecutionModel.MissKHR], "IncomingRayPayloadKHR-04699"),
    only(StorageClass.HitAttributeKHR, [intersection, ...hit], "HitAttributeKHR-04701"),
    only(StorageClass.ShaderRecordBufferKHR, rays, "ShaderRecordBufferKHR-07119"),
    only(StorageClass.TaskPayloadWorkgroupEXT, mesh),
    only(StorageClass.HitObjectAttributeNV, tracing),
    only(StorageClass.HitObjectAttributeEXT, tracing),
  ];
}

/** Reports the first use of the class in each function that a barred stage reaches. */
function checkClassUses(cx: Context, { storageClass, isBarred, vuid }: ClassSpec): void {
  const { words, kinds } = cx;
  let resumeAt = 0;
  for (const inst of cx.insts) {
    const entry = inst.at >= resumeAt && inst.op !== Op.Function && cx.entryReaching(inst, isBarred);
    if (!entry) continue;
    for (let w = inst.at + 1; w < inst.first + inst.count && inst.at >= resumeAt; w++) {
      if (kinds[w] !== OperandKind.IdRef && kinds[w] !== OperandKind.IdResultType) continue;
      const def = cx.def(words[w]);
      if ((def.op !== Op.TypePointer && def.op !== Op.Variable) || def.word(0) !== storageClass) continue;
      cx.report(inst, `${entry} reaches this use, but has no ${className(storageClass)} storage`, { vuid });
      resumeAt = inst.fn!.end;
    }
  }
}

export const storageStageRules: Topic = () => {
  const all = limits();
  const indexOf = new Map(all.map((it, index) => [it.storageClass, index]));
  return [
    moduleRule("memory/stage", (cx) => {
      const { types, entryPoints } = cx;
      let seen = 0;
      for (let t = 0; t < types.length; t++) {
        const index = types[t].op === Op.TypePointer ? indexOf.get(types[t].storageClass) : undefined;
        if (index === undefined || seen & (1 << index)) continue;
        seen |= 1 << index;
        if (entryPoints.some((entry) => all[index].isBarred(entry, cx))) checkClassUses(cx, all[index]);
      }
    }),
  ];
};
