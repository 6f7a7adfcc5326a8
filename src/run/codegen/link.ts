// Makes a function of the generated statements.
import { SpirvError } from "../../error.js";
import type { Kind } from "../kinds.js";
import { Memory, VIEWS } from "../runtime/memory.js";
import { Agreement } from "./agreement.js";
import { fromSlot, Role, toSlot, VARIABLE, type Code, type Statement, type Unit } from "./code.js";
import { zeroCode } from "./scalars.js";
import { VariableFlow } from "./variable-flow.js";

/** How a unit uses its variables. */
interface Usage {
  /** Those that it may read before it assigns them. Their values come from another unit, or from an earlier trip. */
  readonly inherited: Set<number>;
  readonly assignments: Map<number, number>;
}

const FIELD = /\bk\d+_\w+/g;

const fieldConstant = (name: string): string => `const ${name}=${name.replace("_", ".")};\n`;

function usageOf(statements: readonly Statement[]): Usage {
  const usage: Usage = { inherited: new Set(), assignments: new Map() };
  /** The variables that every path to here has assigned, and for each open block, those that it added. */
  const assigned = new Set<number>();
  const blocks: number[][] = [[]];
  for (const { role, target, uses } of statements) {
    for (const use of uses) if (!assigned.has(use)) usage.inherited.add(use);
    if (role === Role.Open) blocks.push([]);
    else if (role === Role.Close) for (const variable of blocks.pop()!) assigned.delete(variable);
    else if (role === Role.Assign) {
      usage.assignments.set(target, (usage.assignments.get(target) ?? 0) + 1);
      if (!assigned.has(target)) blocks[blocks.length - 1].push(target);
      assigned.add(target);
    }
  }
  return usage;
}

class Linker {
  /** By unit. */
  private readonly bodies: Statement[][];
  private readonly usages: Usage[];
  /** Nothing if the invocations never meet. */
  private readonly agreement: Agreement | undefined;
  /** By variable: the array that keeps it between units. It has only one slot if the invocations agree. */
  private readonly homes = new Map<number, string>();
  /** The views of the shader's own memories. They never change, so engines can build on their places and lengths. */
  private readonly views = new Set<string>();

  constructor(
    private readonly code: Code,
    private readonly fuel: string,
  ) {
    // What the caller binds is still empty.
    for (const [object, name] of code.names)
      if (object instanceof Memory && object.size > 0) for (const view of VIEWS) this.views.add(`${name}_${view}`);
    const flow = new VariableFlow(code);
    this.bodies = code.units.map((unit) => flow.simplified(unit));
    this.usages = this.bodies.map(usageOf);
    this.agreement = code.main.length > 1 ? new Agreement(code, this.bodies) : undefined;
    for (const variable of new Set([...flow.shown, ...this.usages.flatMap(({ inherited }) => [...inherited])]))
      this.homes.set(variable, code.array(code.kinds[variable], this.isAgreed(variable) ? 1 : code.lanes));
  }

  source(): string {
    const { units, main, names } = this.code;
    const functions = new Map(units.map((unit, u) => [unit, this.unit(unit, u)]));
    const calls = main.map((it) =>
      typeof it === "string"
        ? it.replace(VARIABLE, (_, number) => this.homes.get(Number(number))!)
        : functions.get(it) && `${it.name}();`,
    );
    const constants = Array.from(names.values(), (name, i) => `const ${name}=objects[${i}];`);
    const views = Array.from(this.views, fieldConstant).join("");
    return ['"use strict";', ...constants, views, ...functions.values(), "return function(){", ...calls, "};"].join(
      "\n",
    );
  }

  private isAgreed(variable: number): boolean {
    return this.agreement?.isAgreed(variable) ?? false;
  }

  /** Empty for a sweep that does nothing. */
  private unit({ name, isSweep, setUp }: Unit, u: number): string {
    const { code, homes, fuel } = this;
    const statements = this.bodies[u];
    if (isSweep && statements.every(({ role }) => role === Role.Open || role === Role.Close)) return "";
    const { inherited, assignments } = this.usages[u];
    const isConstant = (variable: number): boolean => assignments.get(variable) === 1 && !inherited.has(variable);
    const busyPlaces = isSweep ? this.agreement?.busyPlaces(statements, (it) => homes.has(it)) : undefined;
    let body = "";
    statements.forEach(({ role, text, target }, s) => {
      if (busyPlaces?.has(s)) body += "isBusy=true;\n";
      if (role === Role.Open || role === Role.Close) return void (body += role === Role.Open ? `${text}{\n` : "}\n");
      if (role !== Role.Assign) return void (body += `${text};\n`);
      body += `${isConstant(target) ? "const " : ""}v${target}=${text};\n`;
      if (!homes.has(target)) return;
      const slot = this.isAgreed(target) ? `last${target}` : `${homes.get(target)}[l]`;
      body += `${slot}=${toSlot(code.kinds[target], `v${target}`)};\n`;
    });

    // Each invocation starts from the first value of an agreed variable, so its last one is stored after them all.
    let [before, locals, after] = ["", "", ""];
    for (const variable of new Set([...inherited, ...assignments.keys()])) {
      const kind: Kind = code.kinds[variable];
      const home = homes.get(variable);
      let slot = `${home}[l]`;
      if (home && this.isAgreed(variable)) {
        before += `const ${(slot = `first${variable}`)}=${home}[0];\n`;
        if (assignments.has(variable)) {
          before += `let last${variable}=${slot};\n`;
          after += `${home}[0]=last${variable};\n`;
        }
      }
      if (!isConstant(variable))
        locals += `let v${variable}=${inherited.has(variable) ? fromSlot(kind, slot) : zeroCode(kind)};\n`;
    }
    for (const it of new Set(body.match(FIELD))) if (!this.views.has(it)) before += fieldConstant(it);
    const usesFuel = body.includes("fuel");
    if (usesFuel) [before, after] = [`${before}let fuel=${fuel}[0];\n`, `${after}${fuel}[0]=fuel;\n`];
    if (busyPlaces) body = untilIdle(body, code.lanes, usesFuel);
    const work = isSweep ? `for(let l=0;l<${code.lanes};l++){\n${locals}${body}}\n` : locals + body;
    return `function ${name}(${isSweep ? "" : "l"}){\n${setUp.join("")}${before}${work}${after}}`;
  }
}

/** Ends a sweep after an idle invocation. The others pay for the same trips, and run if they cannot, to tell who fails. */
function untilIdle(body: string, lanes: number, usesFuel: boolean): string {
  if (!usesFuel) return `let isBusy=false;\n${body}if(!isBusy)break;\n`;
  const owed = `const owed=(had-fuel)*(${lanes - 1}-l);`;
  return `let isBusy=false;\nconst had=fuel;\n${body}if(!isBusy){${owed}if(owed<=fuel){fuel=fuel-owed|0;break}}\n`;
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
