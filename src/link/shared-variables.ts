// Merges the copies of a variable that one entry point reaches, and reports those that differ but take the same place.
// Modules that include one header each declare its variables, and an entry point that calls across them reaches every copy.
import { Reached } from "../analysis/reached.js";
import { bodyOf, resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { isGlobalVariable } from "../ir/values.js";
import { eachNode } from "../ir/walk.js";
import { isExtInst } from "../spec/classes.js";
import { Op } from "../spec/generated/enums.js";
import { printable } from "../text/printable.js";
import { FirstEquals, referencesOf, replace } from "./equal-globals.js";
import type { LinkProblem } from "./error.js";
import { isSharedMemory, placesOf } from "./places.js";
import { declarationText } from "./type-text.js";

function reachedVariables(program: Program): Reached<Node, Node> {
  const uses = new Map<Node, Node[]>();
  for (const fn of program.functions) {
    const used = new Set<Node>();
    eachNode(bodyOf(fn).nodes, ({ op, args }) => {
      for (const arg of args.map(resolve))
        if (arg.op === Op.Function ? !isExtInst(op) : isGlobalVariable(arg)) used.add(arg);
    });
    uses.set(fn, [...used]);
  }
  return new Reached(
    (fn) => uses.get(fn)?.filter(({ op }) => op === Op.Function) ?? [],
    (fn) => uses.get(fn)?.filter(isGlobalVariable) ?? [],
  );
}

/**
 * Merges the equal copies that one entry point reaches. Those of separate entry points stay apart, and keep their names.
 * @returns the variables that differ, and yet take the same place
 */
export function mergeSharedVariables(program: Program, fileOf: (node: Node) => string): LinkProblem[] {
  const problems: LinkProblem[] = [];
  const reached = reachedVariables(program);
  const describe = (variable: Node): string => `${fileOf(variable)} has ${declarationText(variable)}`;
  for (const { fn, model, name, interface: listed } of program.entryPoints) {
    const isOwn = (variable: Node): boolean => fileOf(variable) === fileOf(fn);
    const firsts = new FirstEquals();
    const owners = new Map<string, Node>();
    for (const variable of new Set([...reached.from(resolve(fn), new Set(listed))].map(resolve))) {
      if (!isGlobalVariable(variable)) continue;
      const places = [...placesOf(variable, model, program)];
      if (places.length === 0 && !isSharedMemory(variable)) continue;
      const first = firsts.of(variable, referencesOf(variable));
      if (first !== variable) {
        replace(variable, first);
        continue;
      }
      // A clash within the entry point's own module is no doing of the link.
      const taken = places.find((place) => owners.has(place) && !(isOwn(variable) && isOwn(owners.get(place)!)));
      if (taken !== undefined) {
        const both = `${describe(owners.get(taken)!)}, but ${describe(variable)}`;
        const message = printable(`the entry point "${name}" would have ${taken} twice: ${both}`);
        problems.push({ code: "link/interface-clash", message });
      }
      for (const place of places) if (!owners.has(place)) owners.set(place, variable);
    }
  }
  program.globals = program.globals.filter(({ replacement }) => replacement === null);
  for (const entryPoint of program.entryPoints) entryPoint.interface = [...new Set(entryPoint.interface.map(resolve))];
  return problems;
}
