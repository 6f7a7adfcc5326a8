import { SpirvError } from "../../error.js";
import { assembleWithPlaces } from "../../text/assemble.js";
import type { Diagnostic } from "../../validate/diagnostic.js";
import type { ValidateOptions } from "../../validate/options.js";
import { validate } from "../../validate/validate.js";
import type { Command } from "../command.js";
import { BINARY, isBinary, read } from "../convert.js";
import { diagnosticText, excerpt, Exit, FileError, onFile, placeIn, UsageError } from "../failure.js";
import { flagsHelp, parseFlags, versionText } from "../flags.js";
import { decodeHexStream } from "../hex.js";
import { Search } from "../plan.js";
import { isTerminal, STDERR, STDIN, STDOUT, writeAll } from "../streams.js";
import { validateOptionsOf, validatorFlags } from "../validator.js";

const summary = "Check SPIR-V binaries or text against the rules of an environment.";

const flags = {
  ...validatorFlags,
  format: {
    value: "FORMAT",
    choices: ["text", "json"],
    help: "With json, print each file's diagnostics on standard output.",
  },
  help: { short: "h", help: "Print this help." },
  version: { help: "Print the version." },
} as const;

const help = (name: string): string => `${summary}

Usage: spirts ${name} [options] [FILE|FOLDER|GLOB...]

With no FILE, or with -, reads standard input. A folder stands for every .spv file under it.

Options:
${flagsHelp(flags)}`;

/** In assembly text, a diagnostic also has its place there. */
type Finding = Diagnostic & { line?: number; column?: number };

const NEWLINE = 10;

function validateText(text: Uint8Array, options: ValidateOptions): Finding[] {
  const [words, starts] = assembleWithPlaces(text, { env: options.env, preserveNumericIds: true });
  let [line, lineStart] = [1, 0];
  return validate(words, options).map((diagnostic) => {
    const at = starts.get(diagnostic.wordOffset ?? -1);
    if (at === undefined) return diagnostic;
    for (let end; (end = text.indexOf(NEWLINE, lineStart)) >= 0 && end < at; line++) lineStart = end + 1;
    return { ...diagnostic, line, column: [...new TextDecoder().decode(text.subarray(lineStart, at))].length + 1 };
  });
}

function check(path: string, options: ValidateOptions): { findings: Finding[]; input?: Uint8Array } {
  let input: Uint8Array | undefined;
  try {
    input = decodeHexStream(onFile("read", path, () => read(path, BINARY)));
    return { input, findings: isBinary(input) ? validate(input, options) : validateText(input, options) };
  } catch (error) {
    if (!(error instanceof SpirvError)) throw error;
    const { code, message, wordOffset, line, column } = error;
    return { input, findings: [{ severity: "error", code, message, wordOffset, line, column }] };
  }
}

async function run(name: string, args: string[]): Promise<Exit> {
  const { values, inputs } = parseFlags(flags, args);
  if (values.help || values.version) {
    writeAll(STDOUT, values.help ? help(name) : versionText());
    return Exit.Done;
  }
  if (inputs.length === 0 && (await isTerminal(STDIN))) throw new UsageError("name a file, or - to type the input");
  const options = validateOptionsOf(values);
  const search = new Search(BINARY.extension);
  const isStream = (input: string): boolean => input === "-" || /^\/(dev|proc)\//.test(input);
  for (const input of inputs) if (!isStream(input)) await search.add(input);
  const paths = [...(inputs.length > 0 ? inputs.filter(isStream) : ["-"]), ...search.sources.map(({ path }) => path)];
  for (const failure of search.failures) writeAll(STDERR, failure);

  const report: { file: string; valid: boolean; diagnostics: Finding[] }[] = [];
  let failed = search.failures.length;
  for (const path of paths) {
    try {
      const { findings, input } = check(path, options);
      const valid = findings.every(({ severity }) => severity !== "error");
      if (!valid) failed++;
      if (values.format === "json") report.push({ file: path, valid, diagnostics: findings });
      else for (const finding of findings) writeAll(STDERR, textOf(finding, path === "-" ? "<stdin>" : path, input));
    } catch (error) {
      if (!(error instanceof FileError)) throw error;
      writeAll(STDERR, `${error.message}\n`);
      failed++;
    }
  }
  const total = paths.length + search.failures.length;
  if (values.format === "json")
    writeAll(
      STDOUT,
      `${JSON.stringify(report, null, 2).replace(/[\x7f-\x9f]/g, (it) => `\\u00${it.charCodeAt(0).toString(16)}`)}\n`,
    );
  else if (failed > 0 && total > 1) writeAll(STDERR, `${failed} of ${total} files failed\n`);
  return failed > 0 ? Exit.BadInput : Exit.Done;
}

function textOf(finding: Finding, file: string, input: Uint8Array | undefined): string {
  const { line, column = 1 } = finding;
  if (line === undefined) return diagnosticText(finding, placeIn(file, finding));
  return diagnosticText(finding, `${file}:${line}:${column}`, input && excerpt(input, line, column));
}

export default { summary, run } satisfies Command;
