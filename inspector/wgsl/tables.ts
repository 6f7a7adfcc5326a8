// All that a pipeline needs beside the text, as tables.
import type { BindGroupLayoutEntry } from "../../src/reflect/webgpu-entries.js";
import { printable } from "../../src/text/printable.js";
import type { WgslDescriptor, WgslEntryPoint, WgslShader } from "../../src/wgsl/result.js";

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
  /** What it says with no rows. Without this, such a table is left out. */
  empty?: string;
}

type Cell = string | number | boolean | undefined;

/** In the order of the bits of `GPUShaderStage`. */
const STAGES = ["vertex", "fragment", "compute"];

/** A column with nothing in it is left out, as are the names of a module that has none. */
function table(title: string, columns: string[], rows: Cell[][] = [], empty?: string): Table {
  const texts = rows.map((cells) => cells.map((cell) => printable(String(cell ?? ""))));
  const isUsed = texts[0]?.map((_, column) => texts.some((cells) => cells[column] !== "")) ?? [];
  const used = (cells: string[]): string[] => cells.filter((_, column) => isUsed[column]);
  return { title, columns: used(columns), rows: texts.map(used), empty };
}

function layoutText({ buffer, sampler, texture, storageTexture }: BindGroupLayoutEntry): string {
  if (buffer) return `${buffer.type} buffer, at least ${buffer.minBindingSize} bytes`;
  if (sampler) return `${sampler.type} sampler`;
  if (texture)
    return `${texture.viewDimension} texture, ${texture.sampleType}${texture.multisampled ? ", multisampled" : ""}`;
  const { viewDimension, format, access } = storageTexture!;
  return `${viewDimension} storage texture, ${format}, ${access}`;
}

function groupTables({ bindGroupLayouts, descriptors }: WgslShader): Table[] {
  const names = new Map(descriptors.map(({ group, binding, name }) => [`${group}:${binding}`, name]));
  return bindGroupLayouts.map(({ entries }, group) => {
    const rows = entries.map((entry) => [
      entry.binding,
      names.get(`${group}:${entry.binding}`),
      layoutText(entry),
      STAGES.filter((_, bit) => entry.visibility & (1 << bit)).join(", "),
    ]);
    const empty = "Empty, but the pipeline layout needs it.";
    return table(`Bind group ${group}`, ["Binding", "Name", "Layout", "Stages"], rows, empty);
  });
}

/** A row if the binding is not where Vulkan had it. */
function movedRows({ group, binding, kind, name, from }: WgslDescriptor): Cell[][] {
  if (from?.set === group && from.binding === binding) return [];
  const place = from && `set ${from.set}, binding ${from.binding}${from.element ? `, element ${from.element}` : ""}`;
  const before = place ?? (kind === "push-constants" ? "push constants" : "no binding");
  return [[name, before, `${kind === "sampler" ? "sampler at " : ""}group ${group}, binding ${binding}`]];
}

const entryRow = ({ name, originalName, stage, workgroupSize }: WgslEntryPoint): Cell[] => [
  name === originalName ? name : `${name} (was ${originalName})`,
  stage + (workgroupSize ? `, workgroup of ${workgroupSize.map((it) => it ?? "overrides").join(" × ")}` : ""),
];

const interfaceTables = ({ name, attributes, outputs, suppliedValues }: WgslEntryPoint): Table[] => [
  table(
    `Vertex inputs of ${name}`,
    ["Location", "Name", "Format"],
    attributes?.map((it) => [it.shaderLocation, it.name, it.format]),
  ),
  table(
    `Colour targets of ${name}`,
    ["Location", "Name", "Type"],
    outputs?.map((it) => [
      it.blendSource ? `${it.location}, second source` : it.location,
      it.name,
      `${it.components} × ${it.type}`,
    ]),
  ),
  table(
    `Values to supply to ${name}`,
    ["Built-in", "Set the constant"],
    suppliedValues?.map((it) => [it.builtIn, it.override]),
  ),
];

export function tablesOf(shader: WgslShader): Table[] {
  const { entryPoints, requiredFeatures, descriptors, overrides, fixedConstants } = shader;
  return [
    table("Entry points", ["Name", "Stage"], entryPoints.map(entryRow)),
    table(
      "Required features",
      [],
      requiredFeatures.map((it) => [it]),
      "None.",
    ),
    ...groupTables(shader),
    table("Moved bindings", ["Name", "In Vulkan", "In WebGPU"], descriptors.flatMap(movedRows)),
    ...entryPoints.flatMap(interfaceTables),
    table(
      "Overrides",
      ["Id", "Name", "Type", "Default"],
      overrides.map((it) => [it.id, it.name, it.type, it.default]),
    ),
    table(
      "Constants built into the text",
      ["Id", "Name", "Value", "Reason"],
      fixedConstants.map((it) => [it.id, it.name, it.value, it.reason]),
    ),
  ].filter(({ rows, empty }) => rows.length > 0 || empty);
}
