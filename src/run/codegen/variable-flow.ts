// Which variables of the generated code always hold one literal, and which are needed. Most of the twins that carry
// poison and the bits of NaNs are neither, so the rest of the generator can write them without a thought.
import { Role, type Code, type Statement } from "./code.js";

export const VARIABLE = /\bv(\d+)/g;

/** A negative one needs its parentheses, since it may come to stand after a minus. */
const LITERAL = /^(?:(?:\(-?)?[\d.]+(?:e[+-]?\d+)?n?\)?|true|false)$/;
/** A copy, or the first poison among several. Either has a literal if all its variables have the same one. */
const CHOICE = /^v\d+(?:\|\|v\d+)*$/;
const VARIES = "";

function usesIn(text: string): number[] {
  const uses: number[] = [];
  VARIABLE.lastIndex = 0;
  for (let match; (match = VARIABLE.exec(text));) uses.push(Number(match[1]));
  return uses;
}

export class VariableFlow {
  /** By variable: its one literal, if it has one. */
  readonly literals: (string | undefined)[];
  readonly isNeeded: Uint8Array;
  /** By unit and statement: the variables that it reads. */
  readonly uses: number[][][];

  constructor({ units, kinds }: Code) {
    this.uses = units.map(({ statements }) => statements.map(({ text }) => usesIn(text)));
    this.literals = new Array<undefined>(kinds.length);
    this.isNeeded = new Uint8Array(kinds.length);
    const each = (action: (statement: Statement, uses: number[]) => void): void =>
      units.forEach(({ statements }, u) => statements.forEach((it, s) => action(it, this.uses[u][s])));
    this.findLiterals(each);
    this.findNeeded(each);
  }

  private findLiterals(each: (action: (statement: Statement, uses: number[]) => void) => void): void {
    const { literals } = this;
    const copies = new Array<number[] | undefined>(literals.length);
    const changed: number[] = [];
    const meet = (variable: number, value: string): void => {
      const met = (literals[variable] ?? value) === value ? value : VARIES;
      if (met !== literals[variable]) changed.push(variable);
      literals[variable] = met;
    };
    each(({ role, text, target }, uses) => {
      if (role !== Role.Assign) return;
      if (uses.length > 0 && CHOICE.test(text)) for (const use of uses) (copies[use] ??= []).push(target);
      else meet(target, uses.length === 0 && LITERAL.test(text) ? text : VARIES);
    });
    for (const variable of changed) for (const copy of copies[variable] ?? []) meet(copy, literals[variable]!);
  }

  private findNeeded(each: (action: (statement: Statement, uses: number[]) => void) => void): void {
    const { literals, isNeeded } = this;
    const sources = new Array<number[][] | undefined>(literals.length);
    const needed: number[] = [];
    const need = (uses: number[]): void => {
      for (const use of uses) {
        if (isNeeded[use] || literals[use]) continue;
        isNeeded[use] = 1;
        needed.push(use);
      }
    };
    each(({ role, target }, uses) => (role === Role.Assign ? (sources[target] ??= []).push(uses) : need(uses)));
    for (const variable of needed) sources[variable]?.forEach(need);
  }
}
