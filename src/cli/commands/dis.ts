// `spirts dis` disassembles a module.
import { disassembleBytes } from "../../text/disassemble.js";
import { linesAround, parseSpot } from "../around.js";
import { colorFlags, usesColor } from "../color.js";
import { command } from "../command.js";
import { converter, type Transform } from "../convert.js";
import { UsageError } from "../failure.js";
import type { Values } from "../flags.js";
import { BINARY } from "../input.js";
import type { Destination } from "../output.js";

const DEFAULT_CONTEXT = 5;

const flags = {
  around: { value: "PLACE", help: "Print only the lines about %12, %name, a word (57) or a byte (0xe4)." },
  context: {
    short: "C",
    value: "N",
    form: [/^\d+$/, "a whole number"],
    help: `With --around, print N instructions on each side. Default: ${DEFAULT_CONTEXT}.`,
  },
  "raw-id": { help: "Print ids as numbers, not as friendly names." },
  "no-header": { help: "Leave out the comments that show the header." },
  "no-indent": { help: "Start every line in the first column." },
  "nested-indent": { help: "Indent blocks by their depth in the control flow." },
  "reorder-blocks": { help: "Print blocks in the order of the control flow, not of the binary." },
  offsets: { help: "End each instruction with its byte offset." },
  comment: { help: "Add section titles, and note each id's name and decorations." },
  ...colorFlags,
  "handle-unknown-opcodes": { help: "Always on: unknown instructions are printed as raw words." },
} as const;

function transform(values: Values<typeof flags>, destination: Destination): Transform {
  const options = {
    rawId: values["raw-id"],
    header: !values["no-header"],
    indent: !values["no-indent"],
    nestedIndent: values["nested-indent"],
    reorderBlocks: values["reorder-blocks"],
    offsets: values.offsets,
    comment: values.comment,
    color: usesColor(values, destination),
    terminal: destination === "terminal",
  };
  if (values.around === undefined) return (input) => disassembleBytes(input, options);
  const spot = parseSpot(values.around);
  return (input) => linesAround(input, spot, Number(values.context ?? DEFAULT_CONTEXT), options);
}

const files = converter({ reads: BINARY, writes: ".spvasm", bytesPerThread: 8 << 20 }, flags);

export default command({
  summary: "Disassemble SPIR-V binaries, or hex streams of them, into text.",
  ...files,
  run(call) {
    const { values } = call;
    if (values.context !== undefined && values.around === undefined) throw new UsageError("--context needs --around");
    const isLean = !(values["nested-indent"] ?? values["reorder-blocks"] ?? values.comment ?? values.around);
    return files.convert(call, { transform: (destination) => transform(values, destination), isLean });
  },
});
