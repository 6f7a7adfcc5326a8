#!/usr/bin/env node
// Finds the command and loads its bundle alone. Worker threads start here too.
import nodeModule from "node:module";
import { printable } from "../text/printable.js";
import { didYouMean } from "../text/suggest.js";
import type { Command } from "./command.js";
import { Exit, failureOf, print, retell, tell, UsageError } from "./failure.js";
import { columns, versionText } from "./flags.js";
import { validReceipt } from "./receipt.js";
import { ROLE, THREAD } from "./role.js";
import { isTerminal, STDERR } from "./streams.js";

function load(name: string): Command {
  if (!BUILD.commands.includes(name)) {
    throw new UsageError(`there is no command "${name}"${didYouMean(name, BUILD.commands)}`);
  }
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- import() would start the ES module loader
  return (require(`${__dirname}/commands/${name}.cjs`) as { default: Command }).default;
}

const overview = (): string => `Usage: spirts COMMAND [options] [INPUT...]

Commands:
${columns(BUILD.commands.map((name) => [name, load(name).summary]))}
Run "spirts COMMAND --help" for a command's options, or "spirts --version".
`;

async function run(name: string, args: string[]): Promise<Exit> {
  const receipt = validReceipt(args);
  if (!receipt) return load(name).run(name, args);
  retell(receipt.notes);
  if (await isTerminal(STDERR)) tell(`wrote 0 files; ${Number(receipt.outputs)} up to date\n`);
  return Exit.Done;
}

async function main([name, ...args]: string[]): Promise<Exit> {
  if (name === undefined) {
    tell(overview());
    return Exit.BadUsage;
  }
  if (name === "help") return main([...args.slice(0, 1), "--help"]);
  if (name === "--help" || name === "-h") print(overview());
  else if (name === "--version") print(versionText());
  else return run(name, args);
  return Exit.Done;
}

function fail(error: Error, name: string): Exit {
  if (error.name !== "UsageError") {
    tell(`${error.message}\n`);
    return Exit.BadInput;
  }
  const help = BUILD.commands.includes(name) ? `spirts ${name} --help` : "spirts --help";
  tell(`spirts: error: ${printable(error.message)}\nRun "${help}" for usage.\n`);
  return Exit.BadUsage;
}

// From Node 22 on, a later run need not compile the command again. A thread starts after V8's flags have changed, so
// what it put in the cache would be of no use to that run.
if (ROLE !== THREAD) (nodeModule as { enableCompileCache?(): unknown }).enableCompileCache?.();

const args = process.argv.slice(2);
main(args).then(
  (exit) => (process.exitCode = exit),
  (error) => (process.exitCode = fail(failureOf(error, "spirts"), args[0])),
);
