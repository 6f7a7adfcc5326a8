import { findDecoration } from "../../ir/attributes.js";
import { withArgs } from "../../ir/clone.js";
import { debugOpOf, isDebugNode } from "../../ir/facts/debug-info.js";
import { frozenFunctions } from "../../ir/facts/frozen-functions.js";
import { isAccessChain } from "../../ir/facts/memory.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { bodyOf, EMPTY, resolve, type Node, type Region } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { declareAsLocal, forgetInGlobals } from "../../ir/rewrite/debug-repairs.js";
import { Decoration, Op, ShaderDebugInfo, StorageClass } from "../../spec/generated/enums.js";

/**
 * Makes a `Private` variable a local of each function that uses it, if those are entry points that nothing calls: any
 * other function may run twice, and find the value from before. Its address must only be indexed, loaded and stored through.
 * Debug information declares it as a local of the same name and scope.
 */
export const privateToLocal: Pass = {
  name: "private-to-local",
  run(program) {
    const variables = program.globals.filter((it) => isMovable(it) && !forbids(it, Forbids.Anything));
    if (variables.length === 0) return 0;
    const { all, called } = new PrivateUses(program, variables);
    const hosts = new Map<Node, Node[]>();
    const frozen = frozenFunctions(program);
    for (const entry of program.entryPoints) {
      const fn = resolve(entry.fn);
      if (!called.has(fn) && !frozen.has(fn) && !findDecoration(fn, Decoration.LinkageAttributes)) hosts.set(fn, []);
    }
    const moved = new Set<Node>();
    for (const it of all) {
      if (it.isPinned || it.uses.length === 0 || !it.uses.every(({ fn }) => hosts.has(fn))) continue;
      move(program, it, hosts);
      moved.add(it.variable);
    }
    if (moved.size === 0) return 0;
    for (const [fn, added] of hosts) {
      const { nodes } = bodyOf(fn);
      const start = nodes.find(({ loc }) => loc?.scope)?.loc ?? null;
      for (const node of added) if (node.op === Op.ExtInst) node.loc = start;
      bodyOf(fn).nodes = added.concat(nodes);
    }
    program.globals = program.globals.filter((node) => !moved.has(node));
    forgetInGlobals(program, (arg) => moved.has(resolve(arg)));
    for (const entry of program.entryPoints) entry.interface = entry.interface.filter((it) => !moved.has(resolve(it)));
    return moved.size;
  },
};

function move(program: Program, { variable, pointers, uses, description }: Private, hosts: Map<Node, Node[]>): void {
  for (const node of [variable, ...pointers])
    node.type = program.pointerType(StorageClass.Function, resolve(node.type!).args[0]);
  variable.literals = [StorageClass.Function];
  let local = variable;
  uses.forEach(({ fn, user, position }, i) => {
    if (i === 0 || fn !== uses[i - 1].fn) {
      hosts.get(fn)!.push((local = withArgs(program, variable, [...variable.args])));
      if (description) hosts.get(fn)!.push(declareAsLocal(program, description, local));
    }
    user.args[position] = local;
  });
}

const isMovable = ({ op, type, literals, decorations }: Node): boolean =>
  op === Op.Variable &&
  literals[0] === StorageClass.Private &&
  resolve(type!).op === Op.TypePointer &&
  !decorations.some(({ kind }) => kind === Decoration.LinkageAttributes || kind === Decoration.BuiltIn);

interface Private {
  readonly variable: Node;
  readonly pointers: Node[];
  /** The args that are the variable itself, function by function. */
  readonly uses: { fn: Node; user: Node; position: number }[];
  /** Its `DebugGlobalVariable`. */
  description: Node | undefined;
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
        (owners[variable.index] = { variable, pointers: [], uses: [], description: undefined, isPinned: false }),
    );
    for (const node of program.globals) {
      for (const arg of node.args) {
        const owner = owners[resolve(arg).index];
        if (owner === undefined) continue;
        if (debugOpOf(node) === ShaderDebugInfo.DebugGlobalVariable) owner.description ??= node;
        else owner.isPinned = true;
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
        if (resolve(args[a]) === owner.variable) owner.uses.push({ fn, user: node, position: a });
        if (isAccessChain(op) || op === Op.CopyObject) (this.owners[node.index] = owner).pointers.push(node);
        else if (!(op === Op.Load || (op === Op.Store && a === 0) || op === Op.CopyMemory || isDebugNode(node)))
          owner.isPinned = true;
      }
      if (op === Op.FunctionCall) this.called.add(resolve(args[0]));
      for (const region of node.control?.regions ?? EMPTY) this.walk(region, fn);
    }
  }
}
