import { bodyOf, EMPTY, resolve, type Node, type Region } from "../ir/nodes.js";
import type { Pass } from "../ir/pass-manager.js";
import type { Program } from "../ir/program.js";
import { Decoration, Op, ShaderDebugInfo, StorageClass } from "../spec/generated/enums.js";
import { debugInfoNone, debugOpOf, isDebugNode } from "./debug.js";
import { isAccessChain } from "./memory.js";

/**
 * Moves a `Private` variable into the one function that uses it, if that is an entry point that nothing calls: any other
 * function may run twice, and find the value from before. Its address must only be indexed, loaded and stored through.
 */
export const privateToLocal: Pass = {
  name: "private-to-local",
  run(program) {
    const variables = program.globals.filter(isMovable);
    if (variables.length === 0) return 0;
    const uses = new PrivateUses(program, variables);
    const entries = new Set(program.entryPoints.map(({ fn }) => resolve(fn)));
    const moves = new Map<Node, Node[]>();
    const moved = new Set<Node>();
    for (const { variable, pointers, user, isPinned, descriptions } of uses.all) {
      if (isPinned || user === null || !entries.has(user) || uses.called.has(user) || user.decorations.length > 0)
        continue;
      variable.literals = [StorageClass.Function];
      for (const node of [variable, ...pointers])
        node.type = program.pointerType(StorageClass.Function, resolve(node.type!).args[0]);
      for (const node of descriptions)
        node.args = node.args.map((arg) => (resolve(arg) === variable ? debugInfoNone(program, node.args[0]) : arg));
      if (!moves.has(user)) moves.set(user, []);
      moves.get(user)!.push(variable);
      moved.add(variable);
    }
    if (moved.size === 0) return 0;
    for (const [fn, added] of moves) bodyOf(fn).nodes = added.concat(bodyOf(fn).nodes);
    program.globals = program.globals.filter((node) => !moved.has(node));
    for (const entry of program.entryPoints) entry.interface = entry.interface.filter((it) => !moved.has(resolve(it)));
    return moved.size;
  },
};

const isMovable = ({ op, type, literals, decorations }: Node): boolean =>
  op === Op.Variable &&
  literals[0] === StorageClass.Private &&
  resolve(type!).op === Op.TypePointer &&
  !decorations.some(({ kind }) => kind === Decoration.LinkageAttributes || kind === Decoration.BuiltIn);

interface Private {
  readonly variable: Node;
  readonly pointers: Node[];
  /** The `DebugGlobalVariable`s that name it. */
  readonly descriptions: Node[];
  user: Node | null;
  isPinned: boolean;
}

class PrivateUses {
  readonly all: Private[];
  readonly called = new Set<Node>();
  /** By the index of a pointer. */
  private readonly owners: (Private | undefined)[];

  constructor(program: Program, variables: Node[]) {
    const owners = (this.owners = new Array<Private | undefined>(program.context.size));
    this.all = variables.map(
      (variable) =>
        (owners[variable.index] = { variable, pointers: [], descriptions: [], user: null, isPinned: false }),
    );
    for (const node of program.globals) {
      for (const arg of node.args) {
        const owner = owners[resolve(arg).index];
        if (owner && debugOpOf(node) === ShaderDebugInfo.DebugGlobalVariable) owner.descriptions.push(node);
        else if (owner) owner.isPinned = true;
      }
    }
    for (const fn of program.functions) this.walk(bodyOf(fn), fn);
  }

  private walk({ nodes }: Region, fn: Node): void {
    for (let i = 0; i < nodes.length; i++) {
      const node = nodes[i];
      const { op, args } = node;
      for (let a = 0; a < args.length; a++) {
        const owner = this.owners[resolve(args[a]).index];
        if (owner === undefined) continue;
        if ((owner.user ??= fn) !== fn) owner.isPinned = true;
        if (isAccessChain(op) || op === Op.CopyObject) (this.owners[node.index] = owner).pointers.push(node);
        else if (!(op === Op.Load || (op === Op.Store && a === 0) || op === Op.CopyMemory || isDebugNode(node)))
          owner.isPinned = true;
      }
      if (op === Op.FunctionCall) this.called.add(resolve(args[0]));
      for (const region of node.control?.regions ?? EMPTY) this.walk(region, fn);
    }
  }
}
