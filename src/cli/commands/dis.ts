// `spirts dis` disassembles a module.
import { disassembleBytes } from "../../text/disassemble.js";
import { colorFlags, usesColor } from "../color.js";
import { command } from "../command.js";
import { converter, type Transform } from "../convert.js";
import type { Values } from "../flags.js";
import { BINARY } from "../input.js";
import type { Destination } from "../output.js";

const flags = {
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
  return (input) => disassembleBytes(input, options);
}

const files = converter({ reads: BINARY, writes: ".spvasm", bytesPerThread: 8 << 20 }, flags);

export default command({
  summary: "Disassemble SPIR-V binaries, or hex streams of them, into text.",
  ...files,
  run: (call) => files.convert(call, { transform: (destination) => transform(call.values, destination) }),
});
