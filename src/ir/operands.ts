// A node's operands by name. `operandsOf` serves a `switch` on any node. Code that knows the opcode calls its reader in
// `generated/operands.ts`, such as `asLoad(node).pointer`, so that a bundle holds only the readers that it uses.
import { coreReader, glslReader, openClReader, type InstructionOperands } from "./generated/operands.js";
import { IrOp, isConditionalJump, type Node } from "./nodes.js";
import { OperandReader } from "./operand-reader.js";

/** The operands of the constructs and jumps. Their regions and targets are in `Node.control` and `Node.target`. */
export type ControlOperands =
  | { readonly op: IrOp.If; readonly condition: Node }
  | { readonly op: IrOp.Switch; readonly selector: Node }
  | { readonly op: IrOp.Loop; readonly initial: readonly Node[] }
  | { readonly op: IrOp.Jump; readonly values: readonly Node[] }
  | { readonly op: IrOp.JumpIf | IrOp.JumpUnless; readonly condition: Node; readonly values: readonly Node[] }
  | { readonly op: IrOp.Scope | IrOp.Param };

/** What `operandsOf` gives: a union that `op` narrows, with a member for each instruction of the grammar. */
export type Operands = InstructionOperands | ControlOperands;

/**
 * The operands of a node, after replacements, under their names in the specification. Image and memory operands have a
 * field for each bit. For GLSL.std.450 and OpenCL.std, `op` is `IrOp.Glsl` or `IrOp.OpenCL`, and `instruction` narrows
 * further. It is a copy: to change the node, set its `args`.
 * @example
 * const program = new Program();
 * const counter = addVariable(program, StorageClass.Private, program.intType());
 * const store = operandsOf(program.node(Op.Store, null, [counter, program.uint(1)], [MemoryAccess.Aligned, 4]));
 * assert.equal(store.op === Op.Store && store.pointer, counter);
 * assert.equal(store.op === Op.Store && store.memoryAccess?.aligned, 4);
 */
export function operandsOf(node: Node): Operands {
  const { op } = node;
  if (op < IrOp.If) return { op, ...coreReader(op)?.(node) };
  if (op >= IrOp.Glsl) {
    const [set, readerOf] = op < IrOp.OpenCL ? [IrOp.Glsl, glslReader] : [IrOp.OpenCL, openClReader];
    return { op: set, instruction: op - set, ...readerOf(op - set)?.(node) } as Operands;
  }
  const r = new OperandReader(node);
  if (op === IrOp.If) return { op, condition: r.id() };
  if (op === IrOp.Switch) return { op, selector: r.id() };
  if (op === IrOp.Loop) return { op, initial: r.ids() };
  if (op === IrOp.Jump) return { op, values: r.ids() };
  return isConditionalJump(op) ? { op, condition: r.id(), values: r.ids() } : { op };
}
