// Modules that include one header each declare its variables, and an entry point that calls across them reaches every copy.
import { Reached } from "../analysis/reached.js";
import { resolve, type Node } from "../ir/nodes.js";
import type { Program } from "../ir/program.js";
import { visit } from "../ir/visit.js";
import { isExtInst, isVariable } from "../spec/classes.js";
import { Op, StorageClass } from "../spec/generated/enums.js";
import { printable } from "../text/printable.js";
import { Firsts, operandsOf, replace } from "./equal-globals.js";
import type { LinkProblem } from "./error.js";
import { isSharedMemory, placesOf } from "./places.js";
import { declarationText } from "./type-text.js";

const isGlobalVariable = ({ op, literals }: Node): boolean => isVariable(op) && literals[0] !== StorageClass.Function;

function reachedVariables(program: Program): Reached<Node, Node> {
  const uses = new Map<Node, Node[]>();
  for (const fn of program.functions) {
    const used = new Set<Node>();
    const node = ({ op, args }: Node): void => {
      for (const arg of args) if (arg.op === Op.Function ? !isExtInst(op) : isGlobalVariable(arg)) used.add(arg);
    };
    visit(program, { node }, fn);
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
    const firsts = new Firsts();
    const owners = new Map<string, Node>();
    for (const variable of new Set([...reached.from(resolve(fn), new Set(listed))].map(resolve))) {
      if (!isGlobalVariable(variable)) continue;
      const places = [...placesOf(variable, model, program)];
      if (places.length === 0 && !isSharedMemory(variable)) continue;
      const first = firsts.of(variable, operandsOf(variable));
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
