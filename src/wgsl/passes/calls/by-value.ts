// Leaves out the temporaries through which glslang and DXC pass arguments.
//
//   f(p, q) { *q = *p + 1 }                            f(p, q) { *q = p + 1 }
//   a = x * 2; b = y; f(&a, &b); y = b                 f(x * 2, &y)
//
// A pointer param becomes a value if it is only read, or if no caller looks at what it passed again; the callee then
// starts with a copy of its own. It must not pass one local for two params, nor move a write past another access.
import { withArgs } from "../../../ir/clone.js";
import { onlyDescribes } from "../../../ir/facts/debug-info.js";
import { isPlain } from "../../../ir/facts/jumps.js";
import { baseOf, hasInitializer, pointerOf } from "../../../ir/facts/memory.js";
import { asStore } from "../../../ir/generated/operands.js";
import { appended, bodyOf, EMPTY, resolve, type Node } from "../../../ir/nodes.js";
import type { Program } from "../../../ir/program.js";
import { pointeeOf } from "../../../ir/types.js";
import { typeOf } from "../../../ir/values.js";
import { resolveArgs, rewriteNodes } from "../../../ir/walk.js";
import { isAccessChain } from "../../../spec/classes.js";
import { Op, StorageClass } from "../../../spec/generated/enums.js";
import type { Translation } from "../../translation.js";
import { ArgumentUses, fixedPathOf, type CallSite, type Slot } from "./argument-uses.js";
import { callersFirst } from "./call-order.js";
import { isLocalRoot, prepend, setParams } from "./specialize.js";

/** How far from a call its copies in and out are looked for. */
const WINDOW = 64;

/** Marks a node to be left out when its function is rewritten. */
function drop(node: Node): void {
  node.op = Op.Nop;
  node.args = [];
}

export function passByValue(translation: Translation): void {
  const uses = new ArgumentUses(translation);
  if (uses.functions.length === 0) return;
  const order = callersFirst(translation);
  for (let i = order.length - 1; i >= 0; i--) {
    for (const param of bodyOf(order[i]).entry.params) {
      const slot = uses.slotOf(param);
      if (!slot) continue;
      slot.isByValue = slot.passed.length > 0 && (!slot.needsMemory || slot.passed.every((it) => it.isCarrier));
      if (!slot.isByValue) for (const passed of slot.passed) passed.needsMemory = true;
    }
  }
  const rewriter = new ArgumentRewriter(translation.program, uses);
  for (const site of uses.sites) rewriter.rewriteCall(site);
  for (const fn of uses.functions) rewriter.rewriteFunction(fn);
}

/** Whether a node may use `variable`. Control flow may, and so may a pointer that is too far from its variable to tell. */
function mayTouch(node: Node, variable: Node): boolean {
  if (!isPlain(node)) return true;
  if (onlyDescribes(node)) return false;
  for (let i = 0; i < node.argCount; i++) {
    let root = resolve(node.arg(i));
    for (let steps = 0; isAccessChain(root.op) || root.op === Op.CopyObject; root = baseOf(root))
      if (++steps > WINDOW) return true;
    if (root === variable) return true;
  }
  return false;
}

const isLoadOf = (value: Node, variable: Node): boolean => value.op === Op.Load && pointerOf(value) === variable;

class ArgumentRewriter {
  /** By call: the loads that go just before it. */
  private readonly loads = new Map<Node, Node[]>();

  constructor(
    private readonly program: Program,
    private readonly uses: ArgumentUses,
  ) {}

  rewriteCall(site: CallSite): void {
    const call = site.nodes[site.at];
    const { params } = bodyOf(call.arg(0)).entry;
    for (let i = 0; i < params.length; i++) {
      const param = this.uses.slotOf(params[i]);
      const passed = param && this.uses.slotOf(call.arg(i + 1));
      if (!param || !passed) continue;
      if (param.isByValue) call.args[i + 1] = this.valueOf(passed, call);
      else if (passed.isTemporary && passed.loads === 1) this.bypass(passed, param, site);
    }
  }

