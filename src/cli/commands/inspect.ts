import { readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { envNames, type EnvName } from "../../spec/env.js";
import { commonFlags, writeOutput, type Command } from "../command.js";
import { BINARY, convert, type Converter } from "../convert.js";
import { describe, Exit, onFile, UsageError } from "../failure.js";
import { flagsHelp, parseFlags, versionText } from "../flags.js";
import { checkSingle } from "../plan.js";
import { openBrowser, serve } from "../serve.js";
import { STDERR, STDOUT, writeAll } from "../streams.js";

const { help, version } = commonFlags("");
const FLAGS = {
  output: { short: "o", value: "FILE", help: "Write one self-contained page to FILE; - is standard output." },
  "target-env": { value: "ENV", choices: envNames(), help: "Start with this environment. Default: spv1.6." },
  "no-open": { help: "Print the page's address without opening a browser." },
  help,
  version,
} as const;

const summary = "Explore a SPIR-V binary or assembly text in the browser.";

const helpText = (name: string): string => `${summary}

Usage: spirts ${name} [options] [FILE]
       spirts ${name} [options] FILE -o PAGE

Without -o, serves the page on 127.0.0.1 and reloads it when FILE changes.
With no FILE, the page is empty. With -, reads standard input.

Options:
${flagsHelp(FLAGS)}`;

/** What the page starts with. */
interface Embedded {
  readonly name?: string;
  readonly base64?: string;
  readonly env?: EnvName;
  readonly changes?: string;
}

function page(embedded: Embedded): string {
  const slot = '<script id="module" type="application/json">';
  const json = JSON.stringify(embedded).replaceAll("<", "\\u003c");
  const html = readFileSync(`${__dirname}/../../inspector.html`, "utf8").replace(`${slot}{}`, () => slot + json);
  return embedded.changes ? html.replace("connect-src 'none'", "connect-src 'self'") : html;
}

const pageMaker = (input: string, settings: Embedded): Converter => ({
  reads: BINARY,
  writes: { ...BINARY, extension: ".html", binary: false },
  bytesPerThread: Infinity,
  transform(bytes) {
    const name = input === "-" ? "stdin" : basename(input);
    return Buffer.from(page({ ...settings, name, base64: Buffer.from(bytes).toString("base64") }));
  },
});

async function startServer(input: string | undefined, env: EnvName | undefined): Promise<string> {
  if (input === undefined) return serve(undefined, () => page({ env }));
  // A pipe can be read only once.
  const isFile = input !== "-" && onFile("read", input, () => statSync(input).isFile());
  const current = (changes?: string): string =>
    new TextDecoder().decode(convert(pageMaker(input, { env, changes }), input));
  const first = current();
  return isFile ? serve(input, current) : serve(undefined, () => first);
}

async function run(name: string, args: string[]): Promise<void> {
  const { values, inputs } = parseFlags(FLAGS, args);
  const { output, "target-env": env } = values;
  const input = inputs.at(0);
  if (values.help || values.version) return writeAll(STDOUT, values.help ? helpText(name) : versionText());
  if (inputs.length > 1) throw new UsageError("name one file; the page can open another to compare it with");
  if (output !== undefined) {
    if (input === undefined) throw new UsageError("name a file, or - for standard input");
    const maker = pageMaker(input, { env });
    return writeOutput(
      output,
      maker.writes,
      (target) => checkSingle(input, target),
      () => convert(maker, input),
    );
  }
  const address = await startServer(input, env);
  writeAll(STDOUT, `Serving at ${address} until you press Ctrl+C.\n`);
  if (!values["no-open"])
    openBrowser(address, () => writeAll(STDERR, "No browser started. Open the address yourself.\n"));
}

export default {
  summary,
  run: (name, args) =>
    run(name, args).then(
      () => Exit.Done,
      (error) => {
        writeAll(STDERR, describe(error));
        return Exit.BadInput;
      },
    ),
} satisfies Command;
