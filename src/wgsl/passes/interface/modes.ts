// What an entry point's stage and execution modes mean for WebGPU: its workgroup size, and what it may not do.
import { entryPointUses, type VariableUse } from "../../../ir/facts/entry-point-uses.js";
import { asFunctionCall } from "../../../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../../../ir/nodes.js";
import type { EntryPoint, Mode } from "../../../ir/program.js";
import { blockDecorationOf, pointeeOf, withoutArrays } from "../../../ir/types.js";
import { typeOf, variableStorageClass } from "../../../ir/values.js";
import { someNode } from "../../../ir/walk.js";
import { Decoration, ExecutionMode, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Entry, Translation } from "../../translation.js";
import { isUsed, type Signature } from "./variables.js";

export class Modes {
  private uses: Map<EntryPoint, Map<Node, VariableUse>> | undefined = undefined;

  constructor(private readonly translation: Translation) {}

  apply(signatures: readonly Signature[]): void {
    const { translation } = this;
    const byFunction = new Map<Node, Signature>();
    for (const signature of signatures) byFunction.set(signature.entry.fn, signature);
    for (const mode of translation.program.modes) {
      const signature = byFunction.get(mode.fn);
      if (signature) this.applyMode(signature, mode);
    }
    for (const { entry } of signatures) {
      if (entry.stage === "compute" && entry.workgroupSize?.length !== 3)
        translation.refuse(entry.fn, "a compute shader has no workgroup size", "give it a LocalSize");
    }
  }

  private applyMode(signature: Signature, { fn, mode, literals, args }: Mode): void {
    const { translation } = this;
    if (mode === ExecutionMode.LocalSizeId) signature.entry.workgroupSize = args.map(resolve);
    else if (mode === ExecutionMode.LocalSize)
      signature.entry.workgroupSize = literals.map((it) => translation.program.uint(it));
    else if (mode === ExecutionMode.EarlyFragmentTests && this.dependsOnEarlyTests(signature)) {
      const problem =
        "WebGPU cannot test depth and stencil before a shader that discards, or writes storage, depth or coverage";
      translation.refuse(fn, problem, "drop EarlyFragmentTests, and compare with a depth texture in the shader");
    }
  }

  private dependsOnEarlyTests(signature: Signature): boolean {
    const { entry, outputs } = signature;
    if (outputs.some((part) => part.builtIn !== undefined && isUsed(signature, part))) return true;
    const { survey } = this.translation;
    const reached = new Set([entry.fn]);
    for (const fn of reached) {
      if (someNode(bodyOf(fn).nodes, discards)) return true;
      for (const call of survey.functions.get(fn)!.calls) reached.add(asFunctionCall(call).function);
    }
    return this.writtenResource(entry) !== undefined;
  }

  private writtenResource({ fn, source }: Entry): Node | undefined {
    const { program, survey } = this.translation;
    const { variables, calls } = survey.functions.get(fn)!;
    const mayWrite =
      survey.has(Op.ImageWrite) || (calls.length > 0 ? [...survey.variablesOf(fn)] : variables).some(isStorageBuffer);
    if (!mayWrite) return undefined;
    for (const [variable, { written }] of (this.uses ??= entryPointUses(program)).get(source) ?? [])
      if (written && (isStorageBuffer(variable) || variableStorageClass(variable) === StorageClass.UniformConstant))
        return variable;
    return undefined;
  }
}

const discards = ({ op }: Node): boolean =>
  op === Op.Kill || op === Op.TerminateInvocation || op === Op.DemoteToHelperInvocation;

function isStorageBuffer(variable: Node): boolean {
  const storageClass = variableStorageClass(variable);
  if (storageClass !== StorageClass.Uniform) return storageClass === StorageClass.StorageBuffer;
  return blockDecorationOf(withoutArrays(pointeeOf(typeOf(variable)) ?? variable)) === Decoration.BufferBlock;
}
