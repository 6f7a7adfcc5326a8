import { clipped, visible } from "../../src/ir/print/doc.js";
import { reflect } from "../../src/reflect/reflect.js";
import { resolveType, type ReflectedType, type Reflection } from "../../src/reflect/types.js";

const MAX_TABLE_ROWS = 500;
const MAX_LAYOUTS = 64;
const MAX_FIELDS = 400;
/** A longer array shows its first two elements and its last. */
const MAX_ELEMENTS = 4;
const MAX_TYPE_DEPTH = 8;

/** A run of bytes. Padding is what lies between fields. */
export interface Field {
  offset: number;
  /** 0 for the open end of an unbounded array. */
  size: number;
  path: string;
  /** Absent for a run that is left out, which `path` describes. */
  type?: string;
  /** The index of the outermost member that it is part of. */
  member: number;
}

export interface BufferLayout {
  title: string;
  detail: string;
  size: number;
  fields: Field[];
}

export interface Table {
  title: string;
  columns: string[];
  rows: string[][];
  omittedRows: number;
}

const shown = (name: string | undefined, otherwise: string): string => (name ? visible(clipped(name)) : otherwise);
const brackets = (count: number | "unbounded"): string => (count === "unbounded" ? "[]" : `[${count}]`);

function typeName(reflection: Reflection, reflected: ReflectedType, depth = 0): string {
  if (depth > MAX_TYPE_DEPTH) return "…";
  const type = resolveType(reflection, reflected);
  const inner = (it: ReflectedType): string => typeName(reflection, it, depth + 1);
  switch (type.kind) {
    case "bool":
      return "bool";
    case "int":
    case "uint":
    case "float":
      return type.encoding ?? type.kind[0] + type.width;
    case "vector":
      return `${inner(type.element)}x${type.count}`;
    case "matrix":
      return `mat${type.columns}x${type.rows}<${inner(type.element)}>`;
    case "array":
      return `array<${inner(type.element)}${type.count === "unbounded" ? "" : `, ${type.count}`}>`;
    case "struct":
      return shown(type.name, `struct %${type.id}`);
    case "pointer":
      return type.pointee === undefined ? "ptr" : `ptr<${inner(reflection.types[type.pointee])}>`;
    case "image": {
      const traits = [type.arrayed && "arrayed", type.multisampled && "multisampled", type.depth && "depth"];
      const texel = type.format === "Unknown" ? type.sampledType && inner(type.sampledType) : type.format;
      return [`image ${type.dim}`, texel, ...traits].filter(Boolean).join(" ");
    }
    case "opaque":
      return type.name.replace(/^OpType/, "");
  }
}

function layoutOf(reflection: Reflection, root: ReflectedType, title: string, place: string): BufferLayout {
  const fields: Field[] = [];
  let steps = 0;
  let isCut = false;
  let isOpen = false;

  function add(reflected: ReflectedType, offset: number, path: string, member: number): void {
    // Steps are counted too, as nested empty structs add no field.
    if ((isCut ||= fields.length >= MAX_FIELDS || ++steps > 4 * MAX_FIELDS)) return;
    const type = resolveType(reflection, reflected);
    if (type.kind === "struct") {
      type.members.forEach((it, i) =>
        add(it.type, offset + it.offset, (path && `${path}.`) + shown(it.name, `_${i}`), path ? member : i),
      );
    } else if (type.kind === "array") {
      const { count, stride, element } = type;
      const at = (i: number): void => add(element, offset + i * stride, `${path}[${i}]`, member);
      const leaveOut = (size: number, rest: string): void => {
        if (!isCut)
          fields.push({ offset: offset + 2 * stride, size, path: `${path}${rest}, stride ${stride}`, member });
      };
      const head = count === "unbounded" || count > MAX_ELEMENTS ? 2 : count;
      for (let i = 0; i < head; i++) at(i);
      if (count === "unbounded") {
        isOpen = true;
        leaveOut(0, "[2] and on");
      } else if (head < count) {
        leaveOut((count - 3) * stride, `[2] to [${count - 2}]`);
        at(count - 1);
      }
    } else if (type.kind === "matrix") {
      const { rowMajor, rows, columns, element, stride } = type;
      const [lines, count] = rowMajor ? [rows, columns] : [columns, rows];
      const line = { kind: "vector", element, count, size: count * element.size } as const;
      for (let i = 0; i < lines && !isCut; i++)
        add(line, offset + i * stride, `${path} ${rowMajor ? "row" : "column"} ${i}`, member);
    } else if (type.size > 0) fields.push({ offset, size: type.size, path, type: typeName(reflection, type), member });
  }

  add(root, 0, "", 0);
  fields.sort((a, b) => a.offset - b.offset);
  const end = Math.max(0, ...fields.map(({ offset, size }) => offset + size));
  if (isCut) fields.push({ offset: end, size: 0, path: "the rest is not drawn", member: 0 });
  const detail = `${place} · ${root.size} bytes${isOpen ? " and an unbounded array" : ""}`;
  return { title, detail, fields, size: isCut ? end : Math.max(end, root.size) };
}

