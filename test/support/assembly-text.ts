// The texts of test/cases, and generators of text for the assembler's property tests.
import fc from "fast-check";

const CASES = import.meta.glob("../cases/*", { query: "?raw", import: "default", eager: true });

export const caseFiles = Object.keys(CASES).map((path) => path.replace("../cases/", ""));

export const caseText = (name: string) => CASES[`../cases/${name}`] as string;

export const caseNames = caseFiles.filter((name) => /^(text|binary)-.*\.spvasm$/.test(name));

// prettier-ignore
const SCRAPS = [
  "", " ", "\n", "%", "%x", "=", " = ", "!", "!7", "-", "1.5", "0x", "|", ";", "\\", '""', "(", ",", ")", "é", "Op",
  "OpNop", "OpUnknown", "None", "Volatile|Aligned", "4294967296", "%4294967295", "%long", "010", "\t",
];

const edit = fc.record({ at: fc.nat(), cut: fc.nat(12), scrap: fc.constantFrom(...SCRAPS), pad: fc.boolean() });

/** One of the cases, with a few stretches replaced. */
export const damagedText = fc
  .tuple(fc.constantFrom(...caseNames.map(caseText)), fc.array(edit, { minLength: 1, maxLength: 2 }))
  .map(([original, edits]) =>
    edits.reduce(
      (text, { at, cut, scrap, pad }) => {
        const start = (at * 7919) % text.length;
        return text.slice(0, start) + (pad ? ` ${scrap} ` : scrap) + text.slice(start + cut);
      },
      original.replace(/^;.*\n| {2,}/gm, ""),
    ),
  );

/** Exact decimal text of `significand` times 2 to the `scale`, moved by `nudge` in a digit far below its last. */
export function exactDecimal(significand: bigint, scale: number, nudge = 0) {
  const digits = scale < 0 ? significand * 5n ** BigInt(-scale) : significand << BigInt(scale);
  return `${digits * 10n ** 30n + BigInt(nudge)}e${Math.min(scale, 0) - 30}`;
}

/** Text of the point midway between the positive 32-bit floats with `bits` and `bits + 1`. */
export function midpointAbove(bits: number, nudge: number) {
  const exponent = bits >>> 23;
  const significand = BigInt((bits & 0x7fffff) | (exponent > 0 ? 0x800000 : 0));
  return exactDecimal(2n * significand + 1n, Math.max(exponent, 1) - 151, nudge);
}
