// Finds where two lines differ, and what a long line can leave out without hiding that.
import { pairUp, textKeys } from "../../src/analysis/pairs.js";

/** How to colour a language: each named group is the colour `--tok-NAME`. It must match every character. */
export type Syntax = RegExp;

export const ASSEMBLY: Syntax =
  /(?<string>"[^"\\]*(?:\\.[^"\\]*)*")|(?<comment>;.*)|(?<id>%[\w#]+)|(?<op>Op[A-Z]\w*)|(?<number>-?\d\S*)|(?<enum>\w+)|./gs;

export const IR: Syntax =
  /(?<string>"[^"\\]*(?:\\.[^"\\]*)*"|^\|.*)|(?<comment>\/\/.*)|(?<id>@[\w.$#]*)|%[\w.$#]*|(?<number>-?\d[\w.+-]*)|(?<enum>'[\w.$#]*|(?:[iuf]\d+|bool|void|ptr|mat)(?:x\d+)?\b)|(?<op>[a-z]+\b(?![.:]))|\w+|./gs;

export interface Word {
  readonly text: string;
  readonly color: string | undefined;
  /** The other line lacks it. */
  isMarked?: boolean;
  /** The other line has more words just before it. */
  followsGap?: boolean;
}

/** Strings too are split, so that a change to an embedded source is found within it. */
const WORD = /\\x[\da-f]{2}|[-%@']?[\w.$#]{1,80}| {1,80}|./gsu;

export function wordsOf(line: string, syntax: Syntax): Word[] {
  return [...line.matchAll(syntax)].flatMap(({ 0: token, groups }) => {
    const color = Object.keys(groups!).find((name) => groups![name]);
    return token.match(WORD)!.map((text) => ({ text, color }));
  });
}

export function markDifferences(left: Word[], right: Word[]): void {
  const keyOf = textKeys();
  const keys = [left, right].map((words) => words.map(({ text }) => keyOf(text)));
  for (const word of [...left, ...right]) word.isMarked = true;
  let [nextLeft, nextRight] = [0, 0];
  const byText = () => keys;
  pairUp(keys, [byText, byText], byText).forEach((i, j) => {
    if (keys[0][i] !== keys[1][j]) return;
    left[i].isMarked = right[j].isMarked = false;
    left[i].followsGap = j > nextRight;
    right[j].followsGap = i > nextLeft;
    [nextLeft, nextRight] = [i + 1, j + 1];
  });
}

/** A line of up to this many words and spaces is shown whole. */
const SHORT_LINE = 120;
/** Of a longer one, this many are shown at each end and on each side of a difference. */
const NEAR = 20;
/** Once this many are shown, among them a difference if there is one, the rest waits for a click. */
const MOST_SHOWN = 1000;

export interface Stretch {
  readonly words: Word[];
  readonly isShown: boolean;
}

export function stretchesOf(words: Word[]): Stretch[] {
  if (words.length <= SHORT_LINE) return [{ words, isShown: true }];
  const isNear = new Uint8Array(words.length).fill(1, 0, NEAR).fill(1, -NEAR);
  words.forEach((word, i) => {
    if (word.isMarked || word.followsGap) isNear.fill(1, Math.max(0, i - NEAR), i + NEAR + 1);
  });
  const stretches: Stretch[] = [];
  let shown = 0;
  words.forEach((word, i) => {
    const isShown = isNear[i] === 1 && shown++ < MOST_SHOWN;
    if (stretches.at(-1)?.isShown !== isShown) stretches.push({ words: [], isShown });
    stretches.at(-1)!.words.push(word);
  });
  return stretches;
}
