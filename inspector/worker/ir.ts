// Lowers and prints a module for the IR tab.
import { HeaderWord } from "../../src/binary/input.js";
import { idText } from "../../src/ir/describe.js";
import { lower } from "../../src/ir/lower.js";
import type { Node } from "../../src/ir/nodes.js";
import { clipped, visible } from "../../src/ir/print/doc.js";
import { rowsOf, snapshot } from "../../src/ir/print/index.js";
import type { Row } from "../../src/ir/print/layout.js";
import { plainName } from "../../src/ir/print/scene.js";
import { Program } from "../../src/ir/program.js";
import { endOf, opcodeOf } from "../../src/spec/first-word.js";
import { Op } from "../../src/spec/generated/enums.js";
import { remember } from "./remember.js";

/** A larger module opens at one function. */
const SMALL_MODULE_WORDS = 25_000;
/** In a larger one, a function is shown without those that it calls, which can be nearly all. */
const WITH_CALLEES_WORDS = 100_000;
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
  /** The choice that shows a function, by its entity. */
  choiceOf: Map<number, number>;
}

/** The word that starts a line of the header, by the opcode of the instruction that the line stands for. */
const HEADER_WORDS: Partial<Record<Op, string>> = {
  [Op.MemoryModel]: "spirv",
  [Op.Capability]: "capabilities",
  [Op.Extension]: "extensions",
  [Op.Source]: "source",
  [Op.SourceExtension]: "source_extensions",
  [Op.ModuleProcessed]: "processes",
  [Op.EntryPoint]: "entry",
  [Op.ExecutionMode]: "mode",
  [Op.ExecutionModeId]: "mode",
};

/** The header is not made of nodes, so its lines know no offset. Those of each kind keep the module's order. */
function withHeaderOffsets(rows: Row[], words: Uint32Array): Row[] {
  const offsets = new Map(Object.values(HEADER_WORDS).map((word) => [word, [] as number[]]));
  for (let at: number = HeaderWord.Length; at < words.length; at = endOf(words, at))
    offsets.get(HEADER_WORDS[opcodeOf(words[at])] ?? "")?.push(at);
  for (const list of offsets.values()) list.reverse();
  let wordOffset: number | undefined;
  return rows.map((row) => {
    const first = row.spans.at(0);
    if (!first || row.wordOffset) wordOffset = undefined;
    else if (first.style === "keyword") wordOffset = offsets.get(first.text.trim())?.pop();
    return wordOffset ? { ...row, wordOffset } : row;
  });
}

/** `first` is the whole program if it is offered, or else the entry point. */
function subjectsOf(words: Uint32Array): { subjects: (Program | Node)[]; choices: string[]; first: number } {
  const program = lower(words);
  const { functions, entryPoints } = program;
  const linkNames = new Map([...program.exports(), ...program.imports()].map(({ node, name }) => [node, name]));
  const choices = functions.map((fn) => `@${visible(clipped(plainName(fn) || linkNames.get(fn) || idText(fn)))}`);
  if (words.length <= SMALL_MODULE_WORDS || functions.length === 0)
    return { subjects: [program, ...functions], choices: ["Whole program", ...choices], first: 0 };
  const imported = new Set(program.imports().map(({ node }) => node));
  const first = functions.indexOf(entryPoints[0]?.fn ?? functions.find((fn) => !imported.has(fn)));
  return { subjects: functions, choices, first: Math.max(0, first) };
}

/** The structured IR of a choice; by default, of the whole program or else the entry point. */
export function irListing(words: Uint32Array, choice?: number): IrListing {
  const { subjects, choices, first } = remember(words, "ir", () => subjectsOf(words));
  const chosen = choice !== undefined && choice in subjects ? choice : first;
  const it = subjects[chosen];
  const [printed] = rowsOf([snapshot(it, "", { callees: words.length <= WITH_CALLEES_WORDS })], WIDTH);
  const rows = it instanceof Program ? withHeaderOffsets(printed, words) : printed;
  const entities = subjects.map((subject) => (subject instanceof Program ? 0 : subject.index));
  const choiceOf = new Map(entities.flatMap((entity, i) => (entity ? [[entity, i] as const] : [])));
  const omittedRows = Math.max(0, rows.length - MAX_ROWS);
  // Functions come last, and matter most.
  return { choices, chosen, rows: rows.slice(omittedRows), omittedRows, subject: entities[chosen], choiceOf };
}
