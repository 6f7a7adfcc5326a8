// Where descriptors are bound, and the checks on a new place.
import { SpirvError } from "../error.js";
import { printable } from "../text/printable.js";

/** Where a descriptor is bound. */
export interface BindingSlot {
  set: number;
  binding: number;
}

/** A descriptor's new place. Those with the same `origin` were aliases before, and may stay so. */
export interface Move extends BindingSlot {
  label: string;
  origin: number | string;
}

/** Equal for equal slots. Nearly all are small, and a number is much the cheaper key. */
export const slotKey = ({ set, binding }: BindingSlot): number | string =>
  set < 1 << 10 && binding < 1 << 20 ? (set << 20) | binding : `${set}:${binding}`;

export function checkMoves(moves: readonly Move[]): void {
  const taken = new Map<number | string, Move>();
  for (const move of moves) {
    const { set, binding, label } = move;
    if (set !== set >>> 0 || binding !== binding >>> 0) {
      const message = `"${label}" cannot have set ${set}, binding ${binding}; each is a whole number below 2^32`;
      throw new SpirvError("edit/value", printable(message));
    }
    const other = taken.get(slotKey(move));
    if (!other) taken.set(slotKey(move), move);
    else if (other.origin !== move.origin) {
      const message = `"${other.label}" and "${label}" would both have set ${set}, binding ${binding}`;
      throw new SpirvError("edit/binding-clash", printable(message));
    }
  }
}

/** Half of the 1,000 binding numbers that every WebGPU device has. */
export const DEFAULT_SAMPLER_OFFSET = 500;
