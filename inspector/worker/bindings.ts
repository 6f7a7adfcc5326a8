// What the Bindings tab shows: what the module asks of the application, and the layout of each block.
import { innermost, variableName } from "../../src/reflect/descriptors.js";
import { reflect } from "../../src/reflect/reflect.js";
import { scanning, type Scan } from "../../src/reflect/scan.js";
import type { Binding, Reflection } from "../../src/reflect/types.js";
import { isVariable } from "../../src/spec/classes.js";
import { Decoration, Op, StorageClass } from "../../src/spec/generated/enums.js";
import { byteFields, type Field } from "./byte-fields.js";
import { amountText, memberRows, type MemberRow } from "./member-rows.js";
import { scalarName, shown, StatedTypes } from "./stated-types.js";

const MAX_TABLE_ROWS = 500;
const PAGE_ROWS = 100;
/** Past either of these, a layout waits until a link leads to it. */
const MAX_LAYOUTS = 64;
const MAX_MEMBER_ROWS = 1000;

/** One page of a block's members. */
export interface BlockLayout {
  /** Of a variable, or of a type that a member leads to. */
  id: number;
  title: string;
  detail: string;
  page: number;
  pageCount: number;
  rowCount: number;
  rows: MemberRow[];
  /** Absent unless the module places every byte. What no field covers from `start` to `end` is padding. */
  picture?: { fields: Field[]; start: number; end: number };
}

export type Cell = string | { text: string; leadsTo: number };

export interface Table {
  title: string;
  columns: string[];
  rows: Cell[][];
  omittedRows: number;
}

export interface Bindings {
  tables: Table[];
  layouts: BlockLayout[];
  omittedLayouts: number;
}

const isBuffer = ({ kind }: Binding): boolean => kind === "uniform-buffer" || kind === "storage-buffer";
const stated = (scan: Scan, id: number, kind: Decoration): number | undefined => scan.value(scan.notesOf(id), kind);

/** The type of one descriptor of a variable, or of all that push constants hold. */
function blockOf(scan: Scan, variable: number): number {
  const at = scan.find(variable);
  return isPushConstant(scan, variable) ? scan.dataType(at) : innermost(scan, scan.dataType(at));
}

function isPushConstant(scan: Scan, variable: number): boolean {
  const storage: StorageClass = scan.words[scan.find(variable) + 3];
  return storage === StorageClass.PushConstant;
}

function placeOf({ scan, pointees }: StatedTypes, id: number): string {
  if (!isVariable(scan.opOf(id)))
    return [...pointees.values()].includes(id) ? "behind a device address" : "part of a larger block";
  if (isPushConstant(scan, id)) return "push constants";
  const [set, binding] = [Decoration.DescriptorSet, Decoration.Binding].map((kind) => stated(scan, id, kind));
  return `${set === undefined ? "no set" : `set ${set}`}, ${binding === undefined ? "no binding" : `binding ${binding}`}`;
}

function sizeText(types: StatedTypes, id: number): string {
  const { isUnbounded, isSpecializable } = types.factsOf(id);
  const size = types.sizeOf({ id, notes: 0 });
  if (size === undefined) return "size not given";
  const fixed = `${amountText(size)} bytes${isSpecializable ? " by default" : ""}`;
  return !isUnbounded ? fixed : size > 0 ? `${fixed} and an unbounded array` : "an unbounded array";
}

function layoutOf(types: StatedTypes, id: number, wantedPage: number): BlockLayout {
  const { scan } = types;
  const isType = !isVariable(scan.opOf(id));
  const block = isType ? id : blockOf(scan, id);
  const title = isType ? types.nameOf(id) : shown(variableName(scan, scan.find(id)), `%${id}`);
  const rowCount = types.membersOf(block).reduce((sum, member) => sum + 1 + types.rowsUnder(member.id), 0);
  const pageCount = Math.max(1, Math.ceil(rowCount / PAGE_ROWS));
  const page = Math.min(wantedPage, pageCount - 1);
  const stretch = { from: page * PAGE_ROWS, to: (page + 1) * PAGE_ROWS };
  const detail = `${placeOf(types, id)} · ${sizeText(types, block)}`;
  const rows = memberRows(types, block, stretch);
  const layout: BlockLayout = { id, title, detail, page, pageCount, rowCount, rows };
  if (types.isPlaced({ id: block, notes: 0 })) {
    const fields = byteFields(types, block, stretch);
    const { size } = types.of(block);
    const end = page === pageCount - 1 && fields.length > 0 && Number.isSafeInteger(size) ? size : 0;
    layout.picture = { fields, start: page === 0 ? 0 : (fields.at(0)?.offset ?? 0), end };
  }
  return layout;
}

