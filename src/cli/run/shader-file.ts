// The module that is run, as a binary or as text, and where its instructions come from.
import { embeddedSources } from "../../analysis/embedded-sources.js";
import { toWords } from "../../binary/input.js";
import type { SpirvError } from "../../error.js";
import type { TraceStep } from "../../run/options.js";
import type { EnvName } from "../../spec/env.js";
import { endOf } from "../../spec/first-word.js";
import { assembleWithPlaces, type AssembleOptions } from "../../text/assemble.js";
import { TextCursor } from "../../text/cursor.js";
import { printable } from "../../text/printable.js";
import { checkText, findingOf, type Finding } from "../../validate/findings.js";
import { findingText, inputName } from "../failure.js";
import { isText } from "../input.js";

const HEADER_WORDS = 5;

/** The library's options, as flags. */
export const asFlags = (text: string): string =>
  text.replace(/^subgroupSize\b/, "--subgroup-size").replace(/(?<=^|hint: .*raise )stepLimit\b/m, "--step-limit");

export class ShaderFile {
  readonly words: Uint32Array;
  private readonly name: string;
  private readonly options: AssembleOptions;
  /** For assembly text: its bytes, and where in them each instruction starts, by its word offset. */
  private readonly text: { bytes: Uint8Array; starts: Map<number, number> } | undefined;

  constructor(bytes: Uint8Array, path: string, env: EnvName | undefined) {
    this.name = inputName(path);
    this.options = { env, preserveNumericIds: true };
    const [words, starts] = isText(bytes) ? assembleWithPlaces(bytes, this.options) : [toWords(bytes)];
    this.words = words;
    this.text = starts && { bytes, starts };
  }

  /** The lines that tell of an invalid module or a finding, with their places in the file. */
  report(error: SpirvError): string {
    const { text, name } = this;
    const found = "diagnostics" in error ? (error.diagnostics as Finding[]) : [findingOf(error)];
    const cursor = text && new TextCursor(text.bytes);
    const placed = text ? checkText(text.bytes, this.options, () => found)[1] : found;
    const texts = placed.map((finding) => {
      // Only a finding has lines of its own. Any other line break comes from a name.
      const [message, ...notes] =
        "invocation" in error ? asFlags(finding.message).split("\n") : [asFlags(finding.message)];
      return findingText({ ...finding, message }, name, cursor) + notes.map((it) => `${printable(it)}\n`).join("");
    });
    return texts.join("");
  }

  /** Gives the function that says where a step is, with the text of that line if it is at hand. No other file is read. */
  lines(): (step: TraceStep) => [place: string, text?: string] | undefined {
    const { words, text, name } = this;
    const offsets: number[] = [];
    for (let at = HEADER_WORDS; at < words.length; at = endOf(words, at)) offsets.push(at);
    const { files, names } = embeddedSources(words, Uint32Array.from(offsets));
    const sources = new Map<string, string | undefined>();
    for (const { text, files: fileOf, lines } of files) {
      text.split("\n").forEach((code, row) => {
        const place = `${names[fileOf[row]]}:${lines[row]}`;
        // If `#line` gives two lines one number, either could be the wrong one to quote.
        if (lines[row] > 0) sources.set(place, sources.has(place) && sources.get(place) !== code ? undefined : code);
      });
    }

    const cursor = text && new TextCursor(text.bytes);
    const own = new Map([...(text?.starts ?? [])].map(([word, byte]) => [word, cursor!.placeAt(byte).line]));
    const ownLines = new TextDecoder().decode(text?.bytes).split("\n");
    return ({ source, wordOffset }) => {
      if (source) return [`${source.file}:${source.line}`, sources.get(`${source.file}:${source.line}`)];
      const line = own.get(wordOffset);
      return line === undefined ? undefined : [`${name}:${line}`, ownLines[line - 1]];
    };
  }
}
