// Moves `Private` variables into the entry points that use them, where `scalarReplace` and `promote` can take them.
//
//   x = variable Private
//   function main { store x, a }        function main { x = variable Function; store x, a }
//
// It must not touch a variable whose value could outlive one run of a function: one that a called or exported function
// uses, that another global names, or whose address is passed on.
import { withArgs } from "../../ir/clone.js";
import { debugOpOf, isDebugNode } from "../../ir/facts/debug-info.js";
import { isKnownOutside } from "../../ir/facts/decorations.js";
import { frozenFunctions } from "../../ir/facts/functions.js";
import { isAccessChain, isVariableIn } from "../../ir/facts/memory.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { asFunctionCall } from "../../ir/generated/operands.js";
import { bodyOf, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { declareAsLocal, forgetInGlobals } from "../../ir/rewrite/debug-values.js";
import { pointeeOf } from "../../ir/types.js";
import { typeOf } from "../../ir/values.js";
import { eachNode, replaceArg } from "../../ir/walk.js";
import { Op, ShaderDebugInfo, StorageClass } from "../../spec/generated/enums.js";

/**
 * Makes a `Private` variable a local of each function that uses it, if those are entry points that nothing calls: any
 * other function may run twice, and find the value from before. Its address must only be indexed, loaded and stored through.
 * Debug information declares it as a local of the same name and scope.
 */
export const privateToLocal: Pass = {
  name: "private-to-local",
  run(program) {
    const variables = program.globals.filter(isMovable);
    if (variables.length === 0) return 0;
    const { privates, called } = findUses(program, variables);
    /** The functions that run once, each with the declarations that it gains. */
    const hosts = new Map<Node, Node[]>();
    const frozen = frozenFunctions(program);
    for (const entry of program.entryPoints) {
      const fn = resolve(entry.fn);
      if (!called.has(fn) && !frozen.has(fn) && !isKnownOutside(fn)) hosts.set(fn, []);
    }
    const moved = new Set<Node>();
    for (const it of privates) {
      if (it.escapes || it.uses.length === 0 || !it.uses.every(({ fn }) => hosts.has(fn))) continue;
      move(program, it, hosts);
      moved.add(it.variable);
    }
    if (moved.size === 0) return 0;
    for (const [fn, added] of hosts) {
      const { nodes } = bodyOf(fn);
      // A `DebugDeclare` must stand in a scope.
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

const isMovable = (node: Node): boolean =>
  isVariableIn(node, StorageClass.Private) &&
  typeOf(node).op === Op.TypePointer &&
  !isKnownOutside(node) &&
  !forbids(node, Forbids.Anything);

interface PrivateVariable {
  readonly variable: Node;
  /** The access chains and copies of its address. */
  readonly pointers: Node[];
  /** The nodes that have the variable itself as an arg, once for each such arg, function by function. */
  readonly uses: { fn: Node; user: Node }[];
  /** Its `DebugGlobalVariable`. */
  description: Node | undefined;
  /** Whether its address has a use that would not take a pointer of another storage class. */
  escapes: boolean;
}

/** The uses of each variable, and the functions that are called. */
function findUses(program: Program, variables: Node[]): { privates: PrivateVariable[]; called: Set<Node> } {
  const called = new Set<Node>();
  /** By the index of a pointer: the variable that it points into. */
  const owners = new Array<PrivateVariable | undefined>(program.context.size);
  const privates = variables.map(
    (variable): PrivateVariable =>
      (owners[variable.index] = { variable, pointers: [], uses: [], description: undefined, escapes: false }),
  );
  for (const node of program.globals) {
    for (const arg of node.args) {
      const owner = owners[resolve(arg).index];
      if (owner === undefined) continue;
      if (debugOpOf(node) === ShaderDebugInfo.DebugGlobalVariable) owner.description ??= node;
      else owner.escapes = true;
    }
  }
  for (const fn of program.functions) {
    eachNode(bodyOf(fn).nodes, (user) => {
      const { op, argCount } = user;
      for (let a = 0; a < argCount; a++) {
        const pointer = resolve(user.arg(a));
        const owner = owners[pointer.index];
        if (owner === undefined) continue;
        if (pointer === owner.variable) owner.uses.push({ fn, user });
        if (isAccessChain(op) || op === Op.CopyObject) (owners[user.index] = owner).pointers.push(user);
        else if (!(op === Op.Load || (op === Op.Store && a === 0) || op === Op.CopyMemory || isDebugNode(user)))
          owner.escapes = true;
      }
      if (op === Op.FunctionCall) called.add(asFunctionCall(user).function);
    });
  }
  return { privates, called };
}

/** Gives each function that uses the variable a local copy of it. */
function move(
  program: Program,
  { variable, pointers, uses, description }: PrivateVariable,
  hosts: Map<Node, Node[]>,
): void {
  for (const node of [variable, ...pointers])
    node.type = program.pointerType(StorageClass.Function, pointeeOf(typeOf(node))!);
  variable.literals = [StorageClass.Function];
  let local = variable;
  uses.forEach(({ fn, user }, i) => {
    if (i === 0 || fn !== uses[i - 1].fn) {
      hosts.get(fn)!.push((local = withArgs(program, variable, [...variable.args])));
      if (description) hosts.get(fn)!.push(declareAsLocal(program, description, local));
    }
    replaceArg(user, variable, local);
  });
}
