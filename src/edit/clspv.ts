// NonSemantic.ClspvReflection names each entry point a second time, so edits of entry points must keep it in step.
import { literalString, stringLiterals } from "../ir/attributes.js";
import { extSetOf } from "../ir/facts/debug-info.js";
import type { Node } from "../ir/nodes.js";
import type { EntryPoint, Program } from "../ir/program.js";
import { ClspvReflection, Op } from "../spec/generated/enums.js";

/** Such a node's args are the set, the function and the name. */
const isKernel = ({ op, args, literals }: Node): boolean =>
  op === Op.ExtInst && literals[0] === ClspvReflection.Kernel && extSetOf(args[0]).alias === "ClspvReflection";

const describes = ({ args }: Node, fn: Node, name: string): boolean =>
  args[1] === fn && args[2]?.op === Op.String && literalString(args[2].literals) === name;

export function renameKernel(program: Program, fn: Node, from: string, to: string): void {
  for (const kernel of program.globals.filter((node) => isKernel(node) && describes(node, fn, from)))
    kernel.args[2] = program.global(Op.String, null, [], stringLiterals(to));
}

/** Removes what describes other entry points and their arguments. */
export function keepKernel(program: Program, { fn, name }: EntryPoint): void {
  const gone = new Set<Node>();
  for (const node of program.globals)
    if (isKernel(node) ? !describes(node, fn, name) : node.args.some((arg) => gone.has(arg))) gone.add(node);
  program.globals = program.globals.filter((node) => !gone.has(node));
}
