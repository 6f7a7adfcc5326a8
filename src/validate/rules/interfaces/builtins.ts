// Built-ins under Vulkan: the table's stages, storage classes and types, and what a few ask for besides.
import { listFor } from "../../../binary/get-or-insert.js";
import { once } from "../../../once.js";
import { isConstant, isVariable } from "../../../spec/classes.js";
import { BuiltIn, Capability, Decoration, ExecutionMode, ExecutionModel, Op } from "../../../spec/generated/enums.js";
import type { StorageClass } from "../../../spec/generated/enums.js";
import { hasAny, isMeshEXT, localSizeFault } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import { findBuiltIns, findReferences, findStages } from "../../model/global-references.js";
import type { Global, Site, Stage } from "../../model/global-references.js";
import { NONE, type Decor, type EntryPoint, type Inst } from "../../model/instructions.js";
import type { Type } from "../../model/types.js";
import { moduleRule, type Topic } from "../../notation/rule.js";
import { builtInName, capabilityName, className, classNames, failAs, listed } from "../../reporting/messages.js";
import { modelName, modeName, placeOf } from "../../reporting/messages.js";
import { builtInTable, type BuiltInSpec } from "./builtin-table.js";

const isMesh = ({ entry }: Stage): boolean => isMeshEXT(entry) || entry.model === ExecutionModel.MeshNV;
const isMeshEXTStage = ({ entry }: Stage): boolean => isMeshEXT(entry);

/** The storage class that a variable or a pointer type gives, or -1. */
const classOf = (inst: Inst): StorageClass => (isVariable(inst.op) ? inst.type : inst.cx.type(inst.id)).storageClass;

/** The mesh stages that list a variable, looked up by that variable or by the type that it holds within any arrays. */
function indexMeshVariables(cx: Context): Map<Inst, [Stage, Inst][]> {
  const index = new Map<Inst, [Stage, Inst][]>();
  for (const stage of cx.memo(findStages).filter(isMesh)) {
    for (const variable of stage.listed) {
      for (const key of [variable, variable.type.element.innermost.inst]) {
        const list = listFor(index, key);
        if (list.at(-1)?.[0] !== stage) list.push([stage, variable]);
      }
    }
  }
  return index;
}

/** Checks one `BuiltIn` decoration. Its methods return whether they pass, so at most one error is reported. */
class BuiltInCheck {
  readonly cx: Context;
  readonly target: Inst;
  readonly id: BuiltIn;
  readonly member: number;
  readonly type: Type;
  private suitsMesh = false;

  constructor(target: Inst, { value, member }: Decor) {
    const { cx } = target;
    this.cx = cx;
    this.target = target;
    this.id = value;
    this.member = member;
    if (member >= 0) this.type = cx.type(target.id).members[member] ?? cx.noType;
    else this.type = isConstant(target.op) ? target.type : target.type.element;
  }

  /** If `vuid` is a number, it is the end of `VUID-<built-in>-<built-in>-<number>`. */
  fail(code: string, message: string, vuid: number | string = 0, at = this.target, hint?: string): false {
    const name = builtInName(this.id);
    const full =
      typeof vuid === "string" ? vuid : vuid ? `VUID-${name}-${name}-${`${vuid}`.padStart(5, "0")}` : undefined;
    const subject = `the built-in ${name} (${placeOf(this.target, this.member)})`;
    return failAs(`builtin/${code}`, at, `${subject} ${message}`, { vuid: full, hint });
  }

  /** Checks the rules that apply even if no entry point uses the built-in. */
  checkDeclaration(spec: BuiltInSpec | undefined): boolean {
    const { id, target } = this;
    if (id === BuiltIn.VertexId)
      return this.fail("unsupported", "does not exist in Vulkan", 0, target, "use VertexIndex");
    if (this.member >= 0 && (spec?.isNeverMember || id === BuiltIn.SamplerHeapEXT || id === BuiltIn.ResourceHeapEXT))
      return this.fail("member", "must be a variable, not a member of a struct");
    if (spec === undefined || (spec.per === undefined && !this.checkType(spec, false))) return false;
    if (id === BuiltIn.WorkgroupSize && !isConstant(target.op))
      return this.fail("constant", "must be a constant", 4426);
    if ((id === BuiltIn.TessLevelOuter || id === BuiltIn.TessLevelInner) && !target.isDecorated(Decoration.Patch))
      return this.fail("decoration", "needs the Patch decoration", "TessLevelInner-10880");
    return true;
  }

