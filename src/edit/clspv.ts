// NonSemantic.ClspvReflection names each entry point a second time, so edits of entry points must keep it in step.
import { stringLiterals } from "../ir/attributes.js";
import { extSetOf } from "../ir/facts/debug-info.js";
import { asExtInst, asString } from "../ir/generated/operands.js";
import type { Node } from "../ir/nodes.js";
import type { EntryPoint, Program } from "../ir/program.js";
import { ClspvReflection, Op } from "../spec/generated/enums.js";

function isKernel(node: Node): boolean {
  if (node.op !== Op.ExtInst) return false;
  const { set, instruction } = asExtInst(node);
  return instruction === ClspvReflection.Kernel && extSetOf(set).alias === "ClspvReflection";
}

function describes(kernel: Node, fn: Node, name: string): boolean {
  const [kernelFn, kernelName] = asExtInst(kernel).operands as (Node | undefined)[];
  return kernelFn === fn && kernelName?.op === Op.String && asString(kernelName).string === name;
}

/** Where a `Kernel` instruction has its name: after the set and the function. */
const NAME_ARG = 2;

export function renameKernel(program: Program, fn: Node, from: string, to: string): void {
  for (const kernel of program.globals.filter((node) => isKernel(node) && describes(node, fn, from)))
    kernel.args[NAME_ARG] = program.global(Op.String, null, [], stringLiterals(to));
}

/** Removes what describes other entry points and their arguments. */
export function keepKernel(program: Program, { fn, name }: EntryPoint): void {
  const gone = new Set<Node>();
  for (const node of program.globals)
    if (isKernel(node) ? !describes(node, fn, name) : node.args.some((arg) => gone.has(arg))) gone.add(node);
  program.globals = program.globals.filter((node) => !gone.has(node));
}
