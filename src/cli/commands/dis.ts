import { disassembleBytes } from "../../text/disassemble.js";
import { colorFlags, usesColor } from "../color.js";
import { fileCommand } from "../command.js";
import { ASSEMBLY, BINARY } from "../convert.js";
import { decodeHexStream } from "../hex.js";

export default fileCommand({
  summary: "Disassemble SPIR-V binaries, or hex streams of them, into text.",
  reads: BINARY,
  writes: ASSEMBLY,
  defaultOutput: "-",
  bytesPerThread: 8 << 20,
  flags: {
    "raw-id": { help: "Print ids as numbers, not as friendly names." },
    "no-header": { help: "Leave out the comments that show the header." },
    "no-indent": { help: "Start every line in the first column." },
    "nested-indent": { help: "Indent blocks by their depth in the control flow." },
    "reorder-blocks": { help: "Print blocks in the order of the control flow, not of the binary." },
    offsets: { help: "End each instruction with its byte offset." },
    comment: { help: "Add section titles, and note each id's name and decorations." },
    ...colorFlags,
    "handle-unknown-opcodes": { help: "Always on: unknown instructions are printed as raw words." },
  },
  transform(flags, destination) {
    const terminal = destination === "terminal";
    const options = {
      rawId: flags["raw-id"],
      header: !flags["no-header"],
      indent: !flags["no-indent"],
      nestedIndent: flags["nested-indent"],
      reorderBlocks: flags["reorder-blocks"],
      offsets: flags.offsets,
      comment: flags.comment,
      color: usesColor(flags, destination),
      terminal,
    };
    return (input) => disassembleBytes(decodeHexStream(input), options);
  },
});
