// Whether a module's capabilities, extensions and version give it an opcode or an enumerant.
import { HeaderWord } from "../../binary/input.js";
import { versionNumber, versionWord } from "../../spec/env.js";
import { BuiltIn, Capability, Decoration, ExecutionMode, GroupOperation, Op } from "../../spec/generated/enums.js";
import { KindRange, OperandKind } from "../../spec/generated/kinds.js";
import { nameOf, opName } from "../../spec/names.js";
import { enumTable, isMaskKind, needsOf, opcodeTable, type Needs, type Table } from "../../spec/table.js";
import { hasAny, STORAGE_16 } from "../checks/requirements.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { addCapability, capabilityName, failAs, listed } from "../reporting/messages.js";

/**
 * The few needs that cover nearly all opcodes and enumerants, as bits. If one of an entry's bits is also in
 * `Availability.held`, the entry is available and its full needs are not looked up.
 */
enum CommonNeed {
  Nothing = 1,
  Shader = 2,
  Matrix = 4,
  Kernel = 8,
  /** Marks an entry of `enumerantNeeds` as computed. */
  Ready = 16,
}

/** The `CommonNeed` bits of the first values of each enum are cached. They depend only on the grammar. */
const CACHED_VALUES = 64;
const enumerantNeeds = /* @__PURE__ */ new Uint8Array((KindRange.End - KindRange.FirstEnum) * CACHED_VALUES);

const commonNeedBits = (has: (capability: Capability) => boolean): number =>
  (has(Capability.Shader) ? CommonNeed.Shader : 0) |
  (has(Capability.Matrix) ? CommonNeed.Matrix : 0) |
  (has(Capability.Kernel) ? CommonNeed.Kernel : 0);

/** The `CommonNeed` bits of an opcode or an enumerant; 0 if its needs are not that simple. */
export function commonNeedsOf(table: Table, index: number): number {
  const { capabilities, version, lastVersion } = needsOf(table)[index];
  if (version !== versionWord(1, 0) || lastVersion !== undefined) return 0;
  return capabilities.length === 0 ? CommonNeed.Nothing : commonNeedBits((it) => capabilities.includes(it));
}

const versionName = (word: number): string => `SPIR-V ${versionNumber(word)}`;

/** Vulkan has rules of its own for the capability that two execution modes need. */
function vuidOf(kind: OperandKind, mode: ExecutionMode): string | undefined {
  if (kind !== OperandKind.ExecutionMode) return undefined;
  if (mode === ExecutionMode.NonCoherentTileAttachmentReadQCOM) return "NonCoherentTileAttachmentReadQCOM-10690";
  return mode === ExecutionMode.TileShadingRateQCOM ? "TileShadingRateQCOM-10691" : undefined;
}

export class Availability {
  /** The `CommonNeed` bits that the module holds. */
  readonly held: number;
  private readonly version: number;
  /** A missing capability, extension or version is reported only for the first instruction that needs it. */
  private reported: Set<Needs> | undefined = undefined;

  constructor(private readonly cx: Context) {
    this.version = cx.words[HeaderWord.Version];
    this.held = CommonNeed.Nothing | commonNeedBits((it) => cx.has(it));
  }

  checkOpcode(inst: Inst): void {
    const { cx } = this;
    const { op } = inst;
    const needs = needsOf(opcodeTable())[opcodeTable().indexOf(op)];
    if (op >= Op.GroupIAddNonUniformAMD && op <= Op.GroupSMaxNonUniformAMD && hasAny(cx.extensions, needs.extensions))
      return;
    if (this.lacksCapability(needs.capabilities)) return this.reportCapability(inst, opName(op), needs);
    // Declaring the capability was already checked against the version and the extensions. The exception is
    // OpTerminateInvocation, whose capability is just Shader.
    const isVouchedFor = needs.capabilities.length > 0 && op !== Op.TerminateInvocation;
    if (this.isTooNew(needs) || (!isVouchedFor && this.isTooOld(needs))) this.reportVersion(inst, opName(op), needs);
  }

  /**
   * Checks an enumerant, or each bit of a mask. Returns false only if the grammar lacks it, since then the operands
   * after it cannot be read.
   */
  checkOperand(inst: Inst, kind: OperandKind, value: number): boolean {
    const isMask = isMaskKind(kind);
    if (value < CACHED_VALUES) {
      const key = (kind - KindRange.FirstEnum) * CACHED_VALUES + value;
      if ((enumerantNeeds[key] & this.held) !== 0) return true;
      if (enumerantNeeds[key] === 0) {
        const index = enumTable(kind).indexOf(value);
        enumerantNeeds[key] = CommonNeed.Ready | (index < 0 ? 0 : commonNeedsOf(enumTable(kind), index));
      }
    }
    if (!isMask) return this.checkEnumerant(inst, kind, value);
    for (let rest = value; rest !== 0; rest &= rest - 1)
      if (!this.checkEnumerant(inst, kind, (rest & -rest) >>> 0)) return false;
    return true;
  }

