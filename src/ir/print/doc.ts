// What is to be printed, before it has a width or unique names. It holds no node, so later edits do not reach it.

export type Style = "plain" | "keyword" | "type" | "literal" | "string" | "op" | "note" | "attribute" | Marked;
type Marked = "local" | "global" | "label" | "error" | "warning";

/** A node or label that has a name. */
export interface Entity {
  readonly index: number;
  /** Its `idText`, which sets it apart from others of its name. */
  readonly suffix: string;
  /** With its sigil, and perhaps not unique. */
  readonly name: string;
  /** The index of the function within which the name must be unique, or 0. */
  readonly scope: number;
}

export interface Token {
  /** Missing where the entity's name is the text. */
  readonly text?: string;
  readonly style: Style;
  readonly entity?: Entity;
  readonly defines?: boolean;
}

/** Items parted by commas. They go on lines of their own if they do not fit on one. */
export interface List {
  readonly open: string;
  readonly items: readonly Doc[];
  readonly close: string;
}

export type Doc = string | Token | List | Doc[];

export interface Line {
  readonly depth: number;
  readonly doc: Doc;
  /** The `wordOffset` of the node that it shows. */
  readonly wordOffset?: number;
}

export const styled = (style: Style, text: string): Token => ({ text, style });
export const keyword = (text: string): Token => styled("keyword", text);
export const literal = (value: string | number): Token => styled("literal", String(value));
export const note = (text: string): Token => styled("note", text);
export const list = (open: string, items: readonly Doc[], close: string): List => ({ open, items, close });

/** A list in parentheses, or nothing if it is empty. */
export const parens = (items: readonly Doc[]): Doc => (items.length > 0 ? list("(", items, ")") : "");

/** Items parted by commas that stay on one line. */
export const commas = (items: readonly Doc[]): Doc => items.map((item, i) => (i > 0 ? [", ", item] : item));

/** Spells out whatever could move the cursor, reorder the line or hide. */
export const visible = (text: string): string =>
  text.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (it) => (it === "\n" ? "\\n" : `\\u{${it.codePointAt(0)!.toString(16)}}`));

export const quote = (text: string): string => `"${visible(text.replace(/["\\]/g, "\\$&"))}"`;

export const quoted = (text: string): Token => styled("string", quote(text));

const MAX_NAME = 120;

/** A name is repeated at each use, so a long one would make the output grow faster than the program. */
export const clipped = (name: string): string =>
  name.length > MAX_NAME ? `${name.slice(0, MAX_NAME / 2)}…${name.slice(-MAX_NAME / 2)}` : name;

/** A name as it is where it looks like one, and otherwise in quotes. */
export function identifier(name: string): string {
  const text = clipped(name);
  return /^[A-Za-z_$][\w.$]*$/.test(text) ? text : quote(text);
}

/** Lines of a source text, each after a bar. */
export const textLines = (text: string): Line[] =>
  text.split(/\r?\n/).map((line) => ({
    depth: 1,
    doc: [note(line ? "| " : "|"), styled("string", visible(line.replaceAll("\t", "    ")))],
  }));
