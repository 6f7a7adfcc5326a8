// A sampler while it is bound.
import { didYouMean } from "../../text/suggest.js";
import { badBinding } from "../runtime/findings.js";
import type { AddressMode, CompareFunction, FilterMode, Sampler } from "./descriptors.js";

export enum Wrap {
  Edge,
  Repeat,
  Mirror,
  Border,
  MirrorOnce,
}

/** What `wrapTexel` gives for a texel of the border. */
export const BORDER = -1;

export function wrapTexel(mode: Wrap, index: number, size: number): number {
  if (index >= 0 && index < size) return index;
  if (mode === Wrap.Border) return BORDER;
  if (mode === Wrap.Edge) return index < 0 ? 0 : size - 1;
  // Texel -1 is the mirror image of texel 0.
  const mirrored = index < 0 ? ~index : index;
  if (mode === Wrap.MirrorOnce) return Math.min(mirrored, size - 1);
  const rest = mirrored % size;
  return (mode === Wrap.Repeat ? index < 0 : ((mirrored / size) & 1) === 1) ? size - 1 - rest : rest;
}

const FILTERS: Record<FilterMode, boolean> = { nearest: false, linear: true };

const WRAPS: Record<AddressMode, Wrap> = {
  "clamp-to-edge": Wrap.Edge,
  repeat: Wrap.Repeat,
  "mirror-repeat": Wrap.Mirror,
  "clamp-to-border": Wrap.Border,
  "mirror-clamp-to-edge": Wrap.MirrorOnce,
};

/** The outcomes that pass, as bits: less, equal, greater, and unordered. */
const COMPARISONS: Record<CompareFunction, number> = {
  never: 0,
  less: 1,
  equal: 2,
  "less-equal": 3,
  greater: 4,
  "not-equal": 13,
  "greater-equal": 6,
  always: 15,
};

export const passes = (comparison: number, reference: number, depth: number): boolean =>
  (comparison & (reference < depth ? 1 : reference === depth ? 2 : reference > depth ? 4 : 8)) !== 0;

const BORDERS = { "transparent-black": [0, 0, 0, 0], "opaque-black": [0, 0, 0, 1], "opaque-white": [1, 1, 1, 1] };

const FIELDS = [
  ...["magFilter", "minFilter", "mipmapFilter", "addressModeU", "addressModeV", "addressModeW", "lodMinClamp"],
  ...["lodMaxClamp", "mipLodBias", "compare", "borderColor", "unnormalizedCoordinates", "maxAnisotropy", "label"],
];

export const isRecord = (given: unknown): given is Record<string, unknown> =>
  Object.prototype.toString.call(given) === "[object Object]";

/** A misspelled field would otherwise take its default. `what` is such as "a sampler". */
export function requireFields(given: object, fields: readonly string[], what: string, label: string): void {
  const unknown = Object.keys(given).find((it) => !fields.includes(it));
  if (unknown !== undefined)
    throw badBinding(`${label} needs ${what}, which has no "${unknown}"${didYouMean(unknown, fields)}`);
}

export class SamplerState {
  readonly magnifiesLinearly: boolean;
  readonly minifiesLinearly: boolean;
  readonly blendsLevels: boolean;
  /** By axis. */
  readonly wraps: readonly Wrap[];
  readonly minLod: number;
  readonly maxLod: number;
  readonly bias: number;
  /** What `passes` takes, or -1. */
  readonly comparison: number;
  readonly border: Float64Array;
  readonly isUnnormalized: boolean;

  /** `label` names its binding. */
  constructor(
    given: unknown,
    readonly label: string,
  ) {
    if (!isRecord(given)) throw badBinding(`${label} needs a sampler, such as {} or { magFilter: "linear" }`);
    requireFields(given, FIELDS, "a sampler", label);
    const wrong = (field: keyof Sampler, wanted: string): Error =>
      badBinding(`the ${field} of ${label} must be ${wanted}`);
    /** The default is the first. */
    const choice = <T>(field: keyof Sampler, table: Record<string, T>, others = ""): T => {
      const names = Object.keys(table);
      const name = given[field] ?? names[0];
      if (names.includes(name as string)) return table[name as string];
      throw wrong(field, `${others}one of ${names.map((it) => `"${it}"`).join(", ")}`);
    };
    const number = (field: keyof Sampler, otherwise: number): number => {
      const value = given[field] ?? otherwise;
      if (!Number.isFinite(value)) throw wrong(field, "a finite number");
      return Math.fround(value as number);
    };

    this.magnifiesLinearly = choice("magFilter", FILTERS);
    this.minifiesLinearly = choice("minFilter", FILTERS);
    this.blendsLevels = choice("mipmapFilter", FILTERS);
    this.wraps = (["addressModeU", "addressModeV", "addressModeW"] as const).map((it) => choice(it, WRAPS));
    this.minLod = number("lodMinClamp", 0);
    this.maxLod = number("lodMaxClamp", 32);
    if (this.minLod > this.maxLod) throw wrong("lodMinClamp", `no more than its lodMaxClamp, ${this.maxLod}`);
    this.bias = number("mipLodBias", 0);
    this.comparison = given.compare === undefined ? -1 : choice("compare", COMPARISONS);
    const { borderColor, unnormalizedCoordinates = false } = given;
    const isColor = Array.isArray(borderColor) && borderColor.filter((it) => typeof it === "number").length === 4;
    this.border = Float64Array.from(isColor ? borderColor : choice("borderColor", BORDERS, "four numbers, or "));
    if (typeof unnormalizedCoordinates !== "boolean") throw wrong("unnormalizedCoordinates", "true or false");
    this.isUnnormalized = unnormalizedCoordinates;
  }
}
