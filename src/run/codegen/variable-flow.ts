// Which variables of the generated code always hold one literal, and which are needed. Most of the twins that carry
// poison and the bits of NaNs are neither, so the rest of the generator can write them without a thought.
import { Role, usesIn, type Code, type Statement, type Unit, VARIABLE } from "./code.js";

/**
 * A negative one needs its parentheses, since it may come to stand after a minus. The number of the invocation serves
 * as one, since every unit has it at hand.
 */
const LITERAL = /^(?:(?:\(-?)?[\d.]+(?:e[+-]?\d+)?n?\)?|true|false|l)$/;
/** A copy, or the first poison among several. Either has a literal if all its variables have the same one. */
const CHOICE = /^v\d+(?:\|\|v\d+)*$/;
const VARIES = "";

export class VariableFlow {
  /** By variable: its one literal, if it has one. */
  readonly literals: (string | undefined)[];
  readonly isNeeded: Uint8Array;
  /** The variables that the text between sweeps reads. */
  readonly shown: number[];

  constructor({ units, kinds, main }: Code) {
    this.literals = new Array<undefined>(kinds.length);
    this.isNeeded = new Uint8Array(kinds.length);
    this.shown = main.flatMap((it) => (typeof it === "string" ? usesIn(it) : []));
    const statements: Statement[] = [];
    for (const unit of units) for (const it of unit.statements) if (!it.isWithheld) statements.push(it);
    this.findLiterals(statements);
    this.findNeeded(statements);
  }

  /** The statements of a unit that matter, with literals in place of the variables that always hold them. */
  simplified({ statements }: Unit): Statement[] {
    const { literals, isNeeded } = this;
    const kept: Statement[] = [];
    for (let statement of statements) {
      const { role, target, uses } = statement;
      if (statement.isWithheld || (role === Role.Assign && !isNeeded[target])) continue;
      if (uses.some((it) => literals[it])) {
        const text = statement.text.replace(VARIABLE, (own, number) => literals[Number(number)] || own);
        statement = { ...statement, text, uses: uses.filter((it) => !literals[it]) };
      }
      if (role !== Role.Effect || !statement.text.startsWith("if(0)")) kept.push(statement);
    }
    return kept;
  }

  private findLiterals(statements: readonly Statement[]): void {
    const { literals } = this;
    const copies = new Array<number[] | undefined>(literals.length);
    const changed: number[] = [];
    const meet = (variable: number, value: string): void => {
      const met = (literals[variable] ?? value) === value ? value : VARIES;
      if (met !== literals[variable]) changed.push(variable);
      literals[variable] = met;
    };
    for (const variable of this.shown) meet(variable, VARIES);
    for (const { role, text, target, uses } of statements) {
      if (role !== Role.Assign) continue;
      if (uses.length > 0 && CHOICE.test(text)) for (const use of uses) (copies[use] ??= []).push(target);
      else meet(target, uses.length === 0 && LITERAL.test(text) ? text : VARIES);
    }
    for (const variable of changed) for (const copy of copies[variable] ?? []) meet(copy, literals[variable]!);
  }

  private findNeeded(statements: readonly Statement[]): void {
    const { literals, isNeeded } = this;
    const sources = new Array<(readonly number[])[] | undefined>(literals.length);
    const needed: number[] = [];
    const need = (uses: readonly number[]): void => {
      for (const use of uses) {
        if (isNeeded[use] || literals[use]) continue;
        isNeeded[use] = 1;
        needed.push(use);
      }
    };
    need(this.shown);
    for (const { role, target, uses } of statements) {
      if (role === Role.Assign) (sources[target] ??= []).push(uses);
      else need(uses);
    }
    for (const variable of needed) sources[variable]?.forEach(need);
  }
}
