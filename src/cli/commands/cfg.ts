import { cfgToDot } from "../../analysis/dot.js";
import { checkModuleSize } from "../../binary/input.js";
import { fileCommand } from "../command.js";
import { BINARY } from "../convert.js";

export default fileCommand({
  summary: "Draw the control flow of SPIR-V binaries in Graphviz's dot language.",
  reads: BINARY,
  writes: { extension: ".dot", binary: false, checkSize: checkModuleSize },
  defaultOutput: "-",
  bytesPerThread: 16 << 20,
  flags: {},
  transform: () => (input) => Buffer.from(cfgToDot(input)),
});
