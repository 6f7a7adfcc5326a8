// Splits the writer's text into tokens, and joins them again with as few characters as keep them apart.

export interface Token {
  text: string;
  /** The index of its line. */
  readonly line: number;
  /** Whether white space stood before it. Operators are split into characters, so those without must stay together. */
  readonly isApart: boolean;
}

const TOKEN = /(\s*)(\/\/.*|0x[\da-f.]+(?:p[+-]?\d+)?\w?|\d+\.?\d*(?:e[+-]?\d+)?\w?|\w+|\S)/gi;

export const isIdentifier = (text: string): boolean => /^[a-z_]/i.test(text);

/** Comments are left out. */
export function tokensOf(texts: readonly string[]): Token[] {
  const tokens: Token[] = [];
  texts.forEach((whole, line) => {
    for (const { 1: space, 2: text, index } of whole.matchAll(TOKEN))
      if (!text.startsWith("//")) tokens.push({ text, line, isApart: index === 0 || space !== "" });
  });
  return tokens;
}

const shortest = (...texts: string[]): string => texts.reduce((best, it) => (it.length < best.length ? it : best));

/** A literal of the same type and the same exact value. Digits are moved as text, so nothing is rounded. */
export function shortNumber(text: string): string {
  const hex = /^(0x[\da-f]+)([iu]?)$/i.exec(text);
  if (hex) return shortest(text, BigInt(hex[1]) + hex[2]);
  const decimal = /^(\d+)\.?(\d*)(?:e([+-]?\d+))?([fh]?)$/i.exec(text);
  if (!decimal || /^\d+$/.test(text)) return text;
  const [, whole, fraction, power = "0", suffix] = decimal;
  const padded = (whole + fraction).replace(/^0+/, "");
  const digits = padded.replace(/0+$/, "");
  if (digits === "") return `0${suffix || "."}`;
  const exponent = Number(power) - fraction.length + padded.length - digits.length;
  const point = digits.length + exponent;
  const plain =
    exponent >= 0
      ? digits + "0".repeat(exponent) + (suffix ? "" : ".")
      : point > 0
        ? `${digits.slice(0, point)}.${digits.slice(point)}`
        : `.${"0".repeat(-point)}${digits}`;
  return shortest(plain, `${digits}e${exponent}`) + suffix;
}

/** Two characters that would be read as one token, or as the start of a comment. */
const FUSING = /^([\w.][\w.]|--|\+\+|&&|\|\||<<|>>|->|\/[/*]|[<>=]=)$/;

export const needsSpace = (before: string, token: Token): boolean =>
  token.isApart && FUSING.test(before.slice(-1) + token.text[0]);

/** Whether WGSL reads the same without this token: a trailing comma, or the colon of a case. */
export const isOptional = (text: string, next: string | undefined): boolean =>
  (text === "," && (next === "}" || next === ")")) || (text === ":" && next === "{");
