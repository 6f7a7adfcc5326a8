// What all the parts of the code generator share.
import type { Node } from "../../ir/nodes.js";
import { typeOf } from "../../ir/values.js";
import { Kind } from "../kinds.js";
import type { Machine } from "../runtime/machine.js";
import type { Site } from "../runtime/sites.js";
import type { Shapes } from "../shapes.js";
import type { Code } from "./code.js";
import type { Plan } from "./plan.js";
import { CLEAN, either, scalar, type Scalar } from "./scalars.js";
import type { Steps } from "./steps.js";
import type { Operand, Place, Scope } from "./values.js";

/** Writes the code of an instruction, and gives its result if it has one. */
export type Handler = (g: Generator, node: Node) => Operand | void;

/** By opcode. */
export type Handlers = Partial<Record<number, Handler>>;

/** When an operation's result is undefined, as code, and then why, in words that follow "the result of". */
export type Hazard = readonly [condition: string, reason: string];

export interface Settings {
  readonly check: boolean;
  readonly nan: boolean;
  readonly trace: boolean;
  readonly subgroupSize: number;
}

export abstract class Generator {
  /** The region that is being written. */
  scope: Scope = { isOpen: true };
  /** The instruction that is being written. */
  node!: Node;
  /** The name of the `Machine`. */
  readonly rt: string;
  readonly check: boolean;
  readonly shapes: Shapes;

  constructor(
    readonly code: Code,
    readonly steps: Steps,
    readonly plan: Plan,
    readonly machine: Machine,
    readonly settings: Settings,
  ) {
    this.rt = code.ref(machine);
    this.check = settings.check;
    this.shapes = machine.shapes;
  }

  /** What stands for a value or a global. */
  abstract operand(node: Node): Operand;

  /** The scalars of a value that is not large. */
  abstract scalars(node: Node): readonly Scalar[];

  /** Where a pointer leads. */
  abstract place(pointer: Node): Place;

  /** Notes what the runner lacks for the present instruction, and gives something to go on with. */
  abstract refuse(what: string): Operand;

  /** A value as something to store: its scalars, or the place of a large one. */
  storable(node: Node): Operand {
    return this.shapes.isLarge(typeOf(node)) ? this.operand(node) : this.scalars(node);
  }

  /** The one scalar of a value. */
  scalar(node: Node): Scalar {
    return this.scalars(node)[0];
  }

  /** The kind of a value's scalars, if they are all alike. */
  kindOf(value: Node): Kind {
    return this.shapes.kindsOf(typeOf(value))[0];
  }

  /** The number by which the runtime knows of the present instruction. */
  site(details?: Omit<Site, "node">): number {
    return this.machine.sites.add({ node: this.node, ...details });
  }

  /** A new scalar from an expression over `operands`, whose poison it takes. */
  compute(kind: Kind, expression: string, operands: readonly Scalar[], hazard?: Hazard): Scalar {
    return scalar(kind, this.code.define(kind, expression), this.poisonOf(operands, hazard));
  }

  poisonOf(operands: readonly Scalar[], hazard?: Hazard): string {
    if (!this.check) return CLEAN;
    const poisons = operands.map(({ poison }) => poison);
    if (hazard) poisons.push(this.code.define(Kind.I32, `${hazard[0]}?${this.site({ reason: hazard[1] })}:0`));
    return either(this.code, poisons);
  }

  /** Reports a poison, since it has reached `what`, such as "a branch". */
  requireDefined(poison: string, what: string): void {
    if (poison !== CLEAN) this.code.effect(`if(${poison})${this.rt}.reach(${this.site({ reason: what })},l,${poison})`);
  }

  /** Reports undefined behaviour at once. `problem` is a whole sentence. */
  forbid(condition: string, problem: string): void {
    if (this.check) this.code.effect(`if(${condition})${this.rt}.forbidden(${this.site({ reason: problem })},l)`);
  }

  /** Writes `body` so that a helper invocation skips it. */
  unlessHelper(body: () => void): void {
    if (this.machine.stage === "fragment") this.code.block(`if(${this.code.ref(this.machine.helpers)}[l]===0)`, body);
    else body();
  }
}
