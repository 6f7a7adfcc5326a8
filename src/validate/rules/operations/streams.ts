// OpenCL's pipes, and the vertex streams of geometry shaders.
import { AccessQualifier, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import { onlyInStages } from "../../checks/requirements.js";
import { reportOperand, rule, signature, type Rule, type Topic } from "../../notation/rule.js";

/** An instruction that reads and its twin that writes. Both end with the size and alignment of a packet. */
function pipeRule(read: Op, write: Op, result: string, operands: string[]): Rule {
  const pipeAt = operands.indexOf("TypePipe");
  return signature("pipe/operands", [read, write], result, [...operands, "int32", "int32"], (inst) => {
    const reads = inst.op === read;
    if (inst.typeOf(pipeAt).inst.word(0) !== (reads ? AccessQualifier.ReadOnly : AccessQualifier.WriteOnly))
      reportOperand(inst, pipeAt, `a ${reads ? "ReadOnly" : "WriteOnly"} pipe`);
  });
}

export const streamRules: Topic = () => {
  const [pipe, reservation, packet] = ["TypePipe", "TypeReserveId", "TypePointer ptr:Generic"];
  const onlyInGeometry = onlyInStages([ExecutionModel.Geometry]);
  return [
    pipeRule(Op.ReadPipe, Op.WritePipe, "int32", [pipe, packet]),
    pipeRule(Op.ReservedReadPipe, Op.ReservedWritePipe, "int32", [pipe, reservation, "int32", packet]),
    pipeRule(Op.ReserveReadPipePackets, Op.ReserveWritePipePackets, reservation, [pipe, "int32"]),
    pipeRule(Op.GroupReserveReadPipePackets, Op.GroupReserveWritePipePackets, reservation, ["_", pipe, "int32"]),
    pipeRule(Op.CommitReadPipe, Op.CommitWritePipe, "_", [pipe, reservation]),
    pipeRule(Op.GroupCommitReadPipe, Op.GroupCommitWritePipe, "_", ["_", pipe, reservation]),
    signature(
      "pipe/operands",
      [Op.GetNumPipePackets, Op.GetMaxPipePackets],
      "int32",
      [pipe, "int32", "int32"],
      (inst) => {
        if (inst.typeOf(0).inst.word(0) === AccessQualifier.ReadWrite)
          reportOperand(inst, 0, "a ReadOnly or WriteOnly pipe");
      },
    ),
    signature("pipe/operands", [Op.IsValidReserveId], "bool", [reservation]),
    signature("pipe/operands", [Op.CreatePipeFromPipeStorage], pipe),
    signature("pipe/operands", [Op.ConstantPipeStorage], "TypePipeStorage"),

    rule(
      "primitive/stage",
      [Op.EmitVertex, Op.EndPrimitive, Op.EmitStreamVertex, Op.EndStreamPrimitive],
      onlyInGeometry,
    ),
    signature("primitive/stream", [Op.EmitStreamVertex, Op.EndStreamPrimitive], "_", ["int const"]),
  ];
};