  private checkEnumerant(inst: Inst, kind: OperandKind, value: number): boolean {
    const { cx } = this;
    const table = enumTable(kind);
    const index = table.indexOf(value);
    if (index < 0) {
      const what = isMaskKind(kind) ? `bit 0x${value.toString(16)}` : `value ${value}`;
      return failAs("binary/unknown-enumerant", inst, `${OperandKind[kind]} has no ${what}`);
    }
    if (this.isExempt(kind, value)) return true;
    const needs = needsOf(table)[index];
    let { capabilities } = needs;
    if (kind === OperandKind.Decoration && value === Decoration.FPRoundingMode)
      capabilities = cx.isVulkan ? STORAGE_16 : [];
    const isDeclared = inst.op === Op.Capability || inst.op === Op.ConditionalCapabilityINTEL;
    const lacksCapability = !isDeclared && this.lacksCapability(capabilities);
    const hasNoSource = needs.version === undefined && needs.extensions.length === 0;
    if (lacksCapability || this.isTooNew(needs) || (!hasNoSource && this.isTooOld(needs))) {
      const what = `${OperandKind[kind]} ${nameOf(table, value)}`;
      if (lacksCapability) this.reportCapability(inst, what, needs, capabilities, vuidOf(kind, value));
      else this.reportVersion(inst, what, needs);
    }
    return true;
  }

  private isExempt(kind: OperandKind, value: number): boolean {
    const { cx } = this;
    switch (kind) {
      // Compilers declare these members of gl_PerVertex whether or not they are used.
      case OperandKind.BuiltIn: {
        const builtIn: BuiltIn = value;
        return builtIn === BuiltIn.PointSize || builtIn === BuiltIn.ClipDistance || builtIn === BuiltIn.CullDistance;
      }
      case OperandKind.FPRoundingMode:
        return hasAny(cx.capabilities, STORAGE_16);
      case OperandKind.GroupOperation:
        return value <= GroupOperation.ExclusiveScan && cx.extensions.has("SPV_AMD_shader_ballot");
      default:
        return false;
    }
  }

  /** A capability that the environment could never declare is not asked for. */
  private lacksCapability(capabilities: readonly Capability[]): boolean {
    if (capabilities.length === 0 || hasAny(this.cx.capabilities, capabilities)) return false;
    const table = enumTable(OperandKind.Capability);
    return capabilities.some((it) => {
      const needs = needsOf(table)[table.indexOf(it)];
      return (
        (needs.version ?? Infinity) <= this.cx.env.version || needs.extensions.length + needs.capabilities.length > 0
      );
    });
  }

  private isTooNew({ lastVersion }: Needs): boolean {
    return lastVersion !== undefined && this.version > lastVersion;
  }

  private isTooOld({ version, extensions }: Needs): boolean {
    return (version === undefined || this.version < version) && !hasAny(this.cx.extensions, extensions);
  }

  private isUnreported(needs: Needs): boolean {
    const reported = (this.reported ??= new Set());
    return reported.size < reported.add(needs).size;
  }

  private reportCapability(
    inst: Inst,
    what: string,
    needs: Needs,
    capabilities = needs.capabilities,
    vuid?: string,
  ): void {
    if (!this.isUnreported(needs)) return;
    const names = capabilities.map(capabilityName);
    failAs(
      "capability/missing",
      inst,
      `${what} needs the capability ${listed(names)}`,
      addCapability(capabilities[0], vuid),
    );
  }

  private reportVersion(inst: Inst, what: string, needs: Needs): void {
    if (!this.isUnreported(needs)) return;
    const { version, extensions } = needs;
    const found = `but the module is ${versionName(this.version)}`;
    if (this.isTooNew(needs))
      return void failAs("version/removed", inst, `${what} is gone after ${versionName(needs.lastVersion!)}, ${found}`);
    const since = version === undefined ? [] : [versionName(version)];
    if (extensions.length > 0) {
      return void failAs("extension/missing", inst, `${what} needs ${listed([...since, ...extensions])}`, {
        hint: `add OpExtension "${extensions[0]}"`,
      });
    }
    if (version === undefined) failAs("version/reserved", inst, `${what} is reserved, and in no version of SPIR-V`);
    else failAs("version/too-old", inst, `${what} needs ${since[0]}, ${found}`);
  }
}
