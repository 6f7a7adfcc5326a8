// Gives documents unique names, and breaks their lines at a width.
import type { Doc, Entity, Line, List, Style, Token } from "./doc.js";

export interface Span {
  readonly text: string;
  readonly style: Style;
  /** The entity that it defines or uses, or 0. */
  readonly id: number;
  readonly defines: boolean;
}

/** A line of output. */
export interface Row {
  readonly indent: number;
  readonly spans: Span[];
}

export const textOf = ({ spans }: Row): string => spans.reduce((text, span) => text + span.text, "");

const STEP = 2;
/** Deeper lines move no further right, which keeps the output's size linear. */
const MAX_DEPTH = 64;
/** The room that a line has however far it is indented. */
const MIN_ROOM = 20;
/** Lists of items this short are filled like a paragraph. */
const SHORT_ITEM = 16;

const isList = (doc: Doc): doc is List => typeof doc === "object" && "items" in doc;

/** Of entities that share a name, the oldest keeps it and the others add their index. */
export function uniqueNames(entities: readonly Entity[]): (entity: Entity) => string {
  const owners = new Map<string, number>();
  const keyOf = ({ scope, name }: Entity): string => `${scope}${name}`;
  for (const entity of entities) owners.set(keyOf(entity), Math.min(entity.id, owners.get(keyOf(entity)) ?? Infinity));
  const renamed = new Set(entities.filter((entity) => owners.get(keyOf(entity)) !== entity.id));
  return (entity) => (renamed.has(entity) ? `${entity.name}#${entity.id}` : entity.name);
}

export function layOut(lines: readonly Line[], width: number, nameOf: (entity: Entity) => string): Row[] {
  const rows: Row[] = [];
  let row: Row;
  let room = 0;

  const spelling = (token: Token): string => token.text ?? nameOf(token.entity!);

  function measure(doc: Doc): number {
    if (typeof doc === "string") return doc.length;
    if (Array.isArray(doc)) return doc.reduce((sum: number, part) => sum + measure(part), 0);
    if (!isList(doc)) return spelling(doc).length;
    return doc.items.reduce((sum: number, item, i) => sum + measure(item) + (i && 2), (doc.open + doc.close).length);
  }

  function startRow(indent: number): void {
    rows.push((row = { indent, spans: [] }));
    room = Math.max(width - indent, MIN_ROOM);
  }

  function put(text: string, style: Style = "plain", id = 0, defines = false): void {
    if (text) row.spans.push({ text, style, id, defines });
    room -= text.length;
  }

  /** `after` is the width of what must follow on the same line; -Infinity once that line is known to fit. */
  function write(doc: Doc, after: number): void {
    if (typeof doc === "string") put(doc);
    else if (isList(doc)) writeList(doc, after);
    else if (!Array.isArray(doc)) put(spelling(doc), doc.style, doc.entity?.id, doc.defines);
    else if (after === -Infinity) for (const part of doc) write(part, after);
    else {
      let rest = measure(doc) + after;
      for (const part of doc) write(part, (rest -= measure(part)));
    }
  }

  function writeList(doc: List, after: number): void {
    const { open, items, close } = doc;
    if (after === -Infinity || items.length === 0 || measure(doc) + after <= room) {
      put(open);
      items.forEach((item, i) => {
        if (i > 0) put(", ");
        write(item, -Infinity);
      });
      return put(close);
    }
    const { indent } = row;
    const fills = items.every((item) => measure(item) <= SHORT_ITEM);
    put(open.trimEnd());
    items.forEach((item, i) => {
      if (fills && i > 0 && measure(item) + 2 <= room) put(" ");
      else startRow(indent + STEP);
      write(item, 1);
      put(",");
    });
    startRow(indent);
    put(close.trimStart());
  }

  for (const { depth, doc } of lines) {
    startRow(STEP * Math.min(depth, MAX_DEPTH));
    write(doc, measure(doc) <= room ? -Infinity : 0);
  }
  return rows;
}
