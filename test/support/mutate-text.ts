// Seeded damage to assembly text.
import { randomSource } from "./random-module.js";

// prettier-ignore
const LITERALS = [
  "0", "-0", "-1", "+1", "65535", "65536", "2147483648", "4294967295", "18446744073709551616", "9".repeat(400), "1e400",
  "1e-400", "1e99999999999", "0x1p-149", "0x1.8p+128", "0x1p99999999999", "-0x1p-99999999999", "0x.p", ".", "nan", "inf",
  "!0xffffffff", "!0x00010000", "!65536", '"', '"\\', '"a\0b"', '"\ud800"', "%0", "%__proto__", "OpUnknown(1, 65535)",
  "OpUnknown(65535, 0)", "\r\n", "\r", "\ufeff", "\0", "; spirts: preserve-numeric-ids\n", "; Version: 9.999\n",
];
const MARKS = [...'%=!-.|;\\"(,)é\t\n ', ""];

/** The text with one to three tokens, lines or bytes changed. */
export function mangleText(text: string, seed: number): string | Uint8Array {
  const random = randomSource(seed);
  const pick = (list) => list[random(list.length)];
  const lines = text.split("\n").map((line) => line.trim().split(" "));
  for (let count = 1 + random(3); count > 0 && lines.length > 0; count--) {
    const line = pick(lines);
    const at = random(line.length || 1);
    const token = line[at] ?? "";
    const kind = random(10);
    if (kind === 0) line[at] = pick(MARKS);
    else if (kind < 3) line[/^[-"\d]/.test(line.at(-1)) ? line.length - 1 : at] = pick(LITERALS);
    else if (kind < 6) line[at] = pick(lines).find((it) => it?.[0] === token[0]) ?? token;
    else if (kind === 6) line.splice(at, random(2), ...(random(2) ? [pick(pick(lines)) ?? ""] : []));
    else if (kind === 7) line[at] = token.slice(0, random(token.length + 1)) + pick(MARKS) + token.slice(random(9));
    else lines.splice(random(lines.length), random(2), ...(random(2) ? [[...line]] : []));
  }
  const changed = lines.map((line) => line.join(" ")).join(random(8) ? "\n" : "\r\n");
  if (random(4)) return changed;
  const bytes = new TextEncoder().encode(changed);
  bytes[random(bytes.length || 1)] = random(256);
  return random(4) ? bytes : bytes.subarray(0, random(bytes.length || 1));
}
