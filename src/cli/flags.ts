// Flags as data: one table gives the parser, the types of the values and the help.
import { parseArgs } from "node:util";
import { nearestName } from "../text/suggest.js";
import { UsageError } from "./failure.js";

export interface Flag {
  readonly help: string;
  readonly short?: string;
  /** What the help calls the flag's value. A flag without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  /** A flag that this one undoes when it comes later. */
  readonly cancels?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<F> = F extends { choices: readonly (infer C)[] } ? C : F extends { value: string } ? string : true;
export type Values<F extends Flags> = { readonly [Name in keyof F]?: ValueOf<F[Name]> };

export const versionText = (): string => `spirts ${BUILD.version}\n`;

export function didYouMean(word: string, candidates: readonly string[]): string {
  const nearest = nearestName(word, candidates);
  return nearest ? `; did you mean "${nearest}"?` : "";
}

function checkedValue(flag: Flag, spelling: string, value: string | undefined, inline?: boolean): string | true {
  if (flag.value === undefined) {
    if (value !== undefined) throw new UsageError(`${spelling} takes no value`);
    return true;
  }
  if (!value || (!inline && /^-./.test(value))) throw new UsageError(`${spelling} needs a value: ${flag.value}`);
  if (flag.choices && !flag.choices.includes(value)) {
    const advice = didYouMean(value, flag.choices) || `; use one of ${flag.choices.join(", ")}`;
    throw new UsageError(`${spelling} cannot be "${value}"${advice}`);
  }
  return value;
}

/** Every flag as it was given, in order. */
export type Sequence = [name: string, value: string | true][];

export function parseFlags<F extends Flags>(
  flags: F,
  args: string[],
): { values: Values<F>; inputs: string[]; sequence: Sequence } {
  const options = Object.fromEntries(
    Object.entries(flags).map(([name, { value, short }]) => [
      name,
      { type: value ? "string" : "boolean", ...(short && { short }) } as const,
    ]),
  );
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, string | true | undefined> = {};
  const sequence: Sequence = [];
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    if (!Object.hasOwn(flags, token.name)) {
      const typed = args[token.index].split("=")[0];
      const known = Object.keys(flags).map((name) => `--${name}`);
      throw new UsageError(`there is no option ${typed}${didYouMean(typed, known)}`);
    }
    const flag = flags[token.name];
    sequence.push([
      token.name,
      (values[token.name] = checkedValue(flag, token.rawName, token.value, token.inlineValue)),
    ]);
    if (flag.cancels) values[flag.cancels] = undefined;
  }
  return { values: values as Values<F>, inputs: positionals, sequence };
}

/** Lays out terms beside their explanations, within 100 columns. */
export function columns(rows: (readonly [string, string])[]): string {
  const indent = Math.max(...rows.map(([term]) => term.length)) + 4;
  const line = new RegExp(`\\S.{0,${99 - indent}}(?= |$)`, "g");
  const wrapped = (text: string): string => (text.match(line) ?? []).join("\n".padEnd(indent + 1));
  return rows.map(([term, text]) => `${`  ${term}`.padEnd(indent)}${wrapped(text)}\n`).join("");
}

export function flagsHelp(flags: Flags): string {
  return columns(
    Object.entries(flags).map(([name, { short, value, help, choices }]) => [
      `${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`,
      choices ? `${help} One of: ${choices.join(", ")}.` : help,
    ]),
  );
}
