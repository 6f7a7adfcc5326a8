// Spells out the instructions that copy or write as a side line, so that later passes meet only loads and stores.
//
//   CopyMemory a, b          store a, (load b)
//   y = CopyLogical x        y = construct (extract x, 0), (extract x, 1)
//   f = Modf x, p            s = ModfStruct x; store p, (extract s, 1); f = extract s, 0
//
// It must not change a type: the two sides of a logical copy may be laid out differently.
import { partCount } from "../../../ir/facts/composite-indices.js";
import { asCopyLogical, asCopyMemory, asGlslModf } from "../../../ir/generated/operands.js";
import { newVariable, NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, IrOp, type Node } from "../../../ir/nodes.js";
import { componentOf, pointeeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { eachNode, rewriteNodes } from "../../../ir/walk.js";
import { MAX_STRUCT_DEPTH, MAX_WGSL_ADDED_INSTRUCTIONS } from "../../../limits.js";
import { GLSLstd450, Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation, WgslPass } from "../../translation.js";

/** A longer array is copied by a loop. */
const MAX_SPELLED_ELEMENTS = 8;

export const splitCopies: WgslPass = (translation) => {
  const { survey, program } = translation;
  const writesPart = survey.has(IrOp.Glsl + GLSLstd450.Modf) || survey.has(IrOp.Glsl + GLSLstd450.Frexp);
  if (!writesPart && !survey.has(Op.CopyMemory) && !survey.has(Op.CopyLogical)) return;
  const splitter = new CopySplitter(translation);
  for (const fn of program.functions) splitter.run(fn);
  translation.forgetSurvey();
};

class CopySplitter {
  private variables: Node[] = [];
  private room = MAX_WGSL_ADDED_INSTRUCTIONS;

  constructor(private readonly translation: Translation) {}

  run(fn: Node): void {
    const body = bodyOf(fn);
    rewriteNodes(body, (node) => this.split(node));
    if (this.variables.length > 0) body.nodes = this.variables.splice(0).concat(body.nodes);
  }

  private split(node: Node): Node[] | undefined {
    const { op } = node;
    const isModf = op === IrOp.Glsl + GLSLstd450.Modf;
    if (op !== Op.CopyMemory && op !== Op.CopyLogical && !isModf && op !== IrOp.Glsl + GLSLstd450.Frexp) return;
    const b = new NodeBuilder(this.translation.program, [], node.loc);
    if (op === Op.CopyMemory) {
      const { target, source } = asCopyMemory(node);
      const type = pointeeOf(typeOf(source));
      if (!type) return;
      b.emit(Op.Store, null, [target, b.emit(Op.Load, type, [source])]);
    } else if (op === Op.CopyLogical) {
      const copy = this.convert(b, asCopyLogical(node).operand, typeOf(node), 0);
      if (!copy)
        this.translation.refuse(node, "this value has too many parts to copy", "copy only those that are needed");
      node.replacement = copy ?? b.program.undef(typeOf(node));
    } else {
      const { x, i: pointer } = asGlslModf(node);
      const type = pointeeOf(typeOf(pointer));
      if (!type) return;
      const pair = b.program.global(Op.TypeStruct, null, [typeOf(node), type]);
      const parts = b.emit(IrOp.Glsl + (isModf ? GLSLstd450.ModfStruct : GLSLstd450.FrexpStruct), pair, [x]);
      b.emit(Op.Store, null, [pointer, b.emit(Op.CompositeExtract, type, [parts], [1])]);
      node.replacement = b.emit(Op.CompositeExtract, typeOf(node), [parts], [0]);
    }
    eachNode(b.nodes, (made) => (made.wordOffset = node.wordOffset));
    return b.nodes;
  }

  /** `value` as a `type` with the same parts; nothing if that takes too much code. */
  private convert(b: NodeBuilder, value: Node, type: Node, depth: number): Node | undefined {
    const from = typeOf(value);
    if (--this.room < 0 || depth > MAX_STRUCT_DEPTH) return undefined;
    if (from === type) return value;
    const count = partCount(type);
    if (from.op !== type.op || partCount(from) !== count) return undefined;
    if (type.op === Op.TypeArray && count > MAX_SPELLED_ELEMENTS) return this.convertInLoop(b, value, type, depth);
    const parts: Node[] = [];
    for (let i = 0; i < count; i++) {
      const part = b.emit(Op.CompositeExtract, componentOf(from, i)!, [value], [i]);
      const converted = this.convert(b, part, componentOf(type, i)!, depth + 1);
      if (!converted) return undefined;
      parts.push(converted);
    }
    return b.emit(Op.CompositeConstruct, type, parts);
  }

  private convertInLoop(b: NodeBuilder, value: Node, type: Node, depth: number): Node | undefined {
    const { program } = b;
    const source = newVariable(program, StorageClass.Function, typeOf(value), { name: "source" });
    const copy = newVariable(program, StorageClass.Function, type, { name: "copy" });
    this.variables.push(source, copy);
    b.emit(Op.Store, null, [source, value]);
    let converted: Node | undefined;
    b.loop(
      [program.uint(0)],
      [],
      (b, [i], { merge }) => {
        b.jumpUnless(b.emit(Op.ULessThan, program.boolType(), [i, program.uint(partCount(type))]), merge);
        const element = b.emit(Op.Load, componentOf(typeOf(value))!, [b.accessChain(source, i)]);
        converted = this.convert(b, element, componentOf(type)!, depth + 1);
        if (converted) b.emit(Op.Store, null, [b.accessChain(copy, i), converted]);
      },
      (b, [i]) => [b.emit(Op.IAdd, program.intType(), [i, program.uint(1)])],
    );
    return converted && b.emit(Op.Load, type, [copy]);
  }
}
