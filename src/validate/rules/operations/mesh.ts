// Mesh and task shaders of SPV_EXT_mesh_shader.
import { Capability, Decoration, ExecutionMode, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import { StorageClass } from "../../../spec/generated/enums.js";
import { isMeshEXT, onlyInStages } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { EntryPoint, Inst } from "../../model/instructions.js";
import { checkRole, opRole } from "../../notation/operand-definitions.js";
import { moduleRule, rule, signature, type Rule, type Topic } from "../../notation/rule.js";
import { modeName, operandName, quote } from "../../reporting/messages.js";

/** A rule that a constant count is within what every mesh shader that reaches it declares. */
function outputLimit(operand: number, mode: ExecutionMode): Rule {
  const limitOf = (entry: EntryPoint): number => entry.mode(mode)?.word(2) ?? 0;
  return rule("mesh/output-count", [Op.SetMeshOutputsEXT], (inst, cx) => {
    const count = inst.def(operand).intValue ?? 0;
    const entry = cx.entryReaching(inst, isMeshEXT, limitOf);
    if (!entry || count <= limitOf(entry)) return;
    const limit = `the ${modeName(mode)} of ${quote(entry.name)} is ${limitOf(entry)}`;
    cx.report(inst, `${operandName(inst, operand)} is ${count}, but ${limit}`);
  });
}

/** The interface variables of a module whose every entry point function is of this model; otherwise none. */
function interfaceOf(cx: Context, model: ExecutionModel): Set<Inst> {
  const functions = new Set(cx.entryPoints.filter((entry) => entry.model === model).map((entry) => entry.fn));
  if (!cx.entryPoints.every((entry) => functions.has(entry.fn))) return new Set();
  return new Set(cx.entryPoints.flatMap((entry) => entry.interface()).filter((it) => it.op === Op.Variable));
}

function checkInterface(cx: Context): void {
  if (!cx.has(Capability.MeshShadingEXT)) return;
  const isIn = (variable: Inst, storageClass: number): boolean => variable.word(0) === storageClass;
  for (const variable of interfaceOf(cx, ExecutionModel.Fragment)) {
    if (variable.decoration(Decoration.PerPrimitiveEXT) && !isIn(variable, StorageClass.Input))
      cx.report(variable, `${variable} is PerPrimitiveEXT, so in a fragment shader it must be an Input`);
  }
  for (const variable of interfaceOf(cx, ExecutionModel.MeshEXT)) {
    const { type } = variable;
    if (!isIn(variable, StorageClass.Output)) {
      if (variable.decoration(Decoration.PerPrimitiveEXT))
        cx.report(variable, `${variable} is PerPrimitiveEXT, so in a mesh shader it must be an Output`, {
          vuid: "VUID-PrimitiveId-PrimitiveId-04336",
        });
    } else if (
      type.op === Op.TypePointer &&
      type.element.op !== Op.TypeArray &&
      !variable.decoration(Decoration.BuiltIn)
    ) {
      cx.report(variable, `an output of a mesh shader must be an array, but ${variable} is ${type.element}`);
    }
  }
}

export const meshRules: Topic = () => {
  const variable = opRole("an OpVariable", Op.Variable);
  const groups = ["uint32", "uint32", "uint32", "ptr:TaskPayloadWorkgroupEXT"];
  return [
    signature("mesh/operand-type", [Op.EmitMeshTasksEXT], "_", groups, (inst) => {
      if (inst.count > 3) checkRole(inst, 3, variable);
    }),
    signature("mesh/operand-type", [Op.SetMeshOutputsEXT], "_", ["uint32", "uint32"]),
    rule("mesh/stage", [Op.EmitMeshTasksEXT], onlyInStages([ExecutionModel.TaskEXT])),
    rule("mesh/stage", [Op.SetMeshOutputsEXT], onlyInStages([ExecutionModel.MeshEXT])),
    outputLimit(0, ExecutionMode.OutputVertices),
    outputLimit(1, ExecutionMode.OutputPrimitivesEXT),
    moduleRule("mesh/interface", checkInterface),
  ];
};
