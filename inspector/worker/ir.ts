import { lower } from "../../src/ir/lower.js";
import { clipped, visible } from "../../src/ir/print/doc.js";
import { rowsOf, snapshot } from "../../src/ir/print/index.js";
import type { Row } from "../../src/ir/print/layout.js";
import { plainName } from "../../src/ir/print/scene.js";

/** A larger module opens at one function. */
const SMALL_MODULE_WORDS = 25_000;
const MAX_ROWS = 50_000;
const WIDTH = 130;

export interface IrListing {
  /** What can be chosen: the whole program if it is small, then each function. */
  choices: string[];
  chosen: number;
  rows: Row[];
  omittedRows: number;
  /** The entity of the chosen function, which is printed after what it depends on, or 0. */
  subject: number;
}

/** The structured IR of a choice; by default, of the whole program or else the entry point. */
export function irListing(words: Uint32Array, choice?: number): IrListing {
  const program = lower(words);
  const { functions, entryPoints } = program;
  const offersWhole = words.length <= SMALL_MODULE_WORDS || functions.length === 0;
  const subjects = offersWhole ? [undefined, ...functions] : functions;
  const linkNames = new Map([...program.exports(), ...program.imports()].map(({ node, name }) => [node, name]));
  const choices = subjects.map((fn) =>
    fn ? `@${visible(clipped(plainName(fn) || linkNames.get(fn) || String(fn.index)))}` : "Whole program",
  );
  const imported = new Set(program.imports().map(({ node }) => node));
  const first = offersWhole ? 0 : functions.indexOf(entryPoints[0]?.fn ?? functions.find((fn) => !imported.has(fn)));
  const chosen = choice !== undefined && choice in subjects ? choice : Math.max(0, first);
  const [rows] = rowsOf([snapshot(subjects[chosen] ?? program)], WIDTH);
  const omittedRows = Math.max(0, rows.length - MAX_ROWS);
  // Functions come last, and matter most.
  return { choices, chosen, rows: rows.slice(omittedRows), omittedRows, subject: subjects[chosen]?.index ?? 0 };
}
