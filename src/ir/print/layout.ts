// Gives documents unique names, and breaks their lines at a width.
import type { Doc, Entity, Line, List, Style, Token } from "./doc.js";

export interface Span {
  readonly text: string;
  readonly style: Style;
  /** The `index` of the entity that it defines or uses, or 0. */
  readonly index: number;
  readonly defines: boolean;
}

/** A line of output. */
export interface Row {
  readonly indent: number;
  readonly spans: Span[];
  /** That of its `Line`. */
  readonly wordOffset?: number;
}

export const textOf = ({ spans }: Row): string => spans.reduce((text, span) => text + span.text, "");

const STEP = 2;
/** Deeper lines move no further right, which keeps the output's size linear. */
const MAX_DEPTH = 64;
/** The room that a line has however far it is indented. */
const MIN_ROOM = 20;
/** Lists of items this short are filled like a paragraph. */
const SHORT_ITEM = 16;
const FITS = -1;

const isList = (doc: Token | List): doc is List => (doc as Partial<List>).items !== undefined;

/** Of entities that share a name, the oldest keeps it and the others add their id. */
export function uniqueNames(entities: readonly Entity[]): (entity: Entity) => string {
  const scopes = new Map<number, Map<string, number>>();
  for (const { index, name, scope } of entities) {
    const owners = scopes.get(scope) ?? scopes.set(scope, new Map()).get(scope)!;
    owners.set(name, Math.min(index, owners.get(name) ?? index));
  }
  const renamed = new Set(entities.filter(({ index, name, scope }) => scopes.get(scope)!.get(name) !== index));
  return (entity) => (renamed.size > 0 && renamed.has(entity) ? `${entity.name}#${entity.suffix}` : entity.name);
}

/** Gives a function that takes a line, and hands its rows to `visit`. */
export function lineBreaker(
  width: number,
  nameOf: (entity: Entity) => string,
  visit: (row: Row) => void,
): (line: Line) => void {
  let row: Row;
  let room = 0;
  let wordOffset: number | undefined;

  const spelling = (token: Token): string => token.text ?? nameOf(token.entity!);

  function measure(doc: Doc): number {
    if (typeof doc === "string") return doc.length;
    if (Array.isArray(doc)) return measureAll(doc);
    if (!isList(doc)) return spelling(doc).length;
    return doc.open.length + measureAll(doc.items) + 2 * Math.max(0, doc.items.length - 1) + doc.close.length;
  }

  function measureAll(docs: readonly Doc[]): number {
    let sum = 0;
    for (let i = 0; i < docs.length; i++) sum += measure(docs[i]);
    return sum;
  }

  function startRow(indent: number): void {
    row = { indent, spans: [], wordOffset };
    room = Math.max(width - indent, MIN_ROOM);
  }

  function nextRow(indent: number): void {
    visit(row);
    startRow(indent);
  }

  function put(text: string, style: Style = "plain", index = 0, defines = false): void {
    if (text) row.spans.push({ text, style, index, defines });
    room -= text.length;
  }

  /** `after` is the width of what must follow on the same line; `FITS` once that line is known to fit. */
  function write(doc: Doc, after: number): void {
    if (typeof doc === "string") put(doc);
    else if (!Array.isArray(doc)) {
      if (isList(doc)) writeList(doc, after);
      else put(spelling(doc), doc.style, doc.entity?.index, doc.defines);
    } else if (after === FITS) for (let i = 0; i < doc.length; i++) write(doc[i], after);
    else {
      let rest = measure(doc) + after;
      for (const part of doc) write(part, (rest -= measure(part)));
    }
  }

  function writeList(doc: List, after: number): void {
    const { open, items, close } = doc;
    if (after === FITS || items.length === 0 || measure(doc) + after <= room) {
      put(open);
      for (let i = 0; i < items.length; i++) {
        if (i > 0) put(", ");
        write(items[i], FITS);
      }
      return put(close);
    }
    const { indent } = row;
    const fills = items.every((item) => measure(item) <= SHORT_ITEM);
    put(open.trimEnd());
    items.forEach((item, i) => {
      if (fills && i > 0 && measure(item) + 2 <= room) put(" ");
      else nextRow(indent + STEP);
      write(item, 1);
      put(",");
    });
    nextRow(indent);
    put(close.trimStart());
  }

  return (line) => {
    const { depth, doc } = line;
    wordOffset = line.wordOffset;
    startRow(STEP * Math.min(depth, MAX_DEPTH));
    write(doc, measure(doc) <= room ? FITS : 0);
    visit(row);
  };
}
