// The options of `toWgsl` as flags.
import { isStorageFormat } from "../reflect/webgpu-formats.js";
import type { WgslOptions } from "../wgsl/options.js";
import { UsageError } from "./failure.js";
import { itemsOf, KEY_VALUES, valuesOf, type Parsed } from "./flags.js";

export const wgslFlags = {
  "entry-point": { value: "NAME", help: "Translate only this entry point. Repeat it for more." },
  specialize: {
    ...KEY_VALUES,
    alias: "specialization",
    help: "Make these specialization constants plain constants, by id or name.",
  },
  "flip-y": { help: "Negate the y of the vertex position." },
  "drop-point-size": { help: "Take a shader that sets a PointSize other than 1." },
  "push-constants": {
    value: "KIND",
    choices: ["uniform", "immediate"],
    help: "What push constants become. Default: uniform.",
  },
  "move-binding": {
    value: "FROM=GROUP:BINDING,...",
    item: /^(\d+:\d+|push-constants)=(\d+:\d+)$/,
    help: "Give bindings other places. FROM is the default GROUP:BINDING, or push-constants.",
  },
  "storage-format": {
    ...KEY_VALUES,
    value: "KEY=FORMAT,...",
    help: "Give storage images these WebGPU formats, by name or SET:BINDING.",
  },
  "ignore-float-controls": { help: "Take a shader that asks for rounding or denormals which WGSL cannot promise." },
  minify: { help: "Write the shortest text." },
  "source-map": { help: "Add each line's instruction and source line to the JSON or TypeScript." },
} as const;

export function wgslOptionsOf({ values, sequence }: Parsed<typeof wgslFlags>): WgslOptions {
  const listOf = (name: "specialize" | "move-binding" | "storage-format"): Map<string, string> => {
    const lists = valuesOf(sequence, name);
    return lists.length > 0 ? itemsOf(name, wgslFlags[name], lists.join()) : new Map<string, string>();
  };
  const [entryPoints, moves] = [valuesOf(sequence, "entry-point"), listOf("move-binding")];
  const formats = [...listOf("storage-format")].map(([key, format]) => {
    if (!isStorageFormat(format)) throw new UsageError(`WebGPU has no storage textures of the format "${format}"`);
    return [key, format] as const;
  });
  return {
    entryPoint: entryPoints.length > 0 ? entryPoints : undefined,
    specialization: Object.fromEntries(listOf("specialize")),
    flipY: values["flip-y"],
    dropPointSize: values["drop-point-size"],
    pushConstants: values["push-constants"],
    placeBinding({ kind, group, binding }) {
      const place = (moves.get(kind) ?? moves.get(`${group}:${binding}`))?.split(":").map(Number);
      return place && { group: place[0], binding: place[1] };
    },
    storageFormats: Object.fromEntries(formats),
    ignoreFloatControls: values["ignore-float-controls"],
    minify: values.minify,
    sourceMap: values["source-map"],
  };
}
