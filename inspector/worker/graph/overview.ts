// Chooses what is unfolded when a function is first shown.
import { draw } from "./drawing.js";
import type { Outline } from "./outline.js";

/** A function of no more blocks is shown whole. */
const SMALL_FUNCTION = 20;
/** When this much is fitted into a laptop's window, each box still has room for its name. */
const ROOM = { width: 2800, height: 1700 };
/** Fewer boxes say too little, however well they fit. */
const MIN_BOXES = 5;
const MAX_TRIALS = 40;

/** Unfolds from the outside in, for as long as the drawing stays readable as a whole. */
export function overviewOf(outline: Outline): number[] {
  const { parts } = outline;
  if (parts[0].blockCount <= SMALL_FUNCTION) return parts.flatMap(({ kind }, at) => (kind === "block" ? [] : at));
  const unfolded = new Set<number>();
  const waiting = [0];
  let boxCount = 0;
  for (let trial = 0; trial < Math.min(waiting.length, MAX_TRIALS); trial++) {
    const group = waiting[trial];
    const { boxes } = draw(outline, unfolded.add(group));
    if (boxCount >= MIN_BOXES && (boxes[0].width > ROOM.width || boxes[0].height > ROOM.height)) {
      unfolded.delete(group);
      continue;
    }
    boxCount = boxes.length - 1;
    for (let at = group + 1; at < parts[group].end; at = parts[at].end)
      if (parts[at].kind !== "block") waiting.push(at);
  }
  return [...unfolded];
}
