// The header, and what a module declares about itself: capabilities, extensions, imports and its memory model.
import { HeaderWord } from "../../../binary/input.js";
import { companionOf, extensionsFor, isCoreCapability } from "../../../spec/env-support.js";
import { minorOf, versionWord } from "../../../spec/env.js";
import { findExtSet } from "../../../spec/ext-sets.js";
import { AddressingModel, Capability, MemoryModel, Op } from "../../../spec/generated/enums.js";
import { OperandKind } from "../../../spec/generated/kinds.js";
import { enumName } from "../../../spec/names.js";
import { enumTable, needsOf, withImplied } from "../../../spec/table.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { moduleRule, rule, type Topic } from "../../notation/rule.js";
import { capabilityName, failAs, listed, quote } from "../../reporting/messages.js";

const NEWEST_MINOR = 6;

/** The SPIR-V 1.x that each extension is written against, where that is enforced. */
const EXTENSION_MINORS: readonly (readonly [string, number])[] = [
  ["SPV_KHR_vulkan_memory_model", 3],
  ["SPV_QCOM_cooperative_matrix_conversion", 3],
  ["SPV_KHR_workgroup_memory_explicit_layout", 4],
  ["SPV_KHR_opacity_micromap", 4],
  ["SPV_EXT_mesh_shader", 4],
  ["SPV_NV_shader_invocation_reorder", 4],
  ["SPV_EXT_shader_invocation_reorder", 4],
  ["SPV_NV_cluster_acceleration_structure", 4],
  ["SPV_NV_linear_swept_spheres", 4],
  ["SPV_QCOM_image_processing", 4],
  ["SPV_QCOM_image_processing2", 4],
];

/** Sets whose import name ends in a version. */
const VERSIONED_SETS: readonly (readonly [prefix: string, least: number, most: number, extension?: string])[] = [
  ["NonSemantic.Shader.DebugInfo.", 100, Infinity],
  ["NonSemantic.Graph.DebugInfo.", 1, 1, "SPV_ARM_graph"],
  ["Arm.ExperimentalMLOperations.", 1, 1],
];

function checkHeader(cx: Context): void {
  const { words, env, minor, noInst } = cx;
  const version = words[HeaderWord.Version];
  if (version !== versionWord(1, minor) || minor > NEWEST_MINOR) {
    failAs("header/version", noInst, `the version word 0x${version.toString(16)} names no version of SPIR-V`);
  } else if (version > env.version) {
    const message = `the module is SPIR-V 1.${minor}, but ${env.name} takes at most 1.${minorOf(env.version)}`;
    failAs("header/version", noInst, message, { hint: "name a newer --target-env" });
  }
  const limit = cx.limit("maxIdBound");
  if (words[HeaderWord.Bound] > limit)
    cx.report(noInst, `the id bound is ${words[HeaderWord.Bound]}, and the limit is ${limit}`);
}

/** Per capability: where the module first declares it, or one that implies it. */
function firstDeclarations(cx: Context): Map<Capability, number> {
  const places = new Map<Capability, number>();
  for (const inst of cx.instsWith(Op.Capability, Op.ConditionalCapabilityINTEL))
    for (const it of withImplied([inst.word(inst.count - 1)])) if (!places.has(it)) places.set(it, inst.at);
  return places;
}

function checkSupported(inst: Inst, cx: Context): void {
  const { env } = cx;
  const capability: Capability = inst.word(inst.count - 1);
  // As in spirv-val, this environment allows every capability.
  if (env.name === "vulkan1.1spv1.4") return;
  if (!isCoreCapability(env, capability)) {
    const extensions = extensionsFor(capability);
    if (extensions.some((it) => cx.extensions.has(it))) return;
    // Where the module's version lacks it too, that has been reported.
    const table = enumTable(OperandKind.Capability);
    const since = needsOf(table)[table.indexOf(capability)].version;
    if (since === undefined ? extensions.length > 0 : since > cx.words[HeaderWord.Version]) return;
    const without = extensions.length > 0 ? ` without ${listed(extensions)}` : "";
    const hint = extensions.length > 0 ? `add OpExtension "${extensions[0]}"` : undefined;
    return cx.report(inst, `${env.name} does not allow the capability ${capabilityName(capability)}${without}`, {
      hint,
    });
  }
  const companion = companionOf(env, capability);
  if (companion !== undefined && (cx.memo(firstDeclarations).get(companion) ?? Infinity) >= inst.at)
    cx.report(inst, `${env.name} allows ${capabilityName(capability)} only after ${capabilityName(companion)}`);
}

