// `spirts ir` prints a module in the structured IR.
import { SpirvError } from "../../error.js";
import { liftToWords } from "../../ir/lift.js";
import { lower } from "../../ir/lower.js";
import type { Node } from "../../ir/nodes.js";
import { quote } from "../../ir/print/doc.js";
import { print } from "../../ir/print/index.js";
import { plainName } from "../../ir/print/scene.js";
import type { Program } from "../../ir/program.js";
import { assemble } from "../../text/assemble.js";
import { colorFlags, usesColor } from "../color.js";
import { command } from "../command.js";
import { converter, type Transform } from "../convert.js";
import { envFlag } from "../env-flag.js";
import { UsageError } from "../failure.js";
import type { Values } from "../flags.js";
import { BINARY, isText } from "../input.js";
import type { Destination } from "../output.js";

function functionsCalled(program: Program, name: string): Node[] {
  const named = [
    ...program.entryPoints.map(({ name, fn }) => ({ name, node: fn })),
    ...program.exports(),
    ...program.imports(),
  ];
  const linked = new Set(named.filter((it) => it.name === name).map(({ node }) => node));
  const found = program.functions.filter(
    (fn) => linked.has(fn) || [fn.name, plainName(fn), String(fn.index)].includes(name),
  );
  if (found.length === 0) throw new SpirvError("ir/no-such-function", `no function is called ${quote(name)}`);
  return found;
}

const flags = {
  html: { help: "Write a page with links between definitions and uses. In a batch, outputs end in .html." },
  width: { value: "N", form: [/^[1-9]\d*$/, "a number from 1 up"], help: "Break lists at column N. Default: 100." },
  function: { value: "NAME", help: "Print only this function or entry point, and what it depends on." },
  "no-locations": { help: "Leave out source locations." },
  structurize: { help: "Write a binary with structured control flow. In a batch, outputs end in .spv." },
  ...envFlag("Give assembly text the SPIR-V version of this environment."),
  ...colorFlags,
} as const;

function transform(values: Values<typeof flags>, destination: Destination): Transform {
  const { html, width = "100", function: name, "target-env": env } = values;
  const read = (input: Uint8Array): Program => lower(isText(input) ? assemble(input, { env }) : input);
  if (values.structurize) {
    const other = (["html", "width", "function", "no-locations"] as const).find((flag) => values[flag]);
    if (other) throw new UsageError(`--structurize writes a binary, so --${other} does not apply`);
    return (input) => liftToWords(read(input));
  }
  const options = {
    html,
    width: Number(width),
    title: name,
    locations: !values["no-locations"],
    color: usesColor(values, destination),
  };
  return (input) => {
    const program = read(input);
    return print(name === undefined ? program : functionsCalled(program, name), options);
  };
}

const files = converter({ reads: BINARY, writes: ".ir", bytesPerThread: 2 << 20 }, flags);

export default command({
  summary: "Print SPIR-V binaries or text as structured IR, or give them structured control flow.",
  ...files,
  run: (call) =>
    files.convert(call, {
      writes: call.values.structurize ? ".spv" : call.values.html ? ".html" : undefined,
      transform: (destination) => transform(call.values, destination),
    }),
});
