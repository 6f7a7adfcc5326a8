// The capabilities, extensions and models that follow from what a module uses and from its environment.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { companionOf, isCoreCapability } from "../../spec/env-support.js";
import { minorOf, targetEnv, versionWord, type TargetEnv } from "../../spec/env.js";
import { findExtSet } from "../../spec/ext-sets.js";
import { AddressingModel, Capability, ExecutionModel, LoopControl, MemoryModel } from "../../spec/generated/enums.js";
import { Op, Scope } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { enumName, nameOf, opName } from "../../spec/names.js";
import { enumerantsIn, enumTable, needsOf, opcodeTable, withImplied, type Needs } from "../../spec/table.js";
import type { Table } from "../../spec/table.js";
import { fault } from "../fault.js";
import type { Type } from "../types.js";
import { Mark, type Accesses, type Site } from "../words/accesses.js";
import { ruleOf } from "./instructions.js";
import { NarrowNeeds } from "./narrow-numbers.js";
import { typeNeeds } from "./types.js";

/** What needs something, for an error message. A function is called only if there is an error. */
export type Why = string | (() => string);

/** What the head of the module declares. */
export interface Declarations {
  readonly capabilities: Capability[];
  readonly extensions: string[];
  readonly addressing: AddressingModel;
  readonly memory: MemoryModel;
}

/** How an environment comes to have a capability. */
interface Offer {
  /** The capability, with all that it implies. */
  readonly implied: readonly Capability[];
  /** For each of those that needs an extension, the ones that would do. */
  readonly extensions: readonly (readonly string[])[];
  /** Among alternatives the lowest wins. */
  readonly rank: number;
}

/** The extensions that do not work with SPIR-V 1.0, and the first 1.x that they do work with. */
const FIRST_MINOR: Readonly<Record<string, number | undefined>> = {
  SPV_KHR_vulkan_memory_model: 3,
  SPV_KHR_cooperative_matrix: 3,
  SPV_NV_cooperative_matrix: 3,
  SPV_NV_cooperative_vector: 3,
  SPV_KHR_ray_tracing: 4,
  SPV_KHR_workgroup_memory_explicit_layout: 4,
  SPV_EXT_mesh_shader: 4,
  SPV_EXT_shader_invocation_reorder: 4,
  SPV_NV_shader_invocation_reorder: 4,
};

/** A shader that has one of these must use the Vulkan memory model. */
const COOPERATIVE = [Capability.CooperativeMatrixKHR, Capability.CooperativeMatrixNV, Capability.CooperativeVectorNV];

const vendorRank = (extension: string): number =>
  extension.startsWith("SPV_KHR_") ? 1 : extension.startsWith("SPV_EXT_") ? 2 : 3;

const lowest = <T>(items: readonly T[], rank: (item: T) => number): T =>
  items.reduce((best, item) => (rank(item) < rank(best) ? item : best));

const entryNeeds = (table: Table, value: number): Needs | undefined => needsOf(table)[table.indexOf(value)];

const capabilityName = (capability: Capability): string =>
  enumName(OperandKind.Capability, capability) ?? String(capability);

const inVersion = (needs: Needs, env: TargetEnv): boolean => (needs.version ?? Infinity) <= env.version;

const hasExtension = (env: TargetEnv, name: string): boolean => versionWord(1, FIRST_MINOR[name] ?? 0) <= env.version;

function findOffer(env: TargetEnv, capability: Capability): Offer | null {
  const implied = [...withImplied([capability])];
  const extensions: string[][] = [];
  for (const each of implied) {
    const needs = entryNeeds(enumTable(OperandKind.Capability), each);
    if (!needs) return null;
    if (isCoreCapability(env, each) && inVersion(needs, env)) continue;
    const usable = needs.extensions.filter((name) => hasExtension(env, name));
    if (usable.length === 0) return null;
    extensions.push(usable);
  }
  return { implied, extensions, rank: Math.max(0, ...extensions.map((it) => Math.min(...it.map(vendorRank)))) };
}

