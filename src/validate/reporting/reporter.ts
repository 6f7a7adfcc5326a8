// Turns what rules report into diagnostics. Nothing here runs for a valid module.
import { HeaderWord } from "../../binary/input.js";
import { decodeString } from "../../binary/strings.js";
import { isExtInst } from "../../spec/classes.js";
import { nameOf, opName } from "../../spec/names.js";
import { disassembleCode } from "../../text/disassemble.js";
import { FriendlyNames } from "../../text/friendly-names.js";
import { printable } from "../../text/printable.js";
import type { Details, Diagnostic } from "../diagnostic.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { findSources } from "./source-locations.js";

/** Thrown to end validation once it has found as much as was asked for. */
export class Enough extends Error {}

const MAX_SHOWN = 240;

const clipped = (text: string, length: number): string => (text.length > length ? `${text.slice(0, length)}...` : text);

export class Reporter {
  errorCount = 0;
  private readonly cx: Context;
  private readonly found: [Inst, Diagnostic][] = [];
  /** What has been said, so that a fault which several entry points reach is told once. */
  private said: Set<string> | undefined = undefined;
  private names: FriendlyNames | undefined = undefined;

  constructor(cx: Context) {
    this.cx = cx;
  }

  nameOf(inst: Inst): string {
    if (inst.at === 0) return "an undefined id";
    return inst.id === 0 ? opName(inst.op) : this.idName(inst.id);
  }

  /** Text from the module, fit to stand in a message. */
  quote(text: string): string {
    return printable(JSON.stringify(clipped(text, 80)));
  }

  add(code: string, inst: Inst, message: string, { vuid, hint, isWarning }: Details = {}): void {
    const { cx } = this;
    const said = (this.said ??= new Set());
    if (said.size === said.add(`${inst.at} ${code} ${vuid} ${message}`).size) return;
    const diagnostic: Diagnostic = { severity: isWarning ? "warning" : "error", code, message };
    if (inst.at > 0) diagnostic.wordOffset = inst.at;
    if (vuid && cx.isVulkan) diagnostic.vuid = vuid.startsWith("VUID-") ? vuid : `VUID-StandaloneSpirv-${vuid}`;
    if (hint) diagnostic.hint = hint;
    const limit = cx.limit("maxDiagnostics");
    // Warnings must not use up the room for errors, which decide the verdict.
    if (!isWarning || this.found.length - this.errorCount < limit) this.found.push([inst, diagnostic]);
    if (!isWarning && ++this.errorCount >= limit) throw new Enough();
  }

  /** The instructions that have an error so far. */
  faulty(): Set<Inst> {
    return new Set(this.found.filter(([, { severity }]) => severity === "error").map(([inst]) => inst));
  }

  /** The diagnostics in the order of the module, each with its instruction and source. */
  finish(): Diagnostic[] {
    const { found } = this;
    if (found.length === 0) return [];
    const sources = findSources(this.cx, new Set(found.map(([inst]) => inst)));
    found.sort(([a], [b]) => a.at - b.at);
    return found.map(([inst, diagnostic]) => {
      if (inst.at > 0) diagnostic.instruction = this.textOf(inst);
      if (sources.has(inst)) diagnostic.source = sources.get(inst);
      return diagnostic;
    });
  }

  private idName(id: number): string {
    const { cx } = this;
    if (!this.names) {
      this.names = new FriendlyNames();
      this.names.reset(cx.words[HeaderWord.Bound], cx.words.length);
      this.names.collect(cx);
    }
    const piece = this.names.pieceOf(id);
    const { text } = this.names;
    return `%${decodeString(text.bytes.subarray(piece, piece + text.pieceLength(piece)))}`;
  }

  private textOf(inst: Inst): string {
    const { words, kinds } = this.cx;
    const end = inst.first + inst.count;
    let text = clipped(
      disassembleCode({ words: words.subarray(inst.at, end), kinds: kinds.subarray(inst.at, end) }),
      MAX_SHOWN,
    );
    const table = isExtInst(inst.op) ? this.cx.setOf(inst)?.table : undefined;
    if (table)
      text = text.replace(/(?<=^%\d+ = \w+ %\d+ %\d+ )\d+/, (number) => nameOf(table, Number(number)) ?? number);
    // A string is matched only to be passed over.
    return printable(
      text.replace(/"(?:\\.|[^"\\])*"?|%(\d+)(?![\d.])/gs, (all, id?: string) => (id ? this.idName(Number(id)) : all)),
    );
  }
}
