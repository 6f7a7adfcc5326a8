import { SpirvError } from "../../error.js";
import { lift } from "../../ir/lift.js";
import { lower } from "../../ir/lower.js";
import type { Node } from "../../ir/nodes.js";
import { quote } from "../../ir/print/doc.js";
import { print } from "../../ir/print/index.js";
import { plainName } from "../../ir/print/scene.js";
import type { Program } from "../../ir/program.js";
import { assemble } from "../../text/assemble.js";
import { colorFlags, usesColor } from "../color.js";
import { fileCommand } from "../command.js";
import { ASSEMBLY, BINARY, isBinary } from "../convert.js";
import { UsageError } from "../failure.js";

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

export default fileCommand({
  summary: "Print SPIR-V binaries or text as structured IR, or give them structured control flow.",
  reads: BINARY,
  writes: { ...ASSEMBLY, extension: ".ir" },
  writesWith: ({ html, structurize }) => (structurize ? BINARY : html && { ...ASSEMBLY, extension: ".html" }),
  defaultOutput: "-",
  bytesPerThread: 2 << 20,
  flags: {
    html: { help: "Write a page with links between definitions and uses. In a batch, outputs end in .html." },
    width: { value: "N", help: "Break lists at column N. Default: 100." },
    function: { value: "NAME", help: "Print only this function or entry point, and what it depends on." },
    "no-locations": { help: "Leave out source locations." },
    structurize: { help: "Write a binary with structured control flow. In a batch, outputs end in .spv." },
    ...colorFlags,
  },
  transform(flags, destination) {
    const read = (input: Uint8Array): Program => lower(isBinary(input) ? input : assemble(input));
    if (flags.structurize) {
      const other = (["html", "width", "function", "no-locations"] as const).find((name) => flags[name]);
      if (other) throw new UsageError(`--structurize writes a binary, so --${other} does not apply`);
      return (input) => lift(read(input)).assemble();
    }
    const { html, width = "100", function: name } = flags;
    if (!/^[1-9]\d*$/.test(width)) throw new UsageError("--width needs a number from 1 up");
    const options = {
      html,
      width: Number(width),
      title: name,
      locations: !flags["no-locations"],
      color: usesColor(flags, destination),
    };
    return (input) => {
      const program = read(input);
      return new TextEncoder().encode(print(name === undefined ? program : functionsCalled(program, name), options));
    };
  },
});
