// Ids are looked up in the text itself, so that they are found while it does not assemble.
import type { Text } from "@codemirror/state";

export interface Word {
  text: string;
  from: number;
  to: number;
}

export interface Mention extends Word {
  isDefinition: boolean;
}

export const STRING = String.raw`"[^"\\]*(?:\\[^][^"\\]*)*"`;
export const STRING_OR_COMMENT = String.raw`${STRING}|;[^\n]*`;
const WORD_CHAR = String.raw`[^\s;"=]`;

const flattened = new WeakMap<Text, string>();
export const textOf = (doc: Text): string => flattened.get(doc) ?? flattened.set(doc, doc.toString()).get(doc)!;

export function wordAt(doc: Text, position: number): Word | undefined {
  const line = doc.lineAt(position);
  for (const { 0: text, index } of line.text.matchAll(new RegExp(`${WORD_CHAR}+`, "g"))) {
    const from = line.from + index;
    if (from <= position && position <= from + text.length) return { text, from, to: from + text.length };
  }
  return undefined;
}

export function* mentionsOf(doc: Text, id: string): Generator<Mention> {
  const escaped = id.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  const pattern = new RegExp(String.raw`${STRING_OR_COMMENT}|(${escaped})(?!${WORD_CHAR})(\s*=)?`, "g");
  for (const match of textOf(doc).matchAll(pattern))
    if (match[1]) yield { text: id, from: match.index, to: match.index + id.length, isDefinition: !!match[2] };
}

export function definitionOf(doc: Text, id: string): Mention | undefined {
  for (const mention of mentionsOf(doc, id)) if (mention.isDefinition) return mention;
  return undefined;
}

const EXCERPT_LENGTH = 200;

export function excerptAt(doc: Text, position: number): string {
  const text = doc.lineAt(position).text.trim();
  return text.length > EXCERPT_LENGTH ? `${text.slice(0, EXCERPT_LENGTH)}…` : text;
}
