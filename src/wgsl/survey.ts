// One walk over the code that the entry points reach. It tells which passes a module needs, so that it pays for no other.
import type { Scratch } from "../binary/scratch.js";
import { onlyDescribes } from "../ir/facts/debug-info.js";
import { asFunctionCall } from "../ir/generated/operands.js";
import { bodyOf, IrOp, resolve, type Label, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { isGlobalVariable } from "../ir/values.js";
import { isExtInst, isVariable } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { isReference } from "./passes/calls/routes.js";

/** Core opcodes come first among the bits, and then those of GLSL.std.450. */
const CORE_BITS = 8192;
const BITS = CORE_BITS + 128;

/** The last bit stands for every other opcode. */
const bitOf = (op: number): number =>
  op < CORE_BITS ? op : op >= IrOp.Glsl && op < IrOp.Glsl + 120 ? op - IrOp.Glsl + CORE_BITS : BITS - 1;

const takesReference = ({ params }: Label): boolean =>
  params.length > 0 && params.some(({ type }) => isReference(type));

/** What a function refers to itself. */
export interface References {
  /** Global variables, each once. */
  readonly variables: Node[];
  /** Each `OpFunctionCall`. */
  readonly calls: Node[];
}

export class Survey {
  /** The functions that the entry points reach, with those first. */
  readonly functions = new Map<Node, References>();
  /** Whether any has a construct. If none does, there is no control flow to legalize or to analyze. */
  hasConstructs = false;
  hasLoops = false;
  /** Whether a jump passes a pointer or a handle, or a select chooses one. */
  choosesReferences = false;
  private readonly opcodes: Int32Array;
  /** By the index of a global variable: the index of the last function that was found to use it. */
  private readonly users: Int32Array;

  /** It resolves every arg, and drops the functions that nothing reaches. */
  constructor(program: Program, scratch: Scratch) {
    this.opcodes = scratch.table(BITS >> 5);
    this.users = scratch.table(program.context.size);
    for (const { op } of program.globals) this.note(op);
    for (const { fn } of program.entryPoints) this.reach(fn);
    for (const [fn, references] of this.functions) this.walk(bodyOf(fn).nodes, fn, references);
    program.functions = [...this.functions.keys()];
  }

  /** Whether the code that is reached, or any global, has this opcode. */
  has(op: number): boolean {
    const bit = bitOf(op);
    return (this.opcodes[bit >> 5] & (1 << bit)) !== 0;
  }

  /** The same for any opcode from `first` to `last`. */
  hasAnyFrom(first: number, last: number): boolean {
    for (let op = first; op <= last; op++) if (this.has(op)) return true;
    return false;
  }

  /** The global variables that a function and its callees refer to. */
  variablesOf(fn: Node): Set<Node> {
    const variables = new Set<Node>();
    const reached = new Set([fn]);
    for (const each of reached) {
      const references = this.functions.get(each)!;
      for (const variable of references.variables) variables.add(variable);
      for (const call of references.calls) reached.add(asFunctionCall(call).function);
    }
    return variables;
  }

  private note(op: number): void {
    const bit = bitOf(op);
    this.opcodes[bit >> 5] |= 1 << bit;
  }

  private reach(fn: Node): void {
    if (!this.functions.has(fn)) this.functions.set(fn, { variables: [], calls: [] });
  }

  /** Every node comes here, so it drives its own walk and reads args by their place. */
  private walk(nodes: readonly Node[], fn: Node, references: References): void {
    const { users } = this;
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op, argCount, control } = node;
      if (isExtInst(op) && onlyDescribes(node)) continue;
      this.note(op);
      for (let a = 0; a < argCount; a++) {
        let arg = node.arg(a);
        if (arg.replacement !== null) arg = node.args[a] = resolve(arg);
        if (!isVariable(arg.op) || users[arg.index] === fn.index || !isGlobalVariable(arg)) continue;
        users[arg.index] = fn.index;
        references.variables.push(arg);
      }
      if (op === Op.FunctionCall) {
        references.calls.push(node);
        this.reach(node.arg(0));
      } else if (op === Op.Select) {
        this.choosesReferences ||= isReference(node.type);
      } else if (control !== null) {
        this.hasConstructs = true;
        this.choosesReferences ||=
          takesReference(control.merge) || control.regions.some(({ entry }) => takesReference(entry));
        this.hasLoops ||= op === IrOp.Loop;
        for (const region of control.regions) this.walk(region.nodes, fn, references);
      }
    }
  }
}
