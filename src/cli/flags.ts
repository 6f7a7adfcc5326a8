// Flags as data: one table gives the parser, the types of the values and the help.
import { parseArgs, type ParseArgsConfig } from "node:util";
import { didYouMean } from "../text/suggest.js";
import { UsageError } from "./failure.js";

export interface Flag {
  readonly help: string;
  readonly short?: string;
  /** What the help calls the flag's value. A flag without one is a switch. */
  readonly value?: string;
  readonly choices?: readonly string[];
  /** What the value must match, and the words for that. */
  readonly form?: readonly [RegExp, string];
  /** Another long name, which is that of the library's option or of the Khronos flag. */
  readonly alias?: string;
  /** A flag that this one undoes when it comes later. */
  readonly cancels?: string;
}

export type Flags = Readonly<Record<string, Flag>>;

type ValueOf<F> = F extends { choices: readonly (infer C)[] } ? C : F extends { value: string } ? string : true;
export type Values<F extends Flags> = { readonly [Name in keyof F]?: ValueOf<F[Name]> };

export const versionText = (): string => `spirts ${BUILD.version}\n`;

function checkedValue(flag: Flag, spelling: string, value: string | undefined, inline?: boolean): string | boolean {
  if (flag.value === undefined) {
    if (value !== undefined && value !== "true" && value !== "false")
      throw new UsageError(`${spelling} takes no value but true or false`);
    return value !== "false";
  }
  if (!value || (!inline && /^-./.test(value))) throw new UsageError(`${spelling} needs a value: ${flag.value}`);
  if (flag.choices && !flag.choices.includes(value)) {
    const advice = didYouMean(value, flag.choices) || `; use one of ${flag.choices.join(", ")}`;
    throw new UsageError(`${spelling} cannot be "${value}"${advice}`);
  }
  if (flag.form && !flag.form[0].test(value))
    throw new UsageError(`${spelling} cannot be "${value}"; it needs ${flag.form[1]}`);
  return value;
}

/** Every flag as it was given, in order. */
export type Sequence = [name: string, value: string | true][];

export interface Parsed<F extends Flags> {
  /** The last value of each flag. */
  readonly values: Values<F>;
  readonly inputs: string[];
  readonly sequence: Sequence;
}

/** Flags of the matching Khronos tool that have no counterpart, each with what to do instead. */
export type Refusals = Readonly<Record<string, string>>;

export function parseFlags<F extends Flags>(flags: F, args: string[], refused: Refusals = {}): Parsed<F> {
  const names = new Map<string, string>();
  const options: NonNullable<ParseArgsConfig["options"]> = {};
  for (const [name, { value, short, alias }] of Object.entries(flags)) {
    for (const spelling of alias ? [name, alias] : [name]) {
      names.set(spelling, name);
      options[spelling] = { type: value ? "string" : "boolean", ...(short && { short }) };
    }
  }
  const { tokens, positionals } = parseArgs({ args, options, strict: false, tokens: true });
  const values: Record<string, string | true | undefined> = {};
  let sequence: Sequence = [];
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const name = names.get(token.name);
    if (name === undefined) {
      const typed = args[token.index].split("=")[0];
      if (Object.hasOwn(refused, token.name)) throw new UsageError(`${typed} is not supported: ${refused[token.name]}`);
      const known = [...names.keys()].map((it) => `--${it}`);
      throw new UsageError(`there is no option ${typed}${didYouMean(typed, known)}`);
    }
    const flag = flags[name];
    const value = checkedValue(flag, token.rawName, token.value, token.inlineValue);
    if (value === false) {
      // A switch that is turned off is as if it had not been given, here or earlier.
      values[name] = undefined;
      sequence = sequence.filter(([earlier]) => earlier !== name);
      continue;
    }
    sequence.push([name, (values[name] = value)]);
    if (flag.cancels) values[flag.cancels] = undefined;
  }
  return { values: values as Values<F>, inputs: positionals, sequence };
}

/** Every value of a flag that may be repeated. */
export const valuesOf = (sequence: Sequence, flag: string): string[] =>
  sequence.flatMap(([name, value]) => (name === flag ? String(value) : []));

/** A flag whose value is a list of pairs. */
export interface ListFlag extends Flag {
  /** What each item must match. The two groups are a key and what that is given. */
  readonly item: RegExp;
}

export const KEY_VALUES = { value: "KEY=VALUE,...", item: /^([^=]+)=(.+)$/ } as const;

export function itemsOf(name: string, { item, value }: ListFlag, text: string): Map<string, string> {
  const items = new Map<string, string>();
  for (const part of text.split(",")) {
    const match = item.exec(part.trim());
    if (!match) throw new UsageError(`--${name} cannot take "${part}"; write ${value}`);
    if (items.has(match[1])) throw new UsageError(`--${name} names "${match[1]}" twice`);
    items.set(match[1], match[2]);
  }
  return items;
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
    Object.entries(flags).map(([name, { short, value, help, choices, alias }]) => [
      `${short ? `-${short},` : "   "} --${name}${value ? ` ${value}` : ""}`,
      help + (alias ? ` Also written --${alias}.` : "") + (choices ? ` One of: ${choices.join(", ")}.` : ""),
    ]),
  );
}