/** By environment, shared by all builders: an offer never changes. */
const offers = /* @__PURE__ */ new Map<string, Map<Capability, Offer | null>>();

/** Collects what a module needs. Each method throws at once if the environment cannot have it. */
export class Requirements {
  /** The structs that make a storage buffer of a `Uniform` variable, by id. */
  readonly bufferBlocks = new Set<number>();
  /** The ids that are decorated `Volatile`. */
  readonly volatiles = new Set<number>();
  private readonly offers: Map<Capability, Offer | null>;
  private readonly capabilities = new Set<Capability>();
  private readonly extensions = new Set<string>();
  // A choice waits for the end, since something else may bring one of its alternatives.
  private readonly capabilityChoices = new Set<readonly Capability[]>();
  private readonly extensionChoices = new Set<readonly string[]>();
  private readonly narrow = new NarrowNeeds(this);
  private usesDeviceScope = false;
  private given: Declarations | undefined = undefined;

  constructor(readonly env: TargetEnv) {
    this.offers = offers.get(`${env.name} ${env.version}`) ?? new Map<Capability, Offer | null>();
    offers.set(`${env.name} ${env.version}`, this.offers);
    if (env.api === "opencl") this.capabilities.add(Capability.Kernel);
    else if (env.api !== "spv") this.capabilities.add(Capability.Shader);
  }

  /** Whether the module is made of OpenCL kernels, as far as is known yet. */
  get isKernel(): boolean {
    return this.capabilities.has(Capability.Kernel);
  }

  /** Whether something has asked for this very capability. */
  has(capability: Capability): boolean {
    return this.capabilities.has(capability);
  }

  opcode(op: Op): void {
    this.need(entryNeeds(opcodeTable(), op), () => opName(op));
  }

  extInst(importName: string, number: number): void {
    const { table, isNonSemantic } = findExtSet(importName);
    const why = (): string => `${importName} ${(table && nameOf(table, number)) ?? number}`;
    if (isNonSemantic && this.env.version < versionWord(1, 6)) this.extension("SPV_KHR_non_semantic_info", why);
    if (importName.startsWith("SPV_AMD_")) this.extension(importName, why);
    if (importName === "OpenCL.std") this.capability(Capability.Kernel, why);
    if (importName === "GLSL.std.450") this.capability(Capability.Shader, why);
    if (table) this.need(entryNeeds(table, number), why);
  }

  /** An enumerant, or each bit of a mask. */
  enumerant(kind: OperandKind, value: number): void {
    if (kind === OperandKind.Capability) return this.capability(value, "OpCapability");
    if (kind === OperandKind.Scope && value === (Scope.Device as number)) this.usesDeviceScope = true;
    // The grammar leaves this one out.
    if (kind === OperandKind.LoopControl && value & LoopControl.MultipleWaitQueuesQCOM)
      this.capability(Capability.MultipleWaitQueuesQCOM, "LoopControl MultipleWaitQueuesQCOM");
    for (const each of enumerantsIn(kind, value)) {
      this.need(entryNeeds(enumTable(kind), each), () => `${OperandKind[kind]} ${enumName(kind, each)}`);
    }
  }

  /** Takes each type once, after its parts. */
  type(type: Type, isForward = false): void {
    typeNeeds(this, type);
    this.narrow.add(type, isForward);
  }

  /** `operands` are those after the result: values, types and numbers. */
  instruction(op: Op, resultType: Type | undefined, operands: readonly unknown[]): void {
    const capability = ruleOf(op)?.(resultType, operands, this);
    if (capability !== undefined) this.capability(capability, () => `this ${opName(op)}`);
    this.narrow.instruction(op, resultType, operands);
  }