  checkType(spec: BuiltInSpec, mayBeArrayed: boolean): boolean {
    const { type } = this;
    const isArrayed = mayBeArrayed && this.member < 0;
    if (type.isBroken || fits(spec, type) || (isArrayed && type.op === Op.TypeArray && fits(spec, type.element)))
      return true;
    const array = spec.length < 0 ? "" : `an array${spec.length ? ` of length ${spec.length}` : ""} whose element is `;
    const one = spec.pattern
      .describe(this.target)
      .replace(/4-component (.*) matrix/, "$1 matrix of 4 columns and 3 rows");
    return this.fail(
      "type",
      `must be ${array}${one}${isArrayed ? ", or an array of those" : ""}, but it is ${type}`,
      spec.typeVuid,
    );
  }

  /** `carrier` is the built-in itself or a declaration that is made from it. */
  checkCarrier(spec: BuiltInSpec, { inst, sites }: Global): boolean {
    const storageClass = classOf(inst);
    if (storageClass >= 0 && spec.classes.length > 0 && !spec.classes.includes(storageClass)) {
      const message = `must be in ${classNames(spec.classes)}, but ${inst} puts it in ${className(storageClass)}`;
      return this.fail("storage-class", message, spec.classVuid, inst);
    }
    for (const site of sites) {
      for (const { entry } of site.stages) if (!this.checkStage(spec, entry, storageClass, site.inst)) return false;
      const isInMesh = site.stages.some(isMeshEXTStage);
      if (!(isInMesh ? (this.suitsMesh ||= this.checkMesh(spec)) : this.checkOutsideMesh(spec, site))) return false;
    }
    return true;
  }

  private checkStage(spec: BuiltInSpec, entry: EntryPoint, storageClass: StorageClass, at: Inst): boolean {
    const { model } = entry;
    for (const [banned, models, vuid] of spec.bans) {
      if (banned === storageClass && models.includes(model))
        return this.fail("stage", `cannot be an ${className(banned)} of ${entry}`, vuid, at);
    }
    if (spec.stages !== null && !spec.stages.includes(model)) {
      const message = `is only for ${listed(spec.stages.map(modelName))}, but ${entry} uses it`;
      return this.fail("stage", message, spec.stageVuid, at);
    }
    if (spec.per === "vertex")
      return this.checkType(spec, model !== ExecutionModel.Vertex && model !== ExecutionModel.Fragment);
    switch (this.id) {
      case BuiltIn.FragDepth:
        return this.needsMode(entry, ExecutionMode.DepthReplacing, 4216);
      case BuiltIn.PrimitiveId: {
        const any = [Capability.Geometry, Capability.Tessellation, Capability.MeshShadingEXT, Capability.MeshShadingNV];
        return model !== ExecutionModel.Fragment || this.needsCapability(entry, any, "VUID-PrimitiveId-Fragment-04333");
      }
      case BuiltIn.Layer:
      case BuiltIn.ViewportIndex: {
        if (model !== ExecutionModel.Vertex && model !== ExecutionModel.TessellationEvaluation) return true;
        const own = this.id === BuiltIn.Layer ? Capability.ShaderLayer : Capability.ShaderViewportIndex;
        return this.needsCapability(entry, [own, Capability.ShaderViewportIndexLayerEXT], spec.stageVuid + 1);
      }
      case BuiltIn.WorkgroupSize:
        if (!isVariable(at.op) || !entry.mode(ExecutionMode.TileShadingRateQCOM)) return true;
        return this.fail(
          "storage-class",
          `cannot initialize a variable under TileShadingRateQCOM`,
          "VUID-WorkgroupSize-TileShadingRateQCOM-10635",
          at,
        );
      default:
        return true;
    }
  }

  private needsMode(entry: EntryPoint, mode: ExecutionMode, vuid: number): boolean {
    if (entry.mode(mode)) return true;
    const name = modeName(mode);
    return this.fail(
      "mode",
      `needs ${entry} to have the mode ${name}`,
      vuid,
      this.target,
      `add execution mode ${name}`,
    );
  }

  private needsCapability(entry: EntryPoint, any: readonly Capability[], vuid: number | string): boolean {
    if (hasAny(this.cx.capabilities, any)) return true;
    const names = listed(any.map(capabilityName));
    return this.fail("capability", `needs a capability in ${entry}`, vuid, this.target, `add OpCapability ${names}`);
  }

  private checkOutsideMesh(spec: BuiltInSpec, site: Site): boolean {
    if (spec.per !== "primitive" || (this.id === BuiltIn.CullPrimitiveEXT && site.stages.length === 0)) return true;
    return this.checkType(spec, this.id !== BuiltIn.PrimitiveShadingRateKHR);
  }

