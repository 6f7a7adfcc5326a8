// Makes a function of the generated statements.
import { SpirvError } from "../../error.js";
import type { Kind } from "../kinds.js";
import { fromSlot, Role, toSlot, type Code, type Unit } from "./code.js";
import { zeroCode } from "./scalars.js";
import { VARIABLE, VariableFlow } from "./variable-flow.js";

/** How a unit uses its variables. */
interface Usage {
  /** Those that it may read before it assigns them. Their values come from another unit, or from an earlier trip. */
  readonly inherited: Set<number>;
  readonly assignments: Map<number, number>;
}

const FIELD = /\bk\d+_\w+/g;

function usageOf({ statements }: Unit, uses: readonly number[][], { isNeeded }: VariableFlow): Usage {
  const usage: Usage = { inherited: new Set(), assignments: new Map() };
  /** The variables that every path to here has assigned, and for each open block, those that it added. */
  const assigned = new Set<number>();
  const blocks: number[][] = [[]];
  statements.forEach(({ role, target }, s) => {
    if (role === Role.Assign && !isNeeded[target]) return;
    for (const use of uses[s]) if (isNeeded[use] && !assigned.has(use)) usage.inherited.add(use);
    if (role === Role.Open) blocks.push([]);
    else if (role === Role.Close) for (const variable of blocks.pop()!) assigned.delete(variable);
    else if (role === Role.Assign) {
      usage.assignments.set(target, (usage.assignments.get(target) ?? 0) + 1);
      if (!assigned.has(target)) blocks[blocks.length - 1].push(target);
      assigned.add(target);
    }
  });
  return usage;
}

class Linker {
  private readonly flow: VariableFlow;
  private readonly usages: Usage[];
  /** By variable: the array that keeps it between units. */
  private readonly homes = new Map<number, string>();

  constructor(
    private readonly code: Code,
    private readonly fuel: string,
  ) {
    this.flow = new VariableFlow(code);
    this.usages = code.units.map((unit, u) => usageOf(unit, this.flow.uses[u], this.flow));
    for (const { inherited } of this.usages)
      for (const variable of inherited)
        if (!this.homes.has(variable)) this.homes.set(variable, code.array(code.kinds[variable]));
  }

  source(): string {
    const { units, main, names } = this.code;
    const functions = new Map(units.map((unit, u) => [unit, this.unit(unit, u)]));
    const calls = main.map((it) => (typeof it === "string" ? it : functions.get(it) && `${it.name}();`));
    const constants = Array.from(names.values(), (name, i) => `const ${name}=objects[${i}];`);
    return ['"use strict";', ...constants, ...functions.values(), "return function(){", ...calls, "};"].join("\n");
  }

  /** Empty for a sweep that does nothing. */
  private unit({ name, isSweep, setUp, statements }: Unit, u: number): string {
    const { code, homes, flow, fuel } = this;
    const { inherited, assignments } = this.usages[u];
    const isConstant = (variable: number): boolean => assignments.get(variable) === 1 && !inherited.has(variable);
    let body = "";
    let doesWork = false;
    statements.forEach(({ role, text, target }, s) => {
      if (role === Role.Assign && !flow.isNeeded[target]) return;
      if (flow.uses[u][s].some((it) => flow.literals[it]))
        text = text.replace(VARIABLE, (own, number) => flow.literals[Number(number)] || own);
      if (role === Role.Open || role === Role.Close) return void (body += role === Role.Open ? `${text}{\n` : "}\n");
      if (role === Role.Effect && text.startsWith("if(0)")) return;
      doesWork = true;
      if (role === Role.Effect) return void (body += `${text};\n`);
      body += `${isConstant(target) ? "const " : ""}v${target}=${text};\n`;
      if (homes.has(target)) body += `${homes.get(target)}[l]=${toSlot(code.kinds[target], `v${target}`)};\n`;
    });
    if (isSweep && !doesWork) return "";

    let locals = "";
    for (const variable of new Set([...inherited, ...assignments.keys()])) {
      const kind: Kind = code.kinds[variable];
      const first = inherited.has(variable) ? fromSlot(kind, `${homes.get(variable)}[l]`) : zeroCode(kind);
      if (!isConstant(variable)) locals += `let v${variable}=${first};\n`;
    }
    const fields = Array.from(new Set(body.match(FIELD)), (it) => `const ${it}=${it.replace("_", ".")};\n`).join("");
    const work = isSweep ? `for(let l=0;l<${code.lanes};l++){\n${locals}${body}}\n` : locals + body;
    const counted = body.includes("fuel") ? `let fuel=${fuel}[0];\n${work}${fuel}[0]=fuel;\n` : work;
    return `function ${name}(${isSweep ? "" : "l"}){\n${setUp.join("")}${fields}${counted}}`;
  }
}

/** Gives the function that runs one workgroup. `fuel` holds how many more times its loops may go round. */
export function link(code: Code, fuel: Int32Array): () => void {
  const source = new Linker(code, code.ref(fuel)).source();
  try {
    // eslint-disable-next-line @typescript-eslint/no-implied-eval -- the text holds nothing of the module's but numbers
    return (new Function("objects", source) as (objects: unknown[]) => () => void)([...code.names.keys()]);
  } catch (error) {
    if (!(error instanceof EvalError)) throw error;
    const advice =
      "allow 'unsafe-eval' in its Content-Security-Policy, or run the shader in a worker whose own policy does";
    throw new SpirvError(
      "run/no-eval",
      `the runner generates JavaScript, which this page or process forbids; ${advice}`,
    );
  }
}
