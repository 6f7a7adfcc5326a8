// What is written on a part. Text never shrinks below reading size: a smaller box says less.
import { counted } from "../../dom.js";
import type { BlockText, Part } from "../../worker/graph/outline.js";

export function titleOf({ kind, name, flaw, blockCount }: Part): string {
  if (kind === "block") return flaw ? `${name} (${flaw})` : name;
  return kind === "run" ? counted(blockCount, "block") : `${kind} ${name}`;
}

/** What a group holds, besides what its title says. */
export function contentsOf({ kind, name, blockCount, loopCount }: Part): string[] {
  return [kind === "run" ? name : counted(blockCount, "block"), ...(loopCount ? [counted(loopCount, "loop")] : [])];
}

/** The lines for a box with room for this many. */
export function captionOf(part: Part, text: BlockText | undefined, room: number): string[] {
  const title = titleOf(part);
  if (!text) return [title, ...contentsOf(part)].slice(0, room);
  const { lines, instructionCount } = text;
  if (lines.length < room) return [title, ...lines];
  if (room < 3) return [title, counted(instructionCount, "instruction")].slice(0, room);
  const first = lines.slice(0, Math.min(3, room - 3));
  const rest = instructionCount - first.length - 1;
  return [title, ...first, `… ${first.length > 0 ? `${rest} more` : counted(rest, "instruction")}`, lines.at(-1)!];
}
