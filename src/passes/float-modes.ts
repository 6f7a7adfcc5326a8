// How freely the arithmetic on floats may be changed.
import { programCallGraph } from "../ir/calls.js";
import { IrOp, type Node } from "../ir/nodes.js";
import type { Mode, Program } from "../ir/program.js";
import { Capability, Decoration, ExecutionMode, FPFastMathMode, Op } from "../spec/generated/enums.js";

// Sets of float widths are masks of `width / 8`. The limits on a function are three such sets in one number.
const ALL_WIDTHS = 0xf;
/** No rewriting, unless an instruction's own `FPFastMathMode` allows it. */
const STRICT = 0;
/** No rewriting at all. */
const PINNED = 4;
/** Results are not the evaluator's, which rounds to the nearest and keeps denormals. */
const FOREIGN = 8;
const UNKNOWN = (ALL_WIDTHS << PINNED) | (ALL_WIDTHS << FOREIGN);

const FAST =
  FPFastMathMode.NotNaN |
  FPFastMathMode.NotInf |
  FPFastMathMode.NSZ |
  FPFastMathMode.AllowRecip |
  FPFastMathMode.AllowContract |
  FPFastMathMode.AllowReassoc;

const widthBit = (width: number): number => (width >> 3) & ALL_WIDTHS;

function limitsOf({ mode, literals }: Mode): number {
  switch (mode) {
    case ExecutionMode.ContractionOff:
      return ALL_WIDTHS << PINNED;
    case ExecutionMode.FPFastMathDefault:
      return ALL_WIDTHS << STRICT;
    case ExecutionMode.DenormPreserve:
    case ExecutionMode.SignedZeroInfNanPreserve:
    case ExecutionMode.RoundingModeRTE:
    case ExecutionMode.FloatingPointModeIEEEINTEL:
      return widthBit(literals[0]) << PINNED;
    case ExecutionMode.DenormFlushToZero:
    case ExecutionMode.RoundingModeRTZ:
    case ExecutionMode.RoundingModeRTPINTEL:
    case ExecutionMode.RoundingModeRTNINTEL:
    case ExecutionMode.FloatingPointModeALTINTEL:
      return (widthBit(literals[0]) << PINNED) | (widthBit(literals[0]) << FOREIGN);
    default:
      return 0;
  }
}

function widthOf(type: Node | null): number {
  while (type?.op === Op.TypeVector || type?.op === Op.TypeMatrix) type = type.args[0];
  if (type?.op === Op.TypeFloat) return widthBit(type.literals[0]);
  return type?.args[0]?.op === Op.TypeFloat ? widthOf(type.args[0]) : 0;
}

/** The widths of the floats that a node takes or gives. */
const widthsOf = ({ type, args }: Node): number => widthOf(type) | (args.length > 0 ? widthOf(args[0].type) : 0);

/** Whether it hands on bits as they are, whatever the modes. */
const onlyMoves = (op: number): boolean =>
  (op >= Op.VectorExtractDynamic && op <= Op.Transpose) || op === Op.Select || op === Op.Bitcast;

const changesResult = (kind: Decoration): boolean =>
  kind === Decoration.FPRoundingMode ||
  kind === Decoration.SaturatedConversion ||
  kind === Decoration.SaturatedToLargestFloat8NormalConversionEXT ||
  kind === Decoration.FPMaxErrorDecorationINTEL;

/** Reads the decorations of an instruction, and the execution modes of every entry point that can reach its function. */
export class FloatModes {
  private readonly byFunction = new Map<Node, number>();
  private readonly everywhere: number;
  /** Until a function is entered, those of all functions. */
  private limits: number;

  constructor(program: Program) {
    const { dialect } = program;
    const isKernel = dialect.capabilities.has(Capability.Kernel);
    this.everywhere = isKernel ? ALL_WIDTHS << STRICT : 0;
    if (dialect.capabilities.has(Capability.FunctionFloatControlINTEL)) this.everywhere = UNKNOWN;
    this.limits = this.everywhere;

    const roots = new Map<number, Node[]>();
    const limit = (fn: Node, limits: number): void => {
      if (limits === 0) return;
      if (!roots.get(limits)?.push(fn)) roots.set(limits, [fn]);
      this.limits |= limits;
    };
    for (const mode of program.modes) limit(mode.fn, limitsOf(mode));
    // The entry points that will call a shader library are not known yet.
    if (!isKernel && dialect.capabilities.has(Capability.Linkage))
      for (const { node } of program.exports()) if (node.op === Op.Function) limit(node, UNKNOWN);
    if (roots.size === 0) return;

    const calls = programCallGraph(program);
    for (const [limits, functions] of roots)
      for (const fn of calls.reachableFrom(functions)) this.byFunction.set(fn, (this.byFunction.get(fn) ?? 0) | limits);
  }

  /** Call this before asking about the nodes of `fn`. */
  enter(fn: Node): void {
    this.limits = this.everywhere | (this.byFunction.get(fn) ?? 0);
  }

  /** Whether the algebra of real numbers may be used on it, at a cost in rounding, signed zeros, infinities and NaNs. */
  mayRewriteFloat(node: Node): boolean {
    const { decorations } = node;
    let barred = (this.limits >> STRICT) | (this.limits >> PINNED);
    for (let i = 0; i < decorations.length; i++) {
      const { kind, literals } = decorations[i];
      if (kind === Decoration.NoContraction || changesResult(kind)) return false;
      if (kind !== Decoration.FPFastMathMode) continue;
      if (!(literals[0] & FPFastMathMode.Fast) && (literals[0] & FAST) !== FAST) return false;
      barred = this.limits >> PINNED;
    }
    return barred === 0 || (barred & widthsOf(node)) === 0;
  }

  /** Whether `foldConstant` gives what the device may. It can be asked of any node, with or without floats. */
  mayFold(node: Node): boolean {
    const { decorations, op } = node;
    for (let i = 0; i < decorations.length; i++) {
      const { kind } = decorations[i];
      // The evaluator's way through a formula need not be the one that the device takes for the same code elsewhere.
      if (changesResult(kind) || (kind === Decoration.NoContraction && op >= IrOp.Glsl)) return false;
    }
    const barred = this.limits >> FOREIGN;
    return barred === 0 || onlyMoves(op) || (barred & widthsOf(node)) === 0;
  }
}