function tablesOf(reflection: Reflection, types: StatedTypes): Table[] {
  const { bindings, pushConstants, specConstants, entryPoints } = reflection;
  const { scan } = types;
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
    row: (item: Item, i: number) => Cell[],
  ): Table => ({
    title,
    columns,
    rows: items.slice(0, MAX_TABLE_ROWS).map(row),
    omittedRows: Math.max(0, items.length - MAX_TABLE_ROWS),
  });
  function nameOf(it: Binding): Cell {
    const count = it.count === "unbounded" ? "" : `${it.count}${it.specializable ? " by default" : ""}`;
    const text = shown(it.name, `%${it.id}`) + (count === "1" ? "" : `[${count}]`);
    return isBuffer(it) ? { text, leadsTo: it.id } : text;
  }
  return [
    table(
      "Bindings",
      ["Set", "Binding", "Name", "Kind", "Type", "Read by", "Written by", "Only queried by"],
      bindings,
      (it, i) => [
        amountText(stated(scan, it.id, Decoration.DescriptorSet)),
        amountText(stated(scan, it.id, Decoration.Binding)),
        nameOf(it),
        it.kind.replaceAll("-", " "),
        types.nameOf(blockOf(scan, it.id)),
        ...Object.values(users[i]).map(listed),
      ],
    ),
    table("Push constants", ["Name", "Type", "Size", "Read by"], pushConstants, (it, i) => [
      { text: shown(it.name, `%${it.id}`), leadsTo: it.id },
      types.nameOf(blockOf(scan, it.id)),
      sizeText(types, blockOf(scan, it.id)),
      listed(pushUsers[i]),
    ]),
    table("Specialization constants", ["Id", "Name", "Type", "Default"], specConstants, (it) => [
      String(it.id),
      shown(it.name, "–"),
      scalarName(it.type),
      String(it.default),
    ]),
  ].filter(({ rows }) => rows.length > 0);
}

/** What the code takes an address to be. No member need point there, since the address may come as an integer. */
function castTargets({ scan, pointees }: StatedTypes): number[] {
  const targets: number[] = [];
  for (let at = scan.code; pointees.size > 0 && at < scan.words.length; at = scan.walker.step(at)) {
    const isCast = scan.opAt(at) === Op.ConvertUToPtr || scan.opAt(at) === Op.Bitcast;
    const pointee = isCast ? pointees.get(scan.words[at + 1]) : undefined;
    if (pointee !== undefined) targets.push(pointee);
  }
  return targets;
}

/** The tables, and the first page of each buffer and of what lies behind device addresses. */
export function bindings(words: Uint32Array): Bindings {
  const reflection = reflect(words);
  return scanning(words, (scan, scratch) => {
    const types = new StatedTypes(scan, scratch);
    const variables = [...reflection.bindings.filter(isBuffer), ...reflection.pushConstants];
    const blocks = [...types.pointees.values()].filter((id) => scan.has(scan.notesOf(id), Decoration.Block));
    const ids = new Set([...variables.map(({ id }) => id), ...blocks, ...castTargets(types)]);
    const pointees = new Set(types.pointees.values());
    const layouts: BlockLayout[] = [];
    let rowCount = 0;
    // The set grows while it is walked, and takes each type once, so a cycle of pointers ends.
    for (const id of ids) {
      if (layouts.length === MAX_LAYOUTS || rowCount >= MAX_MEMBER_ROWS) break;
      const layout = layoutOf(types, id, 0);
      layouts.push(layout);
      rowCount += layout.rows.length;
      for (const { leadsTo } of layout.rows) if (leadsTo !== undefined && pointees.has(leadsTo)) ids.add(leadsTo);
    }
    return { tables: tablesOf(reflection, types), layouts, omittedLayouts: ids.size - layouts.length };
  });
}

/** A page of the layout of a variable or a type; the last, if there are fewer. */
export const blockLayout = (words: Uint32Array, id: number, page: number): BlockLayout =>
  scanning(words, (scan, scratch) => layoutOf(new StatedTypes(scan, scratch), id, page));
