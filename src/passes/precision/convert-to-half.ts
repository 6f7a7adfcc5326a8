// Computes `RelaxedPrecision` arithmetic in 16-bit floats, for devices that ignore the decoration.
//
//   t = a * b [relaxed]         t = half(a) * half(b)
//   y = t + 1 [relaxed]   =>    y = t + 1h
//   store out, y                store out, float(y)
//
// It must not change the type of memory, of an interface or of a function, nor arithmetic that a decoration or an
// execution mode wants as it is written. Each value is converted once, where it is defined.
import { constantOf } from "../../ir/composite-constants.js";
import { numberLiterals } from "../../ir/constants.js";
import { partCount } from "../../ir/facts/composite-indices.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { hasOnlyPrecision } from "../../ir/facts/decorations.js";
import { FloatModes } from "../../ir/facts/float-modes.js";
import { openFunctions } from "../../ir/facts/functions.js";
import { bodyOf, EMPTY, IrOp, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { PendingEdits } from "../../ir/rewrite/pending-edits.js";
import { componentOf, hasLanes } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { isVariable } from "../../spec/classes.js";
import { Capability, Op } from "../../spec/generated/enums.js";
import { chooseHalves, FloatFlow, numbersIn, receiverOf } from "./choose-halves.js";
import { hasFloats } from "./float-ops.js";

/**
 * Computes arithmetic that is `RelaxedPrecision` in 16-bit floats, and adds the `Float16` capability if there was any.
 * Variables keep their types, so run `promote` or a preset first.
 */
export const convertRelaxedToHalf: Pass = {
  name: "convert-relaxed-to-half",
  run(program) {
    const modes = new FloatModes(program);
    let changes = 0;
    for (const fn of openFunctions(program)) {
      const flow = new FloatFlow(program, fn);
      const halves = chooseHalves(flow);
      if (halves.size === 0) continue;
      // The work falls under the modes for both widths, as this instruction does. The first half is arithmetic.
      const [first] = halves;
      modes.enter(fn);
      if (!modes.mayRewriteFloat(program.node(Op.QuantizeToF16, first.type))) continue;
      program.dialect.capabilities.add(Capability.Float16);
      new HalfConverter(program, fn, flow, halves).run();
      changes += halves.size;
    }
    return changes;
  },
};

const isPlainConversion = (node: Node): boolean =>
  node.op === Op.FConvert && node.argCount === 1 && hasOnlyPrecision(node);

/** Rewrites one function. It drives its own walk, since a loop's params are converted anew in its continuing region. */
class HalfConverter {
  private readonly edits: PendingEdits;
  /** For each value, the node that its conversion goes before. */
  private readonly anchors = new Map<Node, Node>();
  /** The same for globals and the function's params. */
  private readonly start: Node;
  /** Each value in the width that it does not have. */
  private readonly converted = new Map<Node, Node>();
  /** The module's own conversions from halves that now have a user less. */
  private readonly bypassed = new Set<Node>();
  private readonly described = new Set<Node>();

  constructor(
    private readonly program: Program,
    private readonly fn: Node,
    private readonly flow: FloatFlow,
    private readonly halves: ReadonlySet<Node>,
  ) {
    this.edits = new PendingEdits(program);
    const { nodes } = bodyOf(fn);
    this.start = nodes.slice(nodes.findLastIndex(({ op }) => isVariable(op)) + 1).find((it) => !isDebugNode(it))!;
  }

  run(): void {
    const { halves, edits } = this;
    for (const node of halves) {
      if (hasFloats(node, 32)) node.type = this.withWidth(typeOf(node), 16);
      node.decorations = EMPTY;
    }
    this.rewrite(bodyOf(this.fn));
    for (const node of this.bypassed)
      if (!this.described.has(node) && this.flow.usersOf(node).every((it) => halves.has(it))) edits.remove(node);
    edits.commit(this.fn);
  }

  private rewrite({ nodes }: Region): void {
    nodes.forEach((node, index) => {
      this.convertArgs(node);
      const { control } = node;
      this.define(control ? control.merge.params : [node], nodes[index + 1]);
      for (const region of control?.regions ?? []) {
        // The continuing region sees the params of the body, but not the conversions there.
        if (node.op === IrOp.Loop) this.define(control!.regions[0].entry.params, region.nodes[0]);
        this.define(region.entry.params, region.nodes[0]);
        this.rewrite(region);
      }
    });
  }

  private define(values: readonly Node[], anchor: Node): void {
    for (const value of values) {
      this.anchors.set(value, anchor);
      this.converted.delete(value);
    }
  }

  private convertArgs(node: Node): void {
    const { halves } = this;
    if (isPlainConversion(node) && halves.has(node.arg(0)) && node.type === node.arg(0).type) {
      node.replacement = node.arg(0);
      this.edits.remove(node);
      return;
    }
    node.args.forEach((arg, index, args) => {
      if (isDebugNode(node)) this.described.add(arg);
      const wantsHalf = halves.has(receiverOf(node, index));
      // A comparison is among the halves too, but its result is no float.
      const isWrong = wantsHalf ? hasFloats(arg, 32) : halves.has(arg) && hasFloats(arg, 16);
      if (!isWrong) return;
      args[index] = this.converted.get(arg) ?? (wantsHalf ? this.narrow(arg) : this.convert(arg, 32));
      this.converted.set(arg, args[index]);
    });
  }

  private narrow(value: Node): Node {
    const { program } = this;
    const type = this.withWidth(typeOf(value), 16);
    if (value.op === Op.Undef) return program.undef(type);
    const numbers = numbersIn(value);
    const bitsOf = (number: number): number => numberLiterals(program.floatType(16), number)[0];
    if (numbers) return constantOf(program, type, Array.from(numbers, bitsOf));
    if (!isPlainConversion(value) || typeOf(value.arg(0)) !== type) return this.convert(value, 16);
    this.bypassed.add(value);
    return resolve(value.arg(0));
  }

  private convert(value: Node, width: number, anchor = this.anchors.get(value) ?? this.start): Node {
    const from = typeOf(value);
    const type = this.withWidth(from, width);
    if (from.op !== Op.TypeMatrix) return this.edits.insert(anchor, Op.FConvert, type, [value]);
    // `OpFConvert` takes no matrix.
    const columns = Array.from({ length: partCount(from) }, (_, index) =>
      this.convert(this.edits.insert(anchor, Op.CompositeExtract, componentOf(from)!, [value], [index]), width, anchor),
    );
    return this.edits.insert(anchor, Op.CompositeConstruct, type, columns);
  }

  private withWidth(type: Node, width: number): Node {
    if (!hasLanes(type)) return this.program.floatType(width);
    return this.program.global(type.op, null, [this.withWidth(componentOf(type)!, width)], type.literals);
  }
}
