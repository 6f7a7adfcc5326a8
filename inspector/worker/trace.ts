// Records how one function, or the whole program, reads after each pass of a preset.
import { getOrInsert } from "../../src/binary/get-or-insert.js";
import { idText } from "../../src/ir/describe.js";
import { CodeSummary } from "../../src/ir/facts/code-summary.js";
import { lower } from "../../src/ir/lower.js";
import { bodyOf, isDeclaration, resolve, type Node } from "../../src/ir/nodes.js";
import { PassManager } from "../../src/ir/pass-manager.js";
import { align } from "../../src/ir/print/align.js";
import { clipped, visible, type Entity } from "../../src/ir/print/doc.js";
import { snapshot } from "../../src/ir/print/index.js";
import { lineBreaker, textOf, type Row } from "../../src/ir/print/layout.js";
import { plainName } from "../../src/ir/print/scene.js";
import type { Program } from "../../src/ir/program.js";
import { pipelineFor, type Preset } from "../../src/optimize/pipelines.js";
import type { Place, PlacedRow } from "../difference/rows.js";

const WHOLE_MODULE = "Whole module";
/** A larger module opens at its entry point. */
const SMALL_MODULE_WORDS = 10_000;
/** A larger one is shown only a function at a time. */
const WHOLE_MODULE_WORDS = 50_000;

export interface Outline {
  /** What can be followed. No two have the same name. */
  subjects: string[];
  subject: string;
  /** For each pass that ran. */
  steps: { lines: number; isChanged: boolean }[];
  /** The step that took the function away, and those that it was inlined into, if it was. */
  end?: { step: number; into: string[] };
}

export interface Trace {
  outline: Outline;
  /** The input, and then the result of each step. */
  versions: Row[][];
}

function subjectsOf(program: Program): Map<Node, string> {
  const outerNames = new Map(program.exports().map(({ node, name }) => [node, name]));
  for (const { fn, name } of program.entryPoints) outerNames.set(fn, name);
  const owners = new Map<string, Node>();
  for (const fn of program.functions) {
    if (isDeclaration(fn)) continue;
    let name = `@${visible(clipped(plainName(fn) || outerNames.get(fn) || idText(fn)))}`;
    while (owners.has(name)) name += `#${idText(fn)}`;
    owners.set(name, fn);
  }
  return new Map([...owners].map(([name, fn]) => [fn, name]));
}

/**
 * Prints versions of one program. A name stays with the node that first had it, even once that is gone, so nothing is
 * ever renamed. Versions share the rows that they have in common, so memory grows only with what changes.
 */
function versionPrinter(): (subject: Program | Node) => Row[] {
  const owners = new Map<string, number>();
  const known = new Map<string, Row>();
  const spelling = ({ scope, name, index, suffix }: Entity): string =>
    getOrInsert(owners, `${scope} ${name}`, () => index) === index ? name : `${name}#${suffix}`;
  return (subject) => {
    const { lines, entities } = snapshot(subject, "", { show: "item", locations: false });
    const names = new Map(entities.toSorted((a, b) => a.index - b.index).map((it) => [it, spelling(it)]));
    const rows: Row[] = [];
    const keep = (row: Row): void => {
      const [{ indent }, text] = [row, textOf(row)];
      // Rows are lined up by their text, and by what they define.
      const index = row.spans.find(({ defines }) => defines)?.index ?? 0;
      const make = (): Row => ({ indent, spans: [{ text, style: "plain", index, defines: index !== 0 }] });
      rows.push(getOrInsert(known, `${indent} ${text}`, make));
    };
    lines.forEach(lineBreaker(Infinity, (entity) => names.get(entity)!, keep));
    return rows;
  };
}

function callersIn({ functions }: Program): Map<Node, Node[]> {
  const callers = new Map<Node, Node[]>();
  for (const fn of functions) {
    if (isDeclaration(fn)) continue;
    for (const callee of new CodeSummary(bodyOf(fn).nodes).callees) getOrInsert(callers, callee, () => []).push(fn);
  }
  return callers;
}

