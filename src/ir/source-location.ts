// The file, line and column that a node's debug information gives.
import { Op } from "../spec/generated/enums.js";
import { asDebugLine, asDebugSource, asLine, asString } from "./generated/operands.js";
import type { Node } from "./nodes.js";

/** Where a node comes from in the source. */
export interface SourceLocation {
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** The place that a node's `OpLine` gives, or else the start of its `DebugLine`. */
export function locationOf({ loc }: Node): SourceLocation | undefined {
  if (loc?.line) {
    const { file, line, column } = asLine(loc.line);
    return { file: textOf(file), line, column };
  }
  if (!loc?.debugLine) return undefined;
  const { source, lineStart, columnStart } = asDebugLine(loc.debugLine);
  const file = source.argCount > 1 ? textOf(asDebugSource(source).file) : "";
  return { file, line: numberOf(lineStart), column: numberOf(columnStart) };
}

// Nothing has checked debug operands, and a bad one must not hide the message that the location is for.
const textOf = (file: Node): string => (file.op === Op.String ? asString(file).string : "");
const numberOf = ({ literals }: Node): number => literals.at(0) ?? 0;
