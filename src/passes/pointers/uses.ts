import { bodyOf, EMPTY, IrOp, resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import { pointeeOf, typeOf } from "../../ir/values.js";
import { Addresses } from "./offsets.js";
import { eachNode } from "./writer.js";

const VERBS: Partial<Record<number, string>> = {
  [IrOp.PointerLoad]: "read as ",
  [IrOp.PointerStore]: "written as ",
  [IrOp.PointerAs]: "used in place as ",
  [IrOp.PointerLength]: "measured as ",
};

/** The type that a use of an untyped pointer sees. */
export const accessedType = (node: Node): Node =>
  node.op === IrOp.PointerAs ? pointeeOf(typeOf(node))! : typeOf(node.op === IrOp.PointerStore ? node.args[1] : node);

/** Takes the notes of `inferPointerUses` off a variable. */
export function forgetUses(variable: Node): void {
  if (variable.diagnostics.length === 0) return;
  const verbs: unknown[] = Object.values(VERBS);
  const others = variable.diagnostics.filter((it) => it.severity !== "note" || !verbs.includes(it.message[0]));
  variable.diagnostics = others.length > 0 ? others : EMPTY;
}

/**
 * After `lowerPointers`, notes on each variable the types that it is read and written as, and at which byte offsets.
 * The notes are diagnostics, so they print. `liftPointers` takes them off.
 */
export const inferPointerUses: Pass = {
  name: "infer-pointer-uses",
  run: (program) => noteUses(program.functions),
};

function noteUses(functions: readonly Node[]): number {
  const addresses = new Addresses();
  const uses = new Map<Node, Map<string, (string | Node)[]>>();
  for (const fn of functions) {
    eachNode(bodyOf(fn), (node) => {
      const verb = node.op > IrOp.PointerOffset && VERBS[node.op];
      if (!verb) return;
      const { start, bytes, terms } = addresses.of(node.args[0]);
      const variable = resolve(start.args[0]);
      const type = accessedType(node);
      const place = ` at byte ${bytes}${terms.map(({ stride }) => ` + ${stride}n`).join("")}`;
      const known = uses.get(variable) ?? uses.set(variable, new Map()).get(variable)!;
      known.set(verb + type.index + place, [verb, type, place]);
    });
  }
  for (const [variable, known] of uses) {
    forgetUses(variable);
    variable.diagnostics = [
      ...variable.diagnostics,
      ...Array.from(known.values(), (message) => ({ severity: "note" as const, message })),
    ];
  }
  return uses.size;
}
