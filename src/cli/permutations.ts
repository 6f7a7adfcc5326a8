// The combinations of specialization values that `permute` is asked for, and the names of their files.
import { didYouMean } from "../text/suggest.js";
import { UsageError } from "./failure.js";

/** The values of each constant, by its id or name. */
export type Axes = ReadonlyMap<string, readonly string[]>;

/** One value for each constant. */
export type Permutation = ReadonlyMap<string, string>;

/** The placeholder for the input's name. */
const STEM = "name";
const PLACEHOLDER = /\{([^{}]*)\}/g;

export function requireCount(count: number | bigint, limit: number): void {
  if (count > limit)
    throw new UsageError(`this makes ${count} outputs or more, and the limit is ${limit}; --max-outputs raises it`);
}

function valuesIn(item: string, limit: number): string[] {
  const range = /^(-?(?:0|[1-9]\d*))\.\.(-?(?:0|[1-9]\d*))$/.exec(item);
  if (!range) {
    if (/^[\w.+-]+$/.test(item) && !item.includes("..")) return [item];
    throw new UsageError(`--vary cannot take "${item}"; write a number, true, false, or a range such as 1..4`);
  }
  const [first, last] = [BigInt(range[1]), BigInt(range[2])];
  if (last < first) throw new UsageError(`the range ${item} is empty; write the lower end first`);
  requireCount(last - first + 1n, limit);
  return Array.from({ length: Number(last - first) + 1 }, (_, i) => String(first + BigInt(i)));
}

/** Reads the values of --vary, and refuses more than `limit` combinations. */
export function axesOf(lists: readonly string[], limit: number): Axes {
  const axes = new Map<string, string[]>();
  let count = 1;
  for (const list of lists) {
    const [, key, items] = /^([^={}]+)=(.+)$/.exec(list) ?? [];
    if (!key) throw new UsageError(`--vary cannot take "${list}"; write KEY=VALUE,VALUE,...`);
    if (key === STEM) throw new UsageError(`{${STEM}} is the input's name, so give the constant "${STEM}" by its id`);
    if (axes.has(key)) throw new UsageError(`--vary names "${key}" twice`);
    const values = new Set<string>();
    for (const item of items.split(",")) {
      for (const value of valuesIn(item.trim(), limit)) {
        if (values.has(value)) throw new UsageError(`--vary gives "${key}" the value ${value} twice`);
        values.add(value);
      }
      requireCount(count * values.size, limit);
    }
    axes.set(key, [...values]);
    count *= values.size;
  }
  return axes;
}

/** Every combination but those that have all the values of one of the `excluded`. */
export function permutationsOf(axes: Axes, excluded: readonly Permutation[]): Permutation[] {
  for (const [key, value] of excluded.flatMap((it) => [...it]))
    if (!axes.get(key)?.includes(value)) throw new UsageError(`--exclude names ${key}=${value}, which no --vary gives`);
  let all: Permutation[] = [new Map()];
  for (const [key, values] of axes) all = all.flatMap((it) => values.map((value) => new Map(it).set(key, value)));
  const kept = all.filter((it) => !excluded.some((rule) => [...rule].every(([key, value]) => it.get(key) === value)));
  if (kept.length === 0) throw new UsageError("--exclude leaves no permutation");
  return kept;
}

export const describePermutation = (it: Permutation): string => [...it].map((pair) => pair.join("=")).join(", ");

export const defaultPattern = (axes: Axes): string =>
  `{${STEM}}${[...axes].map(([key, { length }]) => (length > 1 ? `.${key}-{${key}}` : "")).join("")}.spv`;

/** Names that start with `.spirts-` are those of the record and of temporary files. */
const isBadPart = (part: string): boolean => /^\.{0,2}$|^\.spirts-/i.test(part);

/** Gives the function from an input's name, without its extension, to the relative path of each permutation. */
export function namer(pattern: string, axes: Axes, permutations: readonly Permutation[]): (stem: string) => string[] {
  const known = [STEM, ...axes.keys()];
  const used = [...pattern.matchAll(PLACEHOLDER)].map((match) => match[1]);
  const unknown = used.find((key) => !known.includes(key));
  if (unknown !== undefined)
    throw new UsageError(`--name has {${unknown}}, which no --vary gives${didYouMean(unknown, known)}`);
  if (/[{}\\:]/.test(pattern.replace(PLACEHOLDER, "")))
    throw new UsageError(`--name cannot be "${pattern}"; write each placeholder as {KEY}, and folders with /`);

  function namesOf(stem: string): string[] {
    const owners = new Map<string, Permutation>();
    for (const it of permutations) {
      const name = pattern.replace(PLACEHOLDER, (_, key: string) => it.get(key) ?? stem);
      if (name.split("/").some(isBadPart))
        throw new UsageError(`"${name}" is no name for a file inside the output folder`);
      const rival = owners.get(name);
      if (rival)
        throw new UsageError(
          `${describePermutation(rival)} and ${describePermutation(it)} would both be written to ${name}`,
        );
      owners.set(name, it);
    }
    return [...owners.keys()];
  }
  // A bad pattern is refused even while there is no input.
  namesOf(`{${STEM}}`);
  return namesOf;
}