  capability(capability: Capability, why: Why): void {
    if (this.capabilities.has(capability)) return;
    if (!this.offer(capability)) this.refuse(why, `the capability ${capabilityName(capability)}`);
    this.capabilities.add(capability);
  }

  /** The first of these, unless something else brings one of the others. */
  anyCapability(capabilities: readonly Capability[]): void {
    this.capabilityChoices.add(capabilities);
  }

  extension(name: string, why: Why): void {
    if (!hasExtension(this.env, name)) this.refuse(why, `${name}, and so SPIR-V 1.${FIRST_MINOR[name]}`);
    this.extensions.add(name);
  }

  /** Takes what a finished module declares for all that is needed so far, since any more could shut out a device. */
  startFrom(given: Declarations): void {
    this.given = given;
    for (const set of [this.capabilities, this.extensions, this.capabilityChoices, this.extensionChoices]) set.clear();
    for (const capability of withImplied(given.capabilities)) this.capabilities.add(capability);
    for (const name of given.extensions) this.extensions.add(name);
  }

  /** Settles the open choices, and changes nothing. */
  resolve(): Declarations {
    const { given } = this;
    const capabilities = given?.capabilities.slice() ?? [];
    const extensions = new Set(this.extensions);
    const extensionChoices: (readonly string[])[] = [];
    const had = withImplied(capabilities);
    const implied = new Set(had);
    const declare = (capability: Capability | undefined): void => {
      if (capability === undefined || had.has(capability) || capabilities.includes(capability)) return;
      const offer = this.offer(capability);
      if (!offer) return;
      declare(companionOf(this.env, capability));
      capabilities.push(capability);
      for (const each of offer.implied) implied.add(each);
      for (const choice of offer.extensions) {
        if (choice.length === 1) extensions.add(choice[0]);
        else extensionChoices.push(choice);
      }
    };
    for (const capability of this.capabilities) declare(capability);
    const isKernel = implied.has(Capability.Kernel) && !implied.has(Capability.Shader);
    if (!given) declare(isKernel ? Capability.Addresses : Capability.Shader);
    for (const choice of this.capabilityChoices) {
      if (choice.some((it) => implied.has(it))) continue;
      declare(lowest(choice, (it) => this.rank(it, isKernel)));
    }
    const isNew = (capability: Capability): boolean => implied.has(capability) && !had.has(capability);
    if (!isKernel && COOPERATIVE.some(isNew)) declare(Capability.VulkanMemoryModel);
    if (implied.has(Capability.VulkanMemoryModel) && this.usesDeviceScope)
      declare(Capability.VulkanMemoryModelDeviceScope);
    for (const choice of [...extensionChoices, ...this.extensionChoices]) {
      if (choice.some((it) => extensions.has(it))) continue;
      // OpenCL knows the split barrier only under this name.
      const rank = (it: string): number => (isKernel && it === "SPV_INTEL_split_barrier" ? 0 : vendorRank(it));
      extensions.add(lowest(choice, (it) => (hasExtension(this.env, it) ? rank(it) : Infinity)));
    }

    const physical = isKernel && this.offer(Capability.Int64) ? AddressingModel.Physical64 : AddressingModel.Physical32;
    let addressing = given?.addressing ?? (isKernel ? physical : AddressingModel.Logical);
    let memory = given?.memory ?? (isKernel ? MemoryModel.OpenCL : MemoryModel.GLSL450);
    if (isNew(Capability.PhysicalStorageBufferAddresses)) addressing = AddressingModel.PhysicalStorageBuffer64;
    if (isNew(Capability.VulkanMemoryModel) && !isKernel) memory = MemoryModel.Vulkan;
    return { capabilities, extensions: [...extensions], addressing, memory };
  }

  private rank(capability: Capability, isKernel: boolean): number {
    const offer = this.offer(capability);
    if (!offer) return Infinity;
    const isForeign = isKernel
      ? offer.implied.includes(Capability.Shader)
      : capability === Capability.Addresses || offer.implied.includes(Capability.Kernel);
    return offer.rank + (isForeign ? 10 : 0);
  }

