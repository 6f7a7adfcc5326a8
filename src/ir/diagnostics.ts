// Remarks that a pass leaves on nodes, so that it can go on and report every problem, each in its place.
import { describeNode } from "./describe.js";
import { resolve, type Node, type NodeDiagnostic } from "./nodes.js";
import type { Program } from "./program.js";
import { locationOf, type SourceLocation } from "./source-location.js";
import { visit } from "./visit.js";

/** A diagnostic, with the place that it is attached to. */
export interface FoundDiagnostic extends NodeDiagnostic {
  /** The message as one string. */
  readonly text: string;
  readonly node: Node;
  /** `null` for a global. */
  readonly fn: Node | null;
  readonly location: SourceLocation | undefined;
}

/**
 * Attaches a diagnostic to a node. `lift` refuses a program that holds a bug or an error.
 * @example
 * const program = new Program();
 * addDiagnostic(program.floatType(64), "warning", "slow here; prefer ", program.floatType());
 * assert.match(collectDiagnostics(program)[0].text, /^slow here; prefer OpTypeFloat/);
 */
export function addDiagnostic(node: Node, severity: NodeDiagnostic["severity"], ...message: (string | Node)[]): void {
  node.diagnostics = [...node.diagnostics, { severity, message }];
}

export const messageText = ({ message }: NodeDiagnostic): string =>
  message.map((part) => (typeof part === "string" ? part : describeNode(resolve(part)))).join("");

/** Every diagnostic of a program, in the order of `visit`. */
export function collectDiagnostics(program: Program): FoundDiagnostic[] {
  const found: FoundDiagnostic[] = [];
  let current: Node | null = null;
  const collect = (node: Node, fn: Node | null): void => {
    for (const it of node.diagnostics)
      found.push({ ...it, text: messageText(it), node, fn, location: locationOf(node) });
  };
  visit(program, {
    global: (node) => collect(node, null),
    function: (fn) => collect(fn, (current = fn)),
    param: (param) => collect(param, current),
    node: (node) => collect(node, current),
  });
  return found;
}
