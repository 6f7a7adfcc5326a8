// What a caller gives the runner, and gets from it.
import type { Specialization } from "../analysis/specialization.js";
import type { SourceLocation } from "../ir/source-location.js";
import type { CombinedImage, Sampler, Texture } from "./images/descriptors.js";

/** How `compile` prepares a shader. */
export interface CompileOptions {
  /** Needed if the module has several. A name that several stages have can be followed by one: `"main:fragment"`. */
  entryPoint?: string;
  /** Values for specialization constants, by name or `SpecId`. */
  specialization?: Specialization;
  /** A power of two up to 128. Default: 32. */
  subgroupSize?: number;
  /** Whether to stop at stray accesses, races, unset and undefined values, and divergent barriers. Default: true. */
  check?: boolean;
  /** Whether to stop at the first operation that makes a NaN or an infinity from finite operands. Default: false. */
  nan?: boolean;
  /** How many times the loops of one workgroup may go round, in all. A call between large functions counts too. Default: 100 million. */
  stepLimit?: number;
  /** Whether to validate the module first. Without that, an invalid one may give any result. Default: true. */
  validate?: boolean;
}

/** The bytes of a buffer. The shader changes them in place. */
export type Data = ArrayBufferView | ArrayBufferLike;

/** What one descriptor holds. */
export type Descriptor = Data | Texture | Sampler | CombinedImage;

/** A value of the shader's. A vector is an array, a matrix one flat array of its columns, and a struct an object. */
export type Value = number | bigint | boolean | Value[] | { [member: string]: Value };

/** The same as an input, where a list may be any that has a length. */
export type InputValue = number | bigint | boolean | ArrayLike<InputValue> | { readonly [member: string]: InputValue };

/** One value that the traced invocation computed or stored. */
export interface TraceStep {
  /** Its opcode's name, such as `"OpFMul"`, or that of a function of GLSL.std.450. */
  instruction: string;
  /** The result id, unless it has none. */
  id?: number;
  /** Where the instruction starts in the module, in words. */
  wordOffset: number;
  /** For a load or a store, the place, such as `lights[2].color`. Otherwise the result's own name, if it has one. */
  name?: string;
  /** Absent for an array or a struct of more than 32 numbers. */
  value?: Value;
  /** Whether any part of the value is unset or undefined. Only a checked shader can tell. */
  isUndefined: boolean;
  /** Its line, if the module has lines. */
  source?: SourceLocation;
}

/** What every way of running a shader takes. */
export interface Resources {
  /** By `"set:binding"`, or by the name of the variable or its block. An array of descriptors takes an array. */
  bindings?: Readonly<Record<string, Descriptor | readonly Descriptor[] | undefined>>;
  pushConstants?: Data;
  /** The buffers that device addresses lead to. `addressOf(i)` is the address of the one at index `i`. */
  addressable?: readonly Data[];
  /** Gets the text of each `debugPrintf`. Default: `console.log`. */
  print?: (text: string, invocation: readonly number[]) => void;
  /** Follows one invocation: a global id, or a pixel. For `invoke`, it needs none. */
  trace?: { invocation?: readonly number[]; log: (step: TraceStep) => void };
  /** Is called after each workgroup, or each quad of pixels. */
  progress?: (done: number, total: number) => void;
}

/** For one invocation of a vertex or fragment shader. */
export interface InvokeOptions extends Resources {
  /** By name, by location, or for a built-in also by a name such as `VertexIndex`. */
  inputs?: Readonly<Record<string | number, InputValue | undefined>>;
}

/** What one invocation wrote. */
export interface Invocation {
  /** By name, or else by built-in or location. Empty after a discard. */
  outputs: Record<string, Value>;
  /** The same values by location. */
  locations: Record<number, Value>;
  discarded: boolean;
}

/** For a fragment shader over a rectangle. */
export interface DrawOptions extends Resources {
  /** As for `invoke`, or a function of the pixel's centre, whose coordinates start at 0.5. */
  inputs?: Readonly<Record<string | number, InputValue | ((x: number, y: number) => InputValue) | undefined>>;
}

/** The numbers of one output for each pixel, row by row from the top. They are 0 where the shader discarded. */
export type Plane = Float32Array | Int32Array | Uint32Array | Float64Array;

/** What a fragment shader drew. */
export interface Picture {
  width: number;
  height: number;
  /** By name, or else by built-in or location. */
  outputs: Record<string, Plane>;
  /** The same arrays by location. */
  locations: Record<number, Plane>;
  /** 1 for each pixel that was discarded. */
  discarded: Uint8Array;
}
