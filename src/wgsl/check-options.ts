// Options come from JavaScript and from files too, where no type has checked them.
import { SpirvError } from "../error.js";
import { isStorageFormat } from "../reflect/webgpu-formats.js";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";
import type { WgslOptions } from "./options.js";

type Check = readonly [wanted: string, holds: (value: unknown) => boolean];

const isString = (value: unknown): value is string => typeof value === "string";
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

const BOOLEAN: Check = ["true or false", (value) => typeof value === "boolean"];

const CHECKS: Record<keyof WgslOptions, Check> = {
  entryPoint: [
    "a name, or a list of at least one",
    (value) => isString(value) || (Array.isArray(value) && value.length > 0 && value.every(isString)),
  ],
  specialization: ["an object", isRecord],
  flipY: BOOLEAN,
  dropPointSize: BOOLEAN,
  pushConstants: ['"uniform" or "immediate"', (value) => value === "uniform" || value === "immediate"],
  placeBinding: ["a function", (value) => typeof value === "function"],
  storageFormats: [
    'an object of formats of storage textures, such as "rgba8unorm"',
    (value) => isRecord(value) && Object.values(value).every((it) => isString(it) && isStorageFormat(it)),
  ],
  ignoreFloatControls: BOOLEAN,
  minify: BOOLEAN,
  sourceMap: BOOLEAN,
};

const badOption = (message: string): SpirvError => new SpirvError("wgsl/option", printable(message));

export function checkOptions(options: unknown): void {
  if (!isRecord(options)) throw badOption("the options must be an object");
  for (const name in options) {
    if (!Object.hasOwn(CHECKS, name))
      throw badOption(`there is no option "${name}"${didYouMean(name, Object.keys(CHECKS))}`);
    const [wanted, holds] = CHECKS[name as keyof WgslOptions];
    if (options[name] !== undefined && !holds(options[name])) throw badOption(`the option ${name} must be ${wanted}`);
  }
}
