// Turns what rules report into diagnostics. Nothing here runs for a valid module.
import { HeaderWord } from "../../binary/input.js";
import { decodeString } from "../../binary/strings.js";
import { isTerminator } from "../../spec/classes.js";
import { Op, ShaderDebugInfo } from "../../spec/generated/enums.js";
import { nameOf, opName } from "../../spec/names.js";
import { disassembleCode } from "../../text/disassemble.js";
import { FriendlyNames } from "../../text/friendly-names.js";
import { printable } from "../../text/printable.js";
import type { Details, Diagnostic } from "../diagnostic.js";
import type { Context } from "../model/context.js";
import type { Inst } from "../model/instructions.js";
import { clipped } from "./messages.js";

/** Thrown to end validation once it has found as much as was asked for. */
export class DiagnosticLimitReached extends Error {}

const MAX_SHOWN = 240;

export class Reporter {
  errorCount = 0;
  private readonly found: [Inst, Diagnostic][] = [];
  /** The reports so far. An error that several entry points reach is reported once. */
  private said: Set<string> | undefined = undefined;
  private names: FriendlyNames | undefined = undefined;

  constructor(private readonly cx: Context) {}

  nameOf(inst: Inst): string {
    if (!inst.exists) return "an undefined id";
    return inst.id === 0 ? opName(inst.op) : this.idName(inst.id);
  }

  add(code: string, inst: Inst, message: string, { vuid, hint, isWarning }: Details = {}): void {
    const { cx } = this;
    const said = (this.said ??= new Set());
    if (said.size === said.add(`${inst.at} ${code} ${vuid} ${message}`).size) return;
    const diagnostic: Diagnostic = { severity: isWarning ? "warning" : "error", code, message };
    if (inst.exists) diagnostic.wordOffset = inst.at;
    if (vuid && cx.isVulkan) diagnostic.vuid = vuid.startsWith("VUID-") ? vuid : `VUID-StandaloneSpirv-${vuid}`;
    if (hint) diagnostic.hint = hint;
    const limit = cx.limit("maxDiagnostics");
    // Warnings must not use up the room for errors, which decide the verdict.
    if (!isWarning || this.found.length - this.errorCount < limit) this.found.push([inst, diagnostic]);
    if (!isWarning && ++this.errorCount >= limit) throw new DiagnosticLimitReached();
  }

  /** The rows that have an error so far. */
  faulty(): Set<number> {
    return new Set(this.found.filter(([, { severity }]) => severity === "error").map(([inst]) => inst.row));
  }

  /** The diagnostics in the order of the module, each with its instruction and source. */
  finish(): Diagnostic[] {
    const { found } = this;
    if (found.length === 0) return [];
    const sources = findSourceLocations(this.cx, new Set(found.map(([inst]) => inst.row)));
    found.sort(([a], [b]) => a.at - b.at);
    return found.map(([inst, diagnostic]) => {
      if (inst.exists) diagnostic.instruction = this.textOf(inst);
      if (sources.has(inst.row)) diagnostic.source = sources.get(inst.row);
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
    const table = this.cx.setOf(inst)?.table;
    if (table)
      text = text.replace(/(?<=^%\d+ = \w+ %\d+ %\d+ )\d+/, (number) => nameOf(table, Number(number)) ?? number);
    // Replaces ids by names. Strings are matched too, so that a `%1` inside one stays as it is.
    return printable(
      text.replace(/"(?:\\.|[^"\\])*"?|%(\d+)(?![\d.])/gs, (all, id?: string) => (id ? this.idName(Number(id)) : all)),
    );
  }
}

// Where instructions come from, by the module's own line information.

type Source = NonNullable<Diagnostic["source"]>;

function sourceOf(line: Inst): Source {
  if (line.op === Op.Line) return { file: line.def(0).string(0), line: line.word(1), column: line.word(2) };
  return { file: line.def(2).def(2).string(0), line: line.def(3).intValue ?? 0, column: line.def(5).intValue ?? 0 };
}

function findSourceLocations(cx: Context, wanted: ReadonlySet<number>): Map<number, Source> {
  const sources = new Map<number, Source>();
  let line: Inst | undefined;
  for (const inst of cx.insts()) {
    const number = inst.op === Op.ExtInst && cx.setOf(inst)?.alias === "ShaderDebugInfo" ? inst.word(1) : -1;
    if (inst.op === Op.Line || number === ShaderDebugInfo.DebugLine) line = inst;
    else if (inst.op === Op.NoLine || number === ShaderDebugInfo.DebugNoLine) line = undefined;
    else if (line && wanted.has(inst.row)) sources.set(inst.row, sourceOf(line));
    if (isTerminator(inst.op)) line = undefined;
  }
  return sources;
}
