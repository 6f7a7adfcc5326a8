// Copies a function for each way in which its calls make its pointers and handles, and makes those inside the copy.
//
//   f(p, q, t) { … }                     f(i, x) { p = &buffer.a[i]; q = x; t = texture; … }
//   f(&buffer.a[i], &x, texture)         f(i, &x)
//
// The params that are left point to whole locals, and no two to the same one: callers come first, so their own params
// are already apart. It must not touch a call that passes only distinct whole locals.
import { cloneFunction } from "../../../ir/clone.js";
import { storageClassOf } from "../../../ir/facts/memory.js";
import { asFunctionCall } from "../../../ir/generated/operands.js";
import { NodeBuilder } from "../../../ir/node-builder.js";
import { bodyOf, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { badArgument, typeOf } from "../../../ir/values.js";
import { eachNode, resolveArgs } from "../../../ir/walk.js";
import { MAX_WGSL_ADDED_INSTRUCTIONS, VALIDATOR_LIMITS } from "../../../limits.js";
import { isLogicalPointer } from "../../../passes/pointers/logical-addressing.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { resolveChoices } from "./choices.js";
import { follow, isReference, refuseRoute, shapeOf, trace, withInputs } from "./routes.js";

/** Whether it points to a whole local, of this function or of a caller. */
export const isLocalRoot = (node: Node): boolean =>
  (node.op === Op.Variable || node.op === Op.FunctionParameter) &&
  isLogicalPointer(node.type) &&
  storageClassOf(node) === StorageClass.Function;

/** Whether WGSL can take the arguments of a call as they are. Every call comes here, so it reads them by their place. */
export function isPlainCall(call: Node): boolean {
  for (let i = 1; i < call.argCount; i++) {
    const arg = call.arg(i);
    if (!isReference(arg.type)) continue;
    if (!isLocalRoot(arg)) return false;
    if (i > VALIDATOR_LIMITS.maxFunctionArgs) throw badArgument(call, "has too many arguments");
    for (let k = 1; k < i; k++) if (call.arg(k) === arg) return false;
  }
  return true;
}

/** Gives a function other params, and the type that goes with them. */
export function setParams(program: Program, fn: Node, params: Node[]): void {
  bodyOf(fn).entry.params = params;
  fn.args = [program.global(Op.TypeFunction, null, [typeOf(fn), ...params.map(typeOf)])];
}

/** Puts code at the start of a function, after its variables. */
export function prepend(fn: Node, code: readonly Node[]): void {
  const body = bodyOf(fn);
  const start = Math.max(
    body.nodes.findIndex(({ op }) => op !== Op.Variable),
    0,
  );
  body.nodes = body.nodes.slice(0, start).concat(code, body.nodes.slice(start));
}

/** With `hasChoices`, each function also loses the pointers that it chooses or computes, once its own params are known. */
export function specializeCalls(translation: Translation, hasChoices: boolean): void {
  const specializer = new Specializer(translation);
  const reached = new Set(translation.entries.map(({ fn }) => fn));
  for (const fn of reached) {
    if (hasChoices) resolveChoices(translation, fn);
    eachNode(bodyOf(fn).nodes, (node) => {
      if (node.op !== Op.FunctionCall) return;
      resolveArgs(node);
      if (!isPlainCall(node)) specializer.redirect(node);
      reached.add(asFunctionCall(node).function);
    });
  }
  translation.forgetSurvey();
}

class Specializer {
  /** By the original and the shapes of its arguments. */
  private readonly copies = new Map<string, Node>();
  private readonly sizeLimit: number;

  constructor(private readonly translation: Translation) {
    this.sizeLimit = translation.program.context.size + MAX_WGSL_ADDED_INSTRUCTIONS;
  }

  redirect(call: Node): void {
    const { translation } = this;
    const { function: callee, arguments: args } = asFunctionCall(call);
    const b = new NodeBuilder(translation.program, []);
    const routes = args.map((arg) =>
      isReference(arg.type) ? (trace(b, arg) ?? refuseRoute(translation, call)) : null,
    );
    const inputs: Node[] = [];
    const nameOf = (root: Node): string => {
      if (root.op === Op.ConstantNull) refuseRoute(translation, call);
      if (!isLocalRoot(root)) return `${root.index}`;
      if (!inputs.includes(root)) inputs.push(root);
      return `&${inputs.indexOf(root)}:${typeOf(root).index}`;
    };
    const shapes = routes.map((route, i) => (route ? shapeOf(route, inputs, nameOf) : void inputs.push(args[i])));
    const key = `${callee.index} ${shapes.join(" ")}`;
    let copy = this.copies.get(key);
    if (!copy) this.copies.set(key, (copy = this.copyFor(call, routes)));
    call.args = [copy, ...inputs];
  }

  private copyFor(call: Node, routes: readonly (Node | null)[]): Node {
    const { program } = this.translation;
    if (program.context.size > this.sizeLimit)
      this.translation.stop(
        call,
        "too much code would be copied, once for each pointer, texture or sampler that a function is given",
        "pass values, or use the variables by their names",
      );
    const copy = cloneFunction(program, asFunctionCall(call).function);
    const b = new NodeBuilder(program, []);
    const params: Node[] = [];
    const roots = new Map<Node, Node>();
    const addParam = (type: Node, name: string | undefined): Node => {
      const param = program.node(Op.FunctionParameter, type);
      param.name = name;
      params.push(param);
      return param;
    };
    bodyOf(copy).entry.params.forEach((param, i) => {
      const route = routes[i];
      if (!route) return void params.push(param);
      const rootFor = (root: Node): Node => {
        if (isLocalRoot(root) && !roots.has(root)) roots.set(root, addParam(typeOf(root), param.name));
        return roots.get(root) ?? root;
      };
      const inner = withInputs(
        program,
        route,
        (index) => addParam(typeOf(index), `${param.name ?? "pointer"}_index`),
        rootFor,
      );
      const value = follow(b, inner, param);
      // The param's type has the stride that arithmetic on it goes by.
      if (value.op === Op.AccessChain && storageClassOf(value) === storageClassOf(param)) value.type = param.type;
      param.replacement = value;
    });
    setParams(program, copy, params);
    prepend(copy, b.nodes);
    return copy;
  }
}
