// Target environments, and the version word of a header.
import { SpirvError } from "../error.js";

/** Each environment's newest SPIR-V 1.x. */
const SPIRV_MINOR = {
  "spv1.0": 0,
  "spv1.1": 1,
  "spv1.2": 2,
  "spv1.3": 3,
  "spv1.4": 4,
  "spv1.5": 5,
  "spv1.6": 6,
  "vulkan1.0": 0,
  "vulkan1.1": 3,
  "vulkan1.1spv1.4": 4,
  "vulkan1.2": 5,
  "vulkan1.3": 6,
  "vulkan1.4": 6,
  "opencl1.2": 0,
  "opencl1.2embedded": 0,
  "opencl2.0": 0,
  "opencl2.0embedded": 0,
  "opencl2.1": 0,
  "opencl2.1embedded": 0,
  "opencl2.2": 2,
  "opencl2.2embedded": 2,
  "opengl4.0": 0,
  "opengl4.1": 0,
  "opengl4.2": 0,
  "opengl4.3": 0,
  "opengl4.5": 0,
} as const;

/** A target environment, spelled as `--target-env` spells it. */
export type EnvName = keyof typeof SPIRV_MINOR;

/** An API that runs modules, or a bare version of SPIR-V. */
export interface TargetEnv {
  readonly name: EnvName;
  readonly api: "spv" | "vulkan" | "opencl" | "opengl";
  /** The API's version times ten: 13 for Vulkan 1.3. */
  readonly apiVersion: number;
  /** The newest SPIR-V that it takes, as a header's version word. */
  readonly version: number;
}

/** The name of every target environment. */
export const envNames = (): EnvName[] => Object.keys(SPIRV_MINOR) as EnvName[];

/** The header word for SPIR-V `major`.`minor`. */
export const versionWord = (major: number, minor: number): number => (major << 16) | (minor << 8);

export const majorOf = (version: number): number => (version >>> 16) & 0xff;

export const minorOf = (version: number): number => (version >>> 8) & 0xff;

/** A version word as people write it: "1.6". */
export const versionNumber = (version: number): string => `${majorOf(version)}.${minorOf(version)}`;

const known = new Map<string, TargetEnv>();

/** The facts of an environment. An unknown name is a `SpirvError`. */
export function targetEnv(name: string): TargetEnv {
  return known.get(name) ?? known.set(name, Object.freeze(describeEnv(name))).get(name)!;
}

function describeEnv(name: string): TargetEnv {
  if (!Object.hasOwn(SPIRV_MINOR, name)) {
    const message = `${JSON.stringify(name)} is not a target environment; use one of ${envNames().join(", ")}`;
    throw new SpirvError("option/env", message);
  }
  const api = name.startsWith("spv") ? "spv" : (name.slice(0, 6) as TargetEnv["api"]);
  return {
    name: name as EnvName,
    api,
    apiVersion: Math.round(parseFloat(name.slice(api.length)) * 10),
    version: versionWord(1, SPIRV_MINOR[name as EnvName]),
  };
}