  private valueOf({ root, store, isCarrier }: Slot, call: Node): Node {
    if (isCarrier && store) {
      const { object } = asStore(store);
      drop(store);
      drop(root);
      return object;
    }
    const load = this.program.node(Op.Load, pointeeOf(typeOf(root))!, [root]);
    load.loc = call.loc;
    load.wordOffset = call.wordOffset;
    this.loads.set(call, appended(this.loads.get(call) ?? [], load));
    return load;
  }

  /** Passes the local that a temporary is copied from and back to, if nothing can tell the difference. */
  private bypass(temporary: Slot, param: Slot, { nodes, at, isInLoop }: CallSite): void {
    const { root, store: copyIn } = temporary;
    const end = Math.min(at + WINDOW, nodes.length);
    let out = at + 1;
    while (out < end && !(nodes[out].op === Op.Store && isLoadOf(asStore(nodes[out]).object, root))) out++;
    if (out === end) return;
    const { pointer: local, object: result } = asStore(nodes[out]);
    if (!isLocalRoot(local) || this.uses.slotOf(local)?.isTemporary || !nodes.slice(at, out).includes(result)) return;
    for (let i = at; i < out; i++) if (mayTouch(nodes[i], local)) return;

    if (copyIn) {
      const { object: value } = asStore(copyIn);
      if (!temporary.isSetForCall || !isLoadOf(value, local)) return;
      for (let i = at - 1; nodes[i] !== value; i--)
        if (i <= Math.max(at - WINDOW, 0) || (nodes[i].op !== Op.Load && mayTouch(nodes[i], local))) return;
      drop(copyIn);
    } else if (!param.isOverwritten && (isInLoop || hasInitializer(root))) {
      // The callee may see, or leave, what the temporary held before.
      return;
    }
    drop(nodes[out]);
    drop(root);
    root.replacement = local;
  }

  rewriteFunction(fn: Node): void {
    const { program, uses } = this;
    const body = bodyOf(fn);
    const copies: Node[] = [];
    const stores: Node[] = [];
    let isChanged = false;
    const params = body.entry.params.map((param) => {
      const slot = uses.slotOf(param);
      if (!slot?.isByValue) return param;
      isChanged = true;
      if (!slot.needsMemory) {
        param.type = pointeeOf(typeOf(param))!;
        return param;
      }
      const value = withArgs(program, param, []);
      value.type = pointeeOf(typeOf(param))!;
      if (param.name !== undefined) value.name = `${param.name}_in`;
      param.op = Op.Variable;
      param.literals = [StorageClass.Function];
      copies.push(param);
      stores.push(program.node(Op.Store, null, [param, value]));
      return value;
    });
    if (isChanged) setParams(program, fn, params);
    rewriteNodes(body, (node) => this.rewriteNode(node));
    if (copies.length > 0) prepend(fn, copies.concat(stores));
  }

  private rewriteNode(node: Node): readonly Node[] | undefined {
    const { op } = node;
    if (op === Op.Nop) return EMPTY;
    const loads = op === Op.FunctionCall ? this.loads.get(node)?.filter((load) => !this.rewriteNode(load)) : undefined;
    resolveArgs(node);
    if (loads) return [...loads, node];
    if ((op !== Op.Load && !isAccessChain(op)) || node.argCount === 0) return undefined;
    const base = baseOf(node);
    const slot = this.uses.slotOf(base);
    if (!slot?.isByValue || slot.needsMemory) return undefined;
    if (op === Op.Load) {
      node.replacement = base;
      return EMPTY;
    }
    node.literals = fixedPathOf(node, typeOf(base)) ?? EMPTY;
    node.op = Op.CompositeExtract;
    node.type = pointeeOf(typeOf(node))!;
    node.args = [base];
    return undefined;
  }
}
