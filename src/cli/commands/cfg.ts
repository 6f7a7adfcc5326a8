// `spirts cfg` draws control flow for Graphviz.
import { cfgToDot } from "../../analysis/dot.js";
import { command } from "../command.js";
import { converter } from "../convert.js";
import { BINARY } from "../input.js";

const files = converter({ reads: BINARY, writes: ".dot", bytesPerThread: 16 << 20 }, {});

export default command({
  summary: "Draw the control flow of SPIR-V binaries in Graphviz's dot language.",
  ...files,
  run: (call) => files.convert(call, { transform: () => (input) => cfgToDot(input) }),
});
