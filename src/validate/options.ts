// The options of the validator, and the check that they make sense.
import { SpirvError } from "../error.js";
import { VALIDATOR_LIMITS } from "../limits.js";
import type { EnvName } from "../spec/env.js";

/** The flags of `spirv-val`, in camelCase. */
export interface ValidateOptions {
  /** Default: `"spv1.6"`. */
  env?: EnvName;
  maxStructMembers?: number;
  maxStructDepth?: number;
  maxLocalVariables?: number;
  maxGlobalVariables?: number;
  maxSwitchBranches?: number;
  maxFunctionArgs?: number;
  maxControlFlowNestingDepth?: number;
  maxAccessChainIndexes?: number;
  maxIdBound?: number;
  /** Variables may hold logical pointers, and functions return them. */
  relaxLogicalPointer?: boolean;
  /** Vulkan's relaxed layout; on from Vulkan 1.1. */
  relaxBlockLayout?: boolean;
  /** Uniform buffers may use std430. */
  uniformBufferStandardLayout?: boolean;
  /** Buffers may use scalar layout. */
  scalarBlockLayout?: boolean;
  /** Workgroup blocks may use scalar layout. */
  workgroupScalarBlockLayout?: boolean;
  /** Layouts are not checked. */
  skipBlockLayout?: boolean;
  /** A struct may be stored as another with the same layout. */
  relaxStructStore?: boolean;
  allowLocalsizeid?: boolean;
  allowOffsetTextureOperand?: boolean;
  allowVulkan32BitBitwise?: boolean;
  /** Also turns on `relaxLogicalPointer`. */
  beforeHlslLegalization?: boolean;
  /** `"SIZE:ALIGNMENT"`, in bytes and above 0, of such a descriptor in a heap. */
  bufferDescriptorLayout?: string;
  imageDescriptorLayout?: string;
  samplerDescriptorLayout?: string;
  tensorDescriptorLayout?: string;
  /** Validation stops after this many errors. Default: 1000. */
  maxDiagnostics?: number;
  /** @internal Called when a layout cannot be checked in full, because specialization decides a length or an offset. */
  onOpenLayout?: () => void;
}

export type Limit = keyof typeof VALIDATOR_LIMITS;

export const limitOf = (options: ValidateOptions, limit: Limit): number => options[limit] ?? VALIDATOR_LIMITS[limit];

export const DESCRIPTOR_LAYOUT = /^0*[1-9]\d{0,9}:0*[1-9]\d{0,9}$/;

/** A malformed value would silently turn a check off. */
export function checkOptions(options: ValidateOptions): void {
  for (const name in options) {
    const value = options[name as Exclude<keyof ValidateOptions, "onOpenLayout">];
    if (value === undefined || value === null) continue;
    if (name.endsWith("DescriptorLayout") && !DESCRIPTOR_LAYOUT.test(String(value))) {
      const message = `${name} cannot be "${value}"; it needs two numbers above 0, such as "32:16"`;
      throw new SpirvError("option/descriptor-layout", message);
    }
    if (Object.hasOwn(VALIDATOR_LIMITS, name) && !(Number(value) >= 0))
      throw new SpirvError("option/limit", `${name} cannot be "${value}"; it needs a number from 0 up`);
  }
}
