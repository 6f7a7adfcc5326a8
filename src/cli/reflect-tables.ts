// Reflection as tables for people.
import { typeLabel } from "../reflect/pipeline-checks.js";
import type { BindGroupLayouts } from "../reflect/pipeline-webgpu.js";
import type { PipelineLayout } from "../reflect/pipeline.js";
import { resolveType, type EntryPoint, type Reflection, type ResolvedType, type StructType } from "../reflect/types.js";
import { printable } from "../text/printable.js";

type Row = (string | number | boolean | undefined)[];

/** A longer cell pushes its own row out of line, and widens no other. */
const MAX_COLUMN = 48;

/** An empty table prints nothing. */
function table(title: string, head: string, rows: Row[]): string {
  if (rows.length === 0) return "";
  const cells = [head.split(" "), ...rows].map((row) => row.map((cell) => printable(String(cell ?? "-"))));
  const widths = cells[0].map((_, i) => cells.reduce((most, row) => Math.max(most, row[i].length), 0));
  const lines = cells.map((row) => row.map((cell, i) => cell.padEnd(Math.min(widths[i], MAX_COLUMN))).join("  "));
  return `${printable(title)}\n${lines.map((line) => `  ${line.trimEnd()}\n`).join("")}`;
}

const line = (title: string, items: string[]): string =>
  items.length > 0 ? `${title}: ${printable(items.join(", "))}\n` : "";

const sections = (parts: string[]): string => parts.filter(Boolean).join("\n");

function entryPointTable(reflection: Reflection, entry: EntryPoint): string {
  const { name, stage, workgroupSize, workgroupMemorySize, inputs, outputs, bindings } = entry;
  const facts = [`Entry point ${name}: ${stage}`];
  if (workgroupSize) facts.push(`workgroup size ${workgroupSize.join(" x ")}`);
  if (workgroupMemorySize) facts.push(`${workgroupMemorySize} bytes of workgroup memory`);
  for (const kind of entry.heaps ?? []) facts.push(`${kind} heap`);
  const variables = (use: string, list: EntryPoint["inputs"]): Row[] =>
    list.map(({ location, component, builtIn, name, type }) => {
      const place = location === undefined ? builtIn : `location ${location}${component ? `.${component}` : ""}`;
      return [use, place, name, typeLabel(reflection, type)];
    });
  const used = bindings.map((it): Row => [it.access, `set ${it.set}, binding ${it.binding}`, it.name, it.kind]);
  const listed = (entry.untouched?.bindings ?? []).map((index): Row => {
    const { set, binding, name, kind } = reflection.bindings[index];
    return ["listed", `set ${set}, binding ${binding}`, name, kind];
  });
  const rows = [...variables("input", inputs), ...variables("output", outputs), ...used, ...listed];
  return table(facts.join(", "), "use place name type", rows) || `${printable(facts.join(", "))}\n`;
}

/** One table for each struct in a block, however often it is used. */
function structTables(reflection: Reflection, roots: ResolvedType[]): string[] {
  const structs = new Map<number, StructType>();
  const seen = new Set(roots);
  for (const type of seen) {
    if (type.kind === "array") seen.add(resolveType(reflection, type.element));
    else if (type.kind === "pointer" && type.pointee !== undefined) seen.add(reflection.types[type.pointee]);
    else if (type.kind === "struct") {
      structs.set(type.id, type);
      for (const member of type.members) seen.add(resolveType(reflection, member.type));
    }
  }
  return Array.from(structs.values(), (struct) => {
    const rows = struct.members.map(({ offset, size, name, type }): Row => {
      const resolved = resolveType(reflection, type);
      return [offset, size, "stride" in resolved ? resolved.stride : undefined, name, typeLabel(reflection, type)];
    });
    return table(`Struct ${typeLabel(reflection, struct)}: ${struct.size} bytes`, "offset size stride name type", rows);
  });
}

export function reflectionTables(reflection: Reflection): string {
  const { entryPoints, bindings, pushConstants, specConstants, workgroupVariables } = reflection;
  const label = (type: ResolvedType): string => typeLabel(reflection, type);
  const variables = (title: string, list: Reflection["pushConstants"]): string =>
    table(
      title,
      "name size type",
      list.map(({ name, type }) => [name, type.size, label(type)]),
    );
  const descriptors = bindings.map((it) => [it.set, it.binding, it.name, it.kind, it.count, label(it.type)]);
  const constants = specConstants.map((it) => [it.id, it.name, label(it.type), it.default]);
  const inHeaps = (reflection.heaps ?? []).flatMap(({ kind, resources }) =>
    resources.map((it) => ({ heap: kind, ...it })),
  );
  const blocks = [...bindings, ...inHeaps, ...pushConstants].map(({ type }) => type);
  return sections([
    ...entryPoints.map((entry) => entryPointTable(reflection, entry)),
    table("Bindings", "set binding name kind count type", descriptors),
    table(
      "Descriptor heaps",
      "heap kind type",
      inHeaps.map(({ heap, kind, type }) => [heap, kind, label(type)]),
    ),
    variables("Push constants", pushConstants),
    table("Specialization constants", "id name type default", constants),
    variables("Workgroup memory", workgroupVariables),
    ...structTables(reflection, blocks),
    line("Capabilities", reflection.capabilities) + line("Extensions", reflection.extensions),
  ]);
}

export function layoutTables(layout: PipelineLayout | BindGroupLayouts): string {
  if ("groups" in layout) {
    const groups = layout.groups.map(({ group, entries }) => {
      const rows = entries.map(({ binding, visibility, ...resource }) => [
        binding,
        visibility,
        JSON.stringify(resource),
      ]);
      return table(`Group ${group}`, "binding visibility resource", rows);
    });
    const immediates = line("Immediates", layout.immediateSize > 0 ? [`${layout.immediateSize} bytes`] : []);
    return sections([...groups, immediates + line("Required features", layout.requiredFeatures)]);
  }
  const sets = layout.sets.map(({ set, bindings }) => {
    const rows = bindings.map((it) => [it.binding, it.name, it.kind, it.descriptorCount, it.stages.join(", ")]);
    return table(`Set ${set}`, "binding name kind count stages", rows);
  });
  const ranges = layout.pushConstantRanges.map(({ offset, size, stages }) => [offset, size, stages.join(", ")]);
  return sections([...sets, table("Push constant ranges", "offset size stages", ranges)]);
}
