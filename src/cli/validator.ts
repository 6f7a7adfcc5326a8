// The validator's flags, which `val` and `opt` share.
import { DESCRIPTOR_LAYOUT, type ValidateOptions } from "../validate/options.js";
import { envFlag } from "./env-flag.js";
import type { Values } from "./flags.js";

const limit = (what: string) =>
  ({ value: "N", form: [/^\d+$/, "a whole number"], help: `Allow at most N ${what}.` }) as const;
const descriptor = (what: string) =>
  ({
    value: "SIZE:ALIGN",
    form: [DESCRIPTOR_LAYOUT, "two numbers above 0, such as 32:16"],
    help: `The bytes of ${what} descriptor in a heap.`,
  }) as const;

export const validatorFlags = {
  ...envFlag("Check the rules of this environment. Default: spv1.6."),
  "relax-logical-pointer": { help: "Let variables hold logical pointers, and functions return them." },
  "relax-block-layout": { help: "Use Vulkan's relaxed block layout, as Vulkan 1.1 and later do." },
  "uniform-buffer-standard-layout": { help: "Let uniform buffers use std430." },
  "scalar-block-layout": { help: "Let buffers and push constants use scalar layout." },
  "workgroup-scalar-block-layout": { help: "Let workgroup blocks use scalar layout." },
  "skip-block-layout": { help: "Check no block layout." },
  "relax-struct-store": { help: "Let a struct be stored as another with the same layout." },
  "allow-localsizeid": { help: "Allow LocalSizeId in any environment." },
  "allow-offset-texture-operand": { help: "Allow the Offset image operand on any image instruction." },
  "allow-vulkan-32-bit-bitwise": { help: "Allow bit instructions on integers of any width." },
  "before-hlsl-legalization": { help: "Allow what --legalize-hlsl removes." },
  "max-struct-members": limit("members in a struct"),
  "max-struct-depth": { ...limit("levels of nested structs"), alias: "max-struct_depth" },
  "max-local-variables": limit("variables in a function"),
  "max-global-variables": limit("global variables"),
  "max-switch-branches": limit("cases in a switch"),
  "max-function-args": limit("parameters of a function"),
  "max-control-flow-nesting-depth": limit("levels of nested constructs"),
  "max-access-chain-indexes": limit("indices in an access chain"),
  "max-id-bound": limit("as the bound on ids"),
  "max-diagnostics": limit("errors before validation stops"),
  "buffer-descriptor-layout": descriptor("a buffer or acceleration structure"),
  "image-descriptor-layout": descriptor("an image"),
  "sampler-descriptor-layout": descriptor("a sampler"),
  "tensor-descriptor-layout": descriptor("a tensor"),
} as const;

export function validateOptionsOf(values: Values<typeof validatorFlags>): ValidateOptions {
  const options: Record<string, unknown> = {};
  for (const [name, flag] of Object.entries(validatorFlags)) {
    const value = values[name as keyof typeof validatorFlags];
    if (value === undefined) continue;
    const key = name === "target-env" ? "env" : name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    options[key] = "value" in flag && flag.value === "N" ? Number(value) : value;
  }
  return options;
}