function tablesOf(reflection: Reflection): Table[] {
  const { bindings, pushConstants, specConstants, entryPoints } = reflection;
  const users = bindings.map(() => ({ read: [] as string[], write: [] as string[], none: [] as string[] }));
  const pushUsers = pushConstants.map((): string[] => []);
  for (const entry of entryPoints) {
    const who = `${shown(entry.name, '""')} (${entry.stage})`;
    for (const { index, access } of entry.bindings)
      for (const way of ["read", "write", "none"] as const) if (access.includes(way)) users[index][way].push(who);
    for (const index of entry.pushConstants) pushUsers[index].push(who);
  }
  const listed = (names: string[]): string =>
    names.slice(0, 6).join(", ") + (names.length > 6 ? ` and ${names.length - 6} more` : "") || "–";
  const table = <Item>(
    title: string,
    columns: string[],
    items: Item[],
    row: (item: Item, i: number) => unknown[],
  ): Table => ({
    title,
    columns,
    rows: items.slice(0, MAX_TABLE_ROWS).map((item, i) => row(item, i).map(String)),
    omittedRows: Math.max(0, items.length - MAX_TABLE_ROWS),
  });
  return [
    table(
      "Bindings",
      ["Set", "Binding", "Name", "Kind", "Type", "Read by", "Written by", "Only queried by"],
      bindings,
      (it, i) => [
        it.set,
        it.binding,
        shown(it.name, `%${it.id}`) + (it.count === 1 ? "" : brackets(it.count)),
        it.kind.replaceAll("-", " "),
        typeName(reflection, it.type),
        ...Object.values(users[i]).map(listed),
      ],
    ),
    table("Push constants", ["Name", "Type", "Bytes", "Read by"], pushConstants, (it, i) => [
      shown(it.name, `%${it.id}`),
      typeName(reflection, it.type),
      it.type.size,
      listed(pushUsers[i]),
    ]),
    table("Specialization constants", ["Id", "Name", "Type", "Default"], specConstants, (it) => [
      it.id,
      shown(it.name, "–"),
      typeName(reflection, it.type),
      it.default,
    ]),
  ].filter(({ rows }) => rows.length > 0);
}

/** What the module asks of the application, as text, and the bytes of each buffer. */
export function bindings(words: Uint32Array): { tables: Table[]; layouts: BufferLayout[]; omittedLayouts: number } {
  const reflection = reflect(words);
  const buffers = [
    ...reflection.bindings
      .filter(({ kind }) => kind === "uniform-buffer" || kind === "storage-buffer")
      .map((it) => ({ ...it, place: `set ${it.set}, binding ${it.binding}` })),
    ...reflection.pushConstants.map((it) => ({ ...it, place: "push constants" })),
  ];
  const layouts = buffers
    .slice(0, MAX_LAYOUTS)
    .map(({ type, name, id, place }) => layoutOf(reflection, type, shown(name, `%${id}`), place));
  return { tables: tablesOf(reflection), layouts, omittedLayouts: buffers.length - layouts.length };
}
