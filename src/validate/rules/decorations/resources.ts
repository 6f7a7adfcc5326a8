// The decorations that resources and linked symbols must have.
import { BuiltIn, Capability, Decoration, LinkageType, Op, StorageClass } from "../../../spec/generated/enums.js";
import { isUseKind } from "../../../spec/table.js";
import { anyEntry } from "../../checks/requirements.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { dataTypeOf, hasBlock, hasBufferBlock, unarrayed } from "../../model/memory.js";
import { usesOf } from "../../model/uses.js";
import { moduleRule, type Topic } from "../../notation/rule.js";

/** Which descriptor heap the variable stands for, if any. */
function heapOf(variable: Inst, cx: Context): "ResourceHeapEXT" | "SamplerHeapEXT" | undefined {
  if (variable.op !== Op.UntypedVariableKHR || !cx.has(Capability.DescriptorHeapEXT)) return undefined;
  const builtIn = variable.decoration(Decoration.BuiltIn)?.value;
  if (builtIn === BuiltIn.ResourceHeapEXT) return "ResourceHeapEXT";
  return builtIn === BuiltIn.SamplerHeapEXT ? "SamplerHeapEXT" : undefined;
}

/** The rows that the functions which entry points reach refer to, directly or through other globals. */
function usedByEntryPoints(cx: Context): Set<number> {
  const used = new Set<number>();
  for (let row = cx.rows.end - 1; row > 0; row--) {
    const inst = cx.inst(row);
    if (!used.has(row) && !cx.entryReaching(inst, anyEntry)) continue;
    for (let j = 0; j < inst.count; j++) if (isUseKind(inst.kind(j))) used.add(inst.rowOf(j));
  }
  return used;
}

function checkBlock(variable: Inst, cx: Context): void {
  const storageClass: StorageClass = variable.word(0);
  const isUniform = storageClass === StorageClass.Uniform;
  if (!isUniform && storageClass !== StorageClass.StorageBuffer && storageClass !== StorageClass.PushConstant) return;
  const buffer = unarrayed(dataTypeOf(variable));
  if (!buffer.exists) return;
  if (storageClass === StorageClass.StorageBuffer && hasBufferBlock(buffer)) {
    const message = `${variable} is in StorageBuffer, so ${buffer} must be a Block, not a BufferBlock`;
    cx.report(variable, message, { vuid: "PushConstant-06675" });
  } else if (!hasBlock(buffer) && !(isUniform && hasBufferBlock(buffer))) {
    const expected = isUniform ? "Block or BufferBlock" : "Block";
    cx.report(variable, `${variable} must hold a struct decorated ${expected}, but it holds ${buffer}`, {
      vuid: isUniform ? "Uniform-06676" : "PushConstant-06675",
    });
  }
}

function checkBinding(variable: Inst, cx: Context): void {
  const storageClass: StorageClass = variable.word(0);
  const heap = heapOf(variable, cx);
  if (heap) {
    if (storageClass === StorageClass.UniformConstant) return;
    const vuid = `VUID-${heap}-${heap}-${heap === "ResourceHeapEXT" ? 11241 : 11239}`;
    return cx.report(variable, `the ${heap} variable must be in UniformConstant, but it is ${variable.type}`, { vuid });
  }
  switch (storageClass) {
    case StorageClass.TileImageEXT:
      if (!variable.decoration(Decoration.Location))
        cx.report(variable, `the tile image ${variable} needs a Location`, { vuid: "TileImageEXT-08723" });
      return;
    case StorageClass.Uniform:
    case StorageClass.UniformConstant:
    case StorageClass.StorageBuffer: {
      const hasSet = variable.decoration(Decoration.DescriptorSet);
      const hasBinding = variable.decoration(Decoration.Binding);
      if (hasSet && hasBinding) return;
      if (cx.options.beforeHlslLegalization && !cx.memo(usedByEntryPoints).has(variable.row)) return;
      const missing = hasSet ? "Binding" : hasBinding ? "DescriptorSet" : "DescriptorSet and a Binding";
      cx.report(variable, `the resource ${variable} needs a ${missing}`, { vuid: "UniformConstant-06677" });
    }
  }
}

const isPushConstant = (variable: Inst): boolean => variable.word(0) === StorageClass.PushConstant;

/**
 * An entry point may use only one push constant block. Each block marks the functions that use it and their callers; if
 * two marks meet in a function that an entry point reaches, that entry point uses both.
 */
function checkPushConstants(cx: Context): void {
  const variables = cx.variables.filter(isPushConstant);
  if (variables.length < 2 || !cx.isVulkan || cx.has(Capability.PushConstantBanksNV)) return;
  const claims = new Map<Inst, Inst>();
  for (const variable of variables) {
    const stack = [variable];
    for (let def; (def = stack.pop());) {
      for (const { inst } of usesOf(def)) {
        if (def.op === Op.Function && inst.op !== Op.FunctionCall) continue;
        const user = cx.keep((inst.fn?.def ?? inst).row);
        const other = claims.get(user);
        if (other === undefined && user.id !== 0) stack.push(user);
        if (other === undefined) claims.set(user, variable);
        const entry = other && other !== variable && cx.entryReaching(user, anyEntry);
        if (!entry) continue;
        const message = `${entry} uses two push constant blocks, ${other} and ${variable}`;
        return cx.report(variable, message, { vuid: "OpEntryPoint-06674" });
      }
    }
  }
}

function isImported(def: Inst): boolean {
  const linkage = def.decoration(Decoration.LinkageAttributes)?.inst;
  return linkage !== undefined && linkage.word(linkage.count - 1) === LinkageType.Import;
}

function checkLinkage(cx: Context): void {
  for (const variable of cx.variables) {
    if (variable.count > (variable.op === Op.Variable ? 1 : 2) && isImported(variable))
      cx.report(variable, `${variable} is imported, so it cannot have an initializer`);
  }
  for (const { def, blockCount } of cx.functions) {
    if (isImported(def) === (blockCount === 0)) continue;
    if (blockCount > 0) cx.report(def, `${def} is imported, so it cannot have a body`);
    else cx.report(def, `${def} has no body, so it needs LinkageAttributes that import it`);
  }
  for (const { inst, fn } of cx.entryPoints) {
    if (fn?.def.decoration(Decoration.LinkageAttributes))
      cx.report(inst, `${fn.def} is an entry point, so it cannot have LinkageAttributes`);
  }
}

const eachInVulkan = (check: (variable: Inst, cx: Context) => void) => (cx: Context) => {
  if (cx.isVulkan) for (const variable of cx.variables) if (!variable.type.isBroken) check(variable, cx);
};

export const resourceRules: Topic = () => [
  moduleRule("decoration/block", eachInVulkan(checkBlock)),
  moduleRule("decoration/binding", eachInVulkan(checkBinding)),
  moduleRule("decoration/push-constants", checkPushConstants),
  moduleRule("decoration/linkage", checkLinkage),
];
