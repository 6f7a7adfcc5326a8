// The options of `toWgsl` as flags.
import type { WgslOptions } from "../wgsl/options.js";
import { itemsOf, KEY_VALUES, valuesOf, type Parsed } from "./flags.js";

export const wgslFlags = {
  "entry-point": { value: "NAME", help: "Translate only this entry point. Repeat it for more." },
  specialize: {
    ...KEY_VALUES,
    alias: "specialization",
    help: "Make these specialization constants plain constants, by id or name.",
  },
  "flip-y": { help: "Negate the y of the vertex position." },
  "push-constants": {
    value: "KIND",
    choices: ["uniform", "immediate"],
    help: "What push constants become. Default: uniform.",
  },
  "ignore-float-controls": { help: "Take a shader that asks for rounding or denormals which WGSL cannot promise." },
  minify: { help: "Write the shortest text." },
  "source-map": { help: "Add each line's instruction and source line to the JSON or TypeScript." },
} as const;

export function wgslOptionsOf({ values, sequence }: Parsed<typeof wgslFlags>): WgslOptions {
  const [entryPoints, constants] = [valuesOf(sequence, "entry-point"), valuesOf(sequence, "specialize").join()];
  return {
    entryPoint: entryPoints.length > 0 ? entryPoints : undefined,
    specialization: constants ? Object.fromEntries(itemsOf("specialize", wgslFlags.specialize, constants)) : undefined,
    flipY: values["flip-y"],
    pushConstants: values["push-constants"],
    ignoreFloatControls: values["ignore-float-controls"],
    minify: values.minify,
    sourceMap: values["source-map"],
  };
}