  /** A MeshEXT stage writes an array with an element for each primitive. */
  private checkMesh({ mesh, stageVuid }: BuiltInSpec): boolean {
    const { type, target } = this;
    const topology = topologyOf(this.id);
    const isArray = type.op === Op.TypeArray;
    if (mesh) {
      const scalar = this.id === BuiltIn.CullPrimitiveEXT ? Op.TypeBool : Op.TypeInt;
      if (
        isArray
          ? type.count === 0 || type.element.op !== scalar
          : type.op !== scalar || !target.isDecorated(Decoration.Block)
      ) {
        const one = scalar === Op.TypeBool ? "bool" : "integer";
        return this.fail(
          "type",
          `must be a fixed array of ${one}s, or one ${one} in a Block, but it is ${type}`,
          mesh[0],
        );
      }
      if (!target.isDecorated(Decoration.PerPrimitiveEXT))
        return this.fail("decoration", "needs the PerPrimitiveEXT decoration", mesh[2]);
    } else if (topology === undefined) return true;
    for (const [{ entry }, variable] of this.meshVariables()) {
      if (topology !== undefined && !this.needsMode(entry, topology, stageVuid + 1)) return false;
      const { count } = mesh ? variable.type.element : type;
      const primitives = entry.mode(ExecutionMode.OutputPrimitivesEXT)?.word(2) ?? 0;
      if (count === primitives || (!mesh && count === 0)) continue;
      const message = `must have an element for each of the ${primitives} primitives of ${entry}, but it has ${count}`;
      return this.fail("length", message, mesh ? mesh[1] + (isArray ? 0 : 1) : stageVuid + 5);
    }
    return true;
  }

  /** The mesh stages that list it, each with the variable that holds it. */
  meshVariables(): readonly [Stage, Inst][] {
    return this.cx.memo(indexMeshVariables).get(this.target) ?? NONE;
  }

  /** Unlike the other checks, this one applies outside Vulkan too. */
  checkWorkgroupSize(): boolean {
    const { target } = this;
    const sizes = [target.def(0), target.def(1), target.def(2)];
    if (target.op !== Op.ConstantComposite || sizes.some((it) => it.op !== Op.Constant)) return true;
    const [x, y, z] = sizes.map((it) => it.intValue ?? 4);
    const { entryPoints } = this.cx;
    const fault = localSizeFault(x, y, z, (mode) => entryPoints.some((entry) => entry.mode(mode)));
    return !fault || this.fail("size", `is ${x} by ${y} by ${z}, which ${fault[0]}`, fault[1]);
  }
}

function topologyOf(id: BuiltIn): ExecutionMode | undefined {
  if (id === BuiltIn.PrimitivePointIndicesEXT) return ExecutionMode.OutputPoints;
  if (id === BuiltIn.PrimitiveLineIndicesEXT) return ExecutionMode.OutputLinesEXT;
  return id === BuiltIn.PrimitiveTriangleIndicesEXT ? ExecutionMode.OutputTrianglesEXT : undefined;
}

function fits({ pattern, length }: BuiltInSpec, type: Type): boolean {
  // The only matrices are affine transforms, whose columns have three components.
  if (length < 0) return pattern.matches(type, type.inst) && (type.op !== Op.TypeMatrix || type.element.count === 3);
  return (
    type.op === Op.TypeArray && (length === 0 || type.count === length) && pattern.matches(type.element, type.inst)
  );
}

export const builtInRules: Topic = () => {
  const table = once(builtInTable);
  return [
    moduleRule("builtin/use", (cx) => {
      let culling: Set<Stage> | undefined;
      const targets = cx.memo(findBuiltIns);
      for (let i = 0; i < targets.length; i++) {
        const carriers = cx.isVulkan ? cx.memo(findReferences).builtIns[i].withUsers() : NONE;
        for (const decor of targets[i].decorations) {
          if (decor.kind !== Decoration.BuiltIn) continue;
          const subject = new BuiltInCheck(targets[i], decor);
          if (subject.id === BuiltIn.WorkgroupSize && !subject.checkWorkgroupSize()) continue;
          if (!cx.isVulkan) continue;
          const spec = table().get(subject.id);
          if (!subject.checkDeclaration(spec) || !carriers.every((it) => subject.checkCarrier(spec!, it))) continue;
          if (subject.id !== BuiltIn.CullPrimitiveEXT) continue;
          for (const [stage] of subject.meshVariables()) {
            if (culling?.has(stage)) subject.fail("duplicate", `is the second one in ${stage.entry}`, 10591);
            (culling ??= new Set()).add(stage);
          }
        }
      }
    }),
  ];
};
