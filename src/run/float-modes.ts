// The execution modes that change how floats are rounded. By default they go to the nearest, and denormals are kept.
import { decodeFloat, encodeFloat, roundFloat } from "../analysis/evaluate-bits.js";
import type { Round } from "../analysis/float-functions.js";
import { powerOfTwo } from "../binary/powers.js";
import { errorAt } from "../ir/describe.js";
import type { Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { ExecutionMode, FPRoundingMode } from "../spec/generated/enums.js";
import { Kind, widthOfKind } from "./kinds.js";

/** Rounds to a float of 16 or 32 bits in one direction: the nearest, or else its neighbour. */
export function roundDirected(x: number, width: number, mode: FPRoundingMode): number {
  const nearest = roundFloat(x, width);
  const isDown = mode === FPRoundingMode.RTN || (mode === FPRoundingMode.RTZ && x > 0);
  if (mode === FPRoundingMode.RTE || (isDown ? !(nearest > x) : !(nearest < x))) return nearest;
  return decodeFloat(Number(encodeFloat(x, width)) + (isDown === x > 0 ? -1 : 1), width);
}

export interface FloatMode {
  readonly round: Round;
  readonly truncates: boolean;
}

const LOWEST_EXPONENTS = [-14, -126, -1022];

/** By the kinds that do not have the default. */
export function floatModesOf({ modes }: Program, fn: Node): Map<Kind, FloatMode> {
  const found = new Map<Kind, FloatMode>();
  for (const kind of [Kind.F16, Kind.F32, Kind.F64]) {
    const width = widthOfKind(kind);
    const has = (mode: ExecutionMode): boolean =>
      modes.some((it) => it.fn === fn && it.mode === mode && it.literals[0] === width);
    const [truncates, flushes] = [has(ExecutionMode.RoundingModeRTZ), has(ExecutionMode.DenormFlushToZero)];
    if (truncates && kind === Kind.F64)
      throw errorAt(fn, "run/unsupported", "the runner lacks RoundingModeRTZ for doubles");
    const smallest = flushes ? powerOfTwo(LOWEST_EXPONENTS[kind - Kind.F16]) : 0;
    const round = (x: number): number => {
      const value = roundDirected(x, width, truncates ? FPRoundingMode.RTZ : FPRoundingMode.RTE);
      return Math.abs(value) < smallest ? 0 * value : value;
    };
    if (truncates || flushes) found.set(kind, { round, truncates });
  }
  return found;
}
