// When output is coloured, and the flags that say so.
import type { Values } from "./flags.js";
import type { Destination } from "./output.js";

export const colorFlags = {
  color: { help: "Colour standard output even if it is no terminal.", cancels: "no-color" },
  "no-color": { help: "Use no colour. Setting NO_COLOR does the same.", cancels: "color" },
} as const;

export function usesColor(flags: Values<typeof colorFlags>, destination: Destination): boolean {
  const byDefault = destination === "terminal" && !process.env.NO_COLOR && process.env.TERM !== "dumb";
  return destination !== "file" && !flags["no-color"] && (flags.color ?? byDefault);
}
