#!/usr/bin/env node
// Finds the command and loads its bundle alone. Worker threads start here too, with the same arguments.
import type { Command } from "./command.js";
import { Exit, UsageError } from "./failure.js";
import { columns, didYouMean, versionText } from "./flags.js";
import { printable } from "../text/printable.js";
import { STDERR, STDOUT, writeAll } from "./streams.js";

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

async function main([name, ...args]: string[]): Promise<Exit> {
  if (name === undefined) {
    writeAll(STDERR, overview());
    return Exit.BadUsage;
  }
  if (name === "help") return main([...args.slice(0, 1), "--help"]);
  if (name === "--help" || name === "-h") writeAll(STDOUT, overview());
  else if (name === "--version") writeAll(STDOUT, versionText());
  else return load(name).run(name, args);
  return Exit.Done;
}

const args = process.argv.slice(2);
main(args).then(
  (exit) => (process.exitCode = exit),
  (error: Error) => {
    // Each bundle has its own copy of the class.
    if (error.name !== "UsageError") throw error;
    const help = BUILD.commands.includes(args[0]) ? `spirts ${args[0]} --help` : "spirts --help";
    writeAll(STDERR, `spirts: error: ${printable(error.message)}\nRun "${help}" for usage.\n`);
    process.exitCode = Exit.BadUsage;
  },
);
