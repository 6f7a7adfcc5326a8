// Commands that read many binaries or texts, write no file, and tell what they find.
import { SpirvError } from "../error.js";
import type { AssembleOptions } from "../text/assemble.js";
import { TextCursor } from "../text/cursor.js";
import { printableJson } from "../text/printable.js";
import { checkText, findingOf, type Check, type Finding } from "../validate/findings.js";
import type { Call } from "./command.js";
import { tuneEngine } from "./engine.js";
import { Exit, findingText, inputName, tally, tell } from "./failure.js";
import { decodeHexStream } from "./hex.js";
import { BINARY, isText, read } from "./input.js";
import { Isolated } from "./isolated.js";
import { Output } from "./output.js";
import { orStandardInput, Search, sizeOf } from "./search.js";
import { watchFlag } from "./watch.js";

export const checkHelp = {
  usage: ["[FILE|FOLDER|GLOB...]"],
  notes: "With no FILE, or with -, reads standard input. A folder stands for every .spv file under it.",
};

export const reportFlags = {
  ...watchFlag,
  json: { help: "Print each file's diagnostics as JSON, on standard output.", cancels: "format" },
  format: { value: "FORMAT", choices: ["text", "json"], help: "With json, the same as --json.", cancels: "json" },
} as const;

/** Whatever is wrong with a file that can be read is a finding, so that JSON has it too. */
function checkFile(path: string, check: (input: Uint8Array) => Finding[]): [findings: Finding[], source?: Uint8Array] {
  let source: Uint8Array | undefined;
  try {
    const input = decodeHexStream((source = read(path, BINARY)));
    return [check(input), isText(input) ? source : undefined];
  } catch (error) {
    if (!(error instanceof SpirvError)) throw error;
    return [[findingOf(error)], source];
  }
}

/** Runs `check` on each input, and fails if it finds an error. `options` are for assembling texts. */
export async function checkAll(
  { values, inputs, argv }: Call<typeof reportFlags>,
  check: Check,
  options: AssembleOptions = {},
): Promise<Exit> {
  const work = new Isolated("check", argv, (input: Uint8Array) =>
    isText(input) ? checkText(input, { ...options, preserveNumericIds: true }, check)[1] : check(input),
  );
  const search = await Search.of(await orStandardInput(inputs), BINARY.extension);
  const json = values.json || values.format === "json" ? new Output("-", search.sources) : undefined;
  const report: { file: string; valid: boolean; diagnostics: Finding[] }[] = [];
  let invalid = 0;
  tuneEngine(search.sources.map(sizeOf), true);
  const unread = search.visit(({ path }) => {
    const [findings, source] = checkFile(path, (input) => work.run(input));
    const valid = findings.every(({ severity }) => severity !== "error");
    if (!valid) invalid++;
    const text = source && new TextCursor(source);
    if (json) report.push({ file: path, valid, diagnostics: findings });
    else for (const finding of findings) tell(findingText(finding, inputName(path), text));
  });
  if (json) await json.write(() => `${printableJson(report, 2)}\n`);
  else tell(tally(invalid + unread, search.sources.length + search.failures.length));
  return invalid + unread > 0 ? Exit.BadInput : Exit.Done;
}
