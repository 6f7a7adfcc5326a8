// The formats of `debugPrintf`, which are C's with `%v3f` for vectors.
import { exponentOf, powerOfTwo } from "../../binary/powers.js";

type Printed = number | bigint | boolean;

const SPECIFIER = /%(?:%|([-+ #0]*)(\d*)(?:\.(\d*))?(?:v[234])?(l?)([diouxXaAeEfFgGp])(l?))/g;
/** A format may ask for any width, and JavaScript spells no more digits than this. */
const MAX_DIGITS = 100;

const withTwoDigits = (text: string): string => text.replace(/e([+-])(\d)$/, "e$10$2");

function spellFloat(size: number, letter: string, digits = 6): string {
  if (!Number.isFinite(size)) return Number.isNaN(size) ? "nan" : "inf";
  if (letter === "f") return size < 1e21 ? size.toFixed(digits) : `${BigInt(size)}${(0).toFixed(digits).slice(1)}`;
  if (letter === "e") return withTwoDigits(size.toExponential(digits));
  if (letter === "a") {
    const exponent = size === 0 ? 0 : exponentOf(size);
    return `0x${(size * powerOfTwo(-exponent)).toString(16)}p${exponent < 0 ? "" : "+"}${exponent}`;
  }
  const significant = Math.max(digits, 1);
  const exponent = Number(size.toExponential(significant - 1).split("e")[1]);
  const isFixed = exponent >= -4 && exponent < significant;
  const text = isFixed
    ? size.toFixed(Math.min(significant - 1 - exponent, MAX_DIGITS))
    : spellFloat(size, "e", significant - 1);
  return text.replace(/(\.\d*?)0+(?=e|$)/, "$1").replace(/\.(?=e|$)/, "");
}

/** Its sign, and its digits. */
function spell(value: Printed, letter: string, digits: number | undefined): [isNegative: boolean, text: string] {
  if ("aefg".includes(letter)) {
    const number = Number(value);
    return [number < 0 || Object.is(number, -0), spellFloat(Math.abs(number), letter, digits)];
  }
  const given = typeof value === "bigint" ? value : BigInt(Number(value) | 0);
  const whole = "di".includes(letter) ? given : BigInt.asUintN(typeof value === "bigint" ? 64 : 32, given);
  const radix = letter === "o" ? 8 : "xp".includes(letter) ? 16 : 10;
  return [whole < 0n, (whole < 0n ? -whole : whole).toString(radix).padStart(digits ?? 1, "0")];
}

/** `values` has the lanes of each argument. */
export function formatted(format: string, values: readonly (readonly Printed[])[]): string {
  let next = 0;
  return format.replace(
    SPECIFIER,
    (all, flags: string, width: string, precision?: string, _?: string, given?: string, after = "") => {
      const lanes = given === undefined ? undefined : values.at(next++);
      if (given === undefined || lanes === undefined) return all === "%%" ? "%" : all;
      const letter = given.toLowerCase();
      const texts = lanes.map((lane) => {
        const [isNegative, digits] = spell(
          lane,
          letter,
          precision === undefined ? undefined : Math.min(Number(precision), MAX_DIGITS),
        );
        const prefix = letter === "p" || (letter === "x" && flags.includes("#")) ? "0x" : "";
        const sign = (isNegative ? "-" : flags.includes("+") ? "+" : flags.includes(" ") ? " " : "") + prefix;
        const room = Math.min(Number(width), MAX_DIGITS);
        const text = flags.includes("-")
          ? (sign + digits).padEnd(room)
          : flags.includes("0")
            ? sign + digits.padStart(room - sign.length, "0")
            : (sign + digits).padStart(room);
        return given === letter ? text : text.toUpperCase();
      });
      // "%ul" is the older spelling of "%lu".
      return texts.join(", ") + (letter === "u" ? "" : String(after));
    },
  );
}
