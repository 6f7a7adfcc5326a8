// Turns what rules report into diagnostics. Nothing here runs for a valid module.
import { opName } from "../spec/names.js";
import type { Context } from "./context.js";
import type { Details, Diagnostic } from "./diagnostic.js";
import type { Inst } from "./model.js";

/** Thrown to end validation once it has found as much as was asked for. */
export class Enough extends Error {}

export class Reporter {
  readonly diagnostics: Diagnostic[] = [];
  errorCount = 0;
  private readonly cx: Context;

  constructor(cx: Context) {
    this.cx = cx;
  }

  nameOf(inst: Inst): string {
    return inst.id === 0 ? opName(inst.op) : `%${inst.id}`;
  }

  /** Text from the module, fit to stand in a message. */
  quote(text: string): string {
    return JSON.stringify(text.slice(0, 80));
  }

  add(code: string, inst: Inst, message: string, { vuid, hint, isWarning }: Details = {}): void {
    const { cx } = this;
    const diagnostic: Diagnostic = { severity: isWarning ? "warning" : "error", code, message };
    if (inst.at > 0) diagnostic.wordOffset = inst.at;
    if (vuid && cx.isVulkan) diagnostic.vuid = vuid.startsWith("VUID-") ? vuid : `VUID-StandaloneSpirv-${vuid}`;
    if (hint) diagnostic.hint = hint;
    if (!isWarning) this.errorCount++;
    this.diagnostics.push(diagnostic);
    if (this.errorCount >= cx.limit("maxDiagnostics")) throw new Enough();
  }
}
