// Source locations as text: `a.frag:12:5 in shade, inlined at line 30 in main`.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { Op } from "../../spec/generated/enums.js";
import type { Loc, Node } from "../nodes.js";
import { clipped, visible } from "./doc.js";
import { stringOf, type Operand } from "./operands.js";
import type { Scene } from "./scene.js";

/** How far a chain of scopes or inlined calls is followed. It may be cyclic. */
const MAX_CHAIN = 16;

export function locationReader(scene: Scene): (loc: Loc) => string {
  const strings = new Map<Node, string>();

  /** By name, as the DebugInfo sets differ in their order and in which operands are literals. */
  const operand = (of: Operand | null, name: string): Operand =>
    of && typeof of === "object" ? scene.operand(of, name) : undefined;

  function text(value: Operand): string {
    if (typeof value !== "object") return String(value ?? "?");
    if (value.op !== Op.String) return value.op === Op.Constant ? text(operand(value, "Value")) : "?";
    return getOrInsert(strings, value, () => visible(clipped(stringOf(value))));
  }

  function within(scope: Operand): string {
    for (let steps = 0; scope !== undefined && steps < MAX_CHAIN; steps++, scope = operand(scope, "Parent")) {
      const name = operand(scope, "Name");
      if (name !== undefined) return ` in ${text(name)}`;
    }
    return "";
  }

  function range(debugLine: Node): string {
    const names = ["Line Start", "Line End", "Column Start", "Column End"];
    const [line, lastLine, column, lastColumn] = names.map((name) => text(operand(debugLine, name)));
    const hasColumns = column !== "0" || lastColumn !== "0";
    const [start, end] = hasColumns ? [`${line}:${column}`, `${lastLine}:${lastColumn}`] : [line, lastLine];
    return `${text(operand(operand(debugLine, "Source"), "File"))}:${start}${start === end ? "" : `-${end}`}`;
  }

  function point(opLine: Node): string {
    const [file, line, column] = ["File", "Line", "Column"].map((name) => text(operand(opLine, name)));
    return column === "0" ? `${file}:${line}` : `${file}:${line}:${column}`;
  }

  return ({ line, debugLine, scope }) => {
    let place = (debugLine ? range(debugLine) : line ? point(line) : "") + within(operand(scope, "Scope"));
    let site = operand(scope, "Inlined At");
    for (let steps = 0; site !== undefined; steps++, site = operand(site, "Inlined")) {
      if (steps === MAX_CHAIN) return `${place.trimStart()}, …`;
      place += `, inlined at line ${text(operand(site, "Line"))}${within(operand(site, "Scope"))}`;
    }
    return place.trimStart();
  };
}