  private offer(capability: Capability): Offer | null {
    return getOrInsert(this.offers, capability, () => findOffer(this.env, capability));
  }

  private need(needs: Needs | undefined, why: Why): void {
    if (!needs) return;
    const { capabilities, extensions, version, lastVersion } = needs;
    if (lastVersion !== undefined && lastVersion < this.env.version)
      this.refuse(why, `SPIR-V 1.${minorOf(lastVersion)} or older`);
    const isMissing = !inVersion(needs, this.env);
    if (isMissing && version !== undefined && extensions.length === 0) {
      // A capability that is as new as the instruction may have an extension that brings both.
      const isBrought = capabilities.some((it) => (this.offer(it)?.rank ?? 0) > 0);
      if (!isBrought) this.refuse(why, `SPIR-V 1.${minorOf(version)}`);
    }
    if (capabilities.length === 1) this.capability(capabilities[0], why);
    else if (capabilities.length > 1) {
      if (!capabilities.some((it) => this.offer(it))) {
        this.refuse(why, `the capability ${capabilities.map(capabilityName).join(" or ")}`);
      }
      this.capabilityChoices.add(capabilities);
    }
    if (isMissing && extensions.length > 0) {
      if (!extensions.some((it) => hasExtension(this.env, it))) this.extension(extensions[0], why);
      this.extensionChoices.add(extensions);
    }
  }

  private refuse(why: Why, what: string): never {
    const user = typeof why === "string" ? why : why();
    const { name, version } = this.env;
    const target = version < targetEnv(name).version ? `a SPIR-V 1.${minorOf(version)} module for ${name}` : name;
    throw fault("environment", `${user} needs ${what}, which ${target} does not have`);
  }
}

// What an access needs because of the stage that runs it.

/** The stages that need a capability to touch `PointSize`. Declaring it, as in a block of built-ins, needs none. */
const POINT_SIZE: readonly (readonly [Capability, ...ExecutionModel[]])[] = [
  [Capability.GeometryPointSize, ExecutionModel.Geometry],
  [Capability.TessellationPointSize, ExecutionModel.TessellationControl, ExecutionModel.TessellationEvaluation],
];

function pointersOf({ op, words }: Site): number[] {
  if (op === Op.CopyMemory) return [words[1], words[2]];
  return op === Op.Load ? [words[3]] : op === Op.Store ? [words[1]] : [];
}

/** The capabilities that the accesses to `PointSize` among the `sites` need. */
function pointSizeNeeds(accesses: Accesses, sites: readonly Site[]): Capability[] {
  const touching = sites.filter((site) => pointersOf(site).some((it) => accesses.marksOf(it) & Mark.PointSize));
  return POINT_SIZE.flatMap(([capability, ...models]) => {
    const functions = accesses.functionsOf(...models);
    return touching.some(({ fn }) => functions.has(fn)) ? [capability] : [];
  });
}

/** Vulkan gives a patch the memory scope of a workgroup only under its own memory model. */
function needsVulkanModel(accesses: Accesses, sites: readonly Site[]): boolean {
  const functions = accesses.functionsOf(ExecutionModel.TessellationControl);
  return sites.some(({ fn, words, kinds }) => {
    const semantics = functions.has(fn) ? kinds.indexOf(OperandKind.IdMemorySemantics) : -1;
    return semantics > 0 && accesses.integerOf(words[semantics - 1]) === (Scope.Workgroup as number);
  });
}

/** The capabilities that the `sites` need because of the geometry and tessellation stages that run them. */
export function stageNeeds(accesses: Accesses, sites: readonly Site[], isVulkan: boolean): Capability[] {
  const needs = pointSizeNeeds(accesses, sites);
  return isVulkan && needsVulkanModel(accesses, sites) ? [...needs, Capability.VulkanMemoryModel] : needs;
}