/** The functions that now hold the body of `fn`: its callers, or if those are gone too, theirs. */
function heirsOf(fn: Node, callers: Map<Node, Node[]>, program: Program): Node[] {
  const left = new Set(program.functions);
  const reached = new Set([fn]);
  for (const it of reached) if (!left.has(it)) for (const caller of callers.get(it) ?? []) reached.add(caller);
  return program.functions.filter((it) => reached.has(it));
}

/** @param wanted one of `subjects`. For any other, a small module is followed whole and a large one by its entry point. */
export function trace(words: Uint32Array, preset: Preset, wanted?: string): Trace {
  const program = lower(words);
  const names = subjectsOf(program);
  const subjects = [...names.values()];
  const isSmall = words.length <= SMALL_MODULE_WORDS || names.size === 0;
  const usual = isSmall ? WHOLE_MODULE : (names.get(program.entryPoints[0]?.fn) ?? subjects[0]);
  if (isSmall || words.length <= WHOLE_MODULE_WORDS) subjects.unshift(WHOLE_MODULE);
  const subject = subjects.find((it) => it === wanted) ?? usual;
  const fn = [...names].find(([, name]) => name === subject)?.[0];
  // A preset inlines before it does anything else, so these are the calls that it sees.
  const callers = callersIn(program);

  const print = versionPrinter();
  const versions = [print(fn ?? program)];
  const outline: Outline = { subjects, subject, steps: [] };
  function afterEach(_: Program, pass: string, changes: number): void {
    const before = versions.at(-1)!;
    let after = before;
    if (changes > 0 && !outline.end) {
      const isGone = fn && !program.functions.includes(resolve(fn));
      after = isGone ? [] : print(fn ?? program);
      if (isGone) {
        const heirs = pass === "inline" ? heirsOf(fn, callers, program) : [];
        outline.end = { step: outline.steps.length, into: heirs.map((it) => names.get(it)!) };
      }
    }
    const isChanged = after.length !== before.length || after.some((row, i) => row !== before[i]);
    versions.push(isChanged ? after : before);
    outline.steps.push({ lines: after.length, isChanged });
  }
  new PassManager(pipelineFor(preset), { afterEach }).run(program);
  return { outline, versions };
}

/** The place of each row of a whole program. */
function placesIn(rows: Row[], places: Map<string, Place>): Place[] {
  let title = "Declarations";
  const titles = rows.map((row, i) => {
    // A function's attributes stand on the line above it.
    const head = textOf(row).startsWith("#[") ? (rows.at(i + 1) ?? row) : row;
    const name = head.indent === 0 && /^fn (@(?:"(?:[^"\\]|\\.)*")?[^(]*)/.exec(textOf(head));
    return name ? (title = `Function ${name[1]}`) : title;
  });
  return titles.map((it) => getOrInsert(places, it, () => ({ title: it })));
}

/** What a step did, as the difference from the step before. */
export function stepOf({ versions, outline }: Trace, step: number): PlacedRow[] {
  const sides = versions.slice(step, step + 2);
  const known = new Map<string, Place>();
  const places = outline.subject === WHOLE_MODULE ? sides.map((rows) => placesIn(rows, known)) : undefined;
  const lineOf = (row: Row | undefined): string | undefined => row && " ".repeat(row.indent) + textOf(row);
  let [i, j] = [-1, -1];
  // Copies, because `align` tells rows apart by identity.
  return align(sides.map((rows) => rows.map((row) => ({ ...row })))).map(([{ row: left }, { row: right, change }]) => {
    if (left) i++;
    if (right) j++;
    const place = right ? places?.[1][j] : places?.[0][i];
    return { change, left: lineOf(left), right: lineOf(right), place };
  });
}