function checkImport(inst: Inst, cx: Context): void {
  const name = inst.string(0);
  if (name === "GLSL.std.450") return;
  const quoted = quote(name);
  const { isNonSemantic, table } = findExtSet(name);
  if (isNonSemantic && cx.minor < 6 && !cx.extensions.has("SPV_KHR_non_semantic_info")) {
    const hint = 'add OpExtension "SPV_KHR_non_semantic_info"';
    cx.report(inst, `importing ${quoted} needs SPIR-V 1.6 or SPV_KHR_non_semantic_info`, { hint });
  }
  const versioned = VERSIONED_SETS.find(([prefix]) => name.startsWith(prefix));
  if (versioned) {
    const [prefix, least, most, extension] = versioned;
    const digits = name.slice(prefix.length);
    if (!/^\d+$/.test(digits) || Number(digits) < least || Number(digits) > most)
      cx.report(inst, `${quoted} must end in a version of ${least}${most > least ? " or more" : ""}`);
    if (extension && !cx.extensions.has(extension)) cx.report(inst, `importing ${quoted} needs ${extension}`);
  } else if (!table && !isNonSemantic) {
    cx.report(inst, `${quoted} is not a known extended instruction set`);
  }
}

function checkMemoryModel(inst: Inst, cx: Context): void {
  const { addressingModel, memoryModel } = cx;
  const wrong = (what: string, kind: OperandKind, value: number, vuid?: string): void =>
    cx.report(inst, `${what}, but it is ${enumName(kind, value)}`, { vuid });
  if (memoryModel !== MemoryModel.Vulkan && cx.has(Capability.VulkanMemoryModel))
    wrong(
      "with the capability VulkanMemoryModel the memory model must be Vulkan",
      OperandKind.MemoryModel,
      memoryModel,
    );
  const isPhysical = addressingModel === AddressingModel.Physical32 || addressingModel === AddressingModel.Physical64;
  if (cx.isOpenCL && !isPhysical)
    wrong("OpenCL's addressing model must be Physical32 or Physical64", OperandKind.AddressingModel, addressingModel);
  if (cx.isOpenCL && memoryModel !== MemoryModel.OpenCL)
    wrong("OpenCL's memory model must be OpenCL", OperandKind.MemoryModel, memoryModel);
  if (cx.isVulkan && isPhysical) {
    const what = "Vulkan's addressing model must be Logical or PhysicalStorageBuffer64";
    wrong(what, OperandKind.AddressingModel, addressingModel, "None-04635");
  }
}

function checkHandleWidth(cx: Context): void {
  if (!cx.has(Capability.BindlessTextureNV)) return;
  const [first, second] = cx.instsWith(Op.SamplerImageAddressingModeNV) as (Inst | undefined)[];
  if (!first)
    cx.report(cx.noInst, "with the capability BindlessTextureNV, a module needs OpSamplerImageAddressingModeNV");
  else if (first.word(0) !== 32 && first.word(0) !== 64)
    cx.report(first, `handles must be 32 or 64 bits wide, not ${first.word(0)}`);
  if (second) cx.report(second, "OpSamplerImageAddressingModeNV can be given only once");
}

export const preambleRules: Topic = () => {
  const extensionMinors = new Map(EXTENSION_MINORS);
  return [
    moduleRule("limit/id-bound", checkHeader),
    rule("capability/environment", [Op.Capability, Op.ConditionalCapabilityINTEL], checkSupported),
    rule("capability/companion", [Op.Capability], (inst, cx) => {
      if (inst.word(0) !== Capability.CooperativeMatrixKHR) return;
      if (cx.has(Capability.Shader) && !cx.has(Capability.VulkanMemoryModel))
        cx.report(inst, "a shader with CooperativeMatrixKHR also needs the capability VulkanMemoryModel");
    }),
    rule("extension/version", [Op.Extension], (inst, cx) => {
      const least = cx.minor < 4 ? (extensionMinors.get(inst.string(0)) ?? 0) : 0;
      if (cx.minor < least)
        cx.report(inst, `${inst.string(0)} needs SPIR-V 1.${least}, but the module is 1.${cx.minor}`);
    }),
    rule("extension/import", [Op.ExtInstImport], checkImport),
    rule("mode/memory-model", [Op.MemoryModel], checkMemoryModel),
    moduleRule("mode/handle-width", checkHandleWidth),
  ];
};
