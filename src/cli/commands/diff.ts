// `spirts diff` compares two modules.
import { toWords } from "../../binary/input.js";
import { Walker } from "../../binary/walker.js";
import { diff } from "../../diff/diff.js";
import { diffText } from "../../diff/text.js";
import { assemble } from "../../text/assemble.js";
import { printable } from "../../text/printable.js";
import { colorFlags, usesColor } from "../color.js";
import { command, outputFlag } from "../command.js";
import { Exit, tell, UsageError } from "../failure.js";
import type { Values } from "../flags.js";
import { BINARY, isText, load } from "../input.js";
import { Isolated, LEAN_HEAP_PER_BYTE } from "../isolated.js";
import { Output } from "../output.js";
import { Search } from "../search.js";
import { watchFlag } from "../watch.js";

const flags = {
  context: {
    short: "U",
    value: "N",
    form: [/^(\d+|all)$/, "a whole number, or all"],
    help: "Keep N unchanged instructions around each change, or all. Default: 3",
  },
  "exit-code": { help: "Exit with 1 if the modules differ." },
  "no-header": { help: "Leave out the header, unless it differs." },
  "no-indent": { help: "Start every line in the first column." },
  "with-id-map": { help: "Also list the ids that were matched." },
  "ignore-set-binding": { help: "Do not match variables by set and binding." },
  "ignore-location": { help: "Do not match variables by location." },
  ...colorFlags,
  ...outputFlag("-"),
  ...watchFlag,
} as const;

interface Outcome {
  readonly isEqual: boolean;
  readonly text: string;
  /** How many files were bad. */
  readonly failed?: number;
}

function wordsOf(input: Uint8Array): Uint32Array {
  if (isText(input)) return assemble(input, { preserveNumericIds: true });
  // Walked here, so that a fault is told with its file's name.
  return new Walker().start(toWords(input)).walkAll().words;
}

function compare(left: Uint32Array, right: Uint32Array, values: Values<typeof flags>, color: boolean): Outcome {
  const { context = "3" } = values;
  const changes = diff(left, right, {
    header: !values["no-header"],
    indent: !values["no-indent"],
    ignoreSetBinding: values["ignore-set-binding"],
    ignoreLocation: values["ignore-location"],
  });
  const ids = values["with-id-map"] ? [...changes.ids].sort(([x], [y]) => x - y) : [];
  const text = diffText(changes, { context: context === "all" ? Infinity : Number(context), color });
  return { isEqual: changes.equal, text: ids.map(([x, y]) => `; %${x} -> %${y}\n`).join("") + text };
}

function compareTrees(left: Search, right: Search, comparePair: (a: string, b: string) => Outcome): Outcome {
  const unpaired = new Map(right.sources.map(({ relative, path }) => [relative, path]));
  const only = (path: string): string => `only ${printable(path)}\n`;
  const parts: string[] = [];
  right.failures.forEach(tell);
  const failed = left.visit(({ relative, path }) => {
    const other = unpaired.get(relative);
    if (other === undefined) return void parts.push(only(path));
    unpaired.delete(relative);
    const { isEqual, text } = comparePair(path, other);
    if (!isEqual) parts.push(`--- ${printable(path)}\n+++ ${printable(other)}\n${text}`);
  });
  const text = [...parts, ...[...unpaired.values()].map(only)].join("");
  return { isEqual: text === "", text, failed: failed + right.failures.length };
}

export default command({
  summary: "Compare two SPIR-V binaries or texts, whatever their ids.",
  usage: ["FILE FILE", "FOLDER|GLOB FOLDER|GLOB"],
  notes: `With -, reads standard input. Both sides are shown with the ids of the first file.
The .spv files of two folders, or the matches of two globs, are paired by their relative paths.`,
  flags,
  async run({ values, inputs, argv }) {
    if (inputs.length !== 2) throw new UsageError("name the two files to compare");
    if (inputs.every((path) => path === "-")) throw new UsageError("only one of the files can be standard input");
    const reader = new Isolated("read", argv, wordsOf, LEAN_HEAP_PER_BYTE);
    const comparer = new Isolated("compare", argv, compare);
    const sides = await Promise.all(inputs.map((input) => Search.of([input], BINARY.extension)));
    const [left, right] = sides;
    const files = sides.filter(({ sources }, i) => sources[0]?.path === inputs[i]).length;
    if (sides.some(({ sources }) => sources.length === 0)) {
      for (const { failures } of sides) failures.forEach(tell);
      return Exit.BadInput;
    }
    if (files === 1) throw new UsageError("compare two files, or two folders or globs");

    let [failed, isEqual] = [0, true];
    await new Output(values.output ?? "-", [...left.sources, ...right.sources]).write((destination) => {
      const color = usesColor(values, destination);
      // A pair that is too large is told under the name of its first file.
      const comparePair = (a: string, b: string): Outcome =>
        load(a, BINARY, (input) => {
          const [left, right] = [reader.run(input), load(b, BINARY, (other) => reader.run(other))];
          return comparer.run(left, right, values, color);
        });
      const outcome = files > 0 ? comparePair(inputs[0], inputs[1]) : compareTrees(left, right, comparePair);
      ({ failed = 0, isEqual } = outcome);
      return outcome.text;
    });
    return failed > 0 || (values["exit-code"] && !isEqual) ? Exit.BadInput : Exit.Done;
  },
});
