// `spirts as` assembles text.
import { assemble } from "../../text/assemble.js";
import { command } from "../command.js";
import { converter } from "../convert.js";
import { envFlag } from "../env-flag.js";
import { ASSEMBLY } from "../input.js";

const flags = {
  "preserve-numeric-ids": { help: "Give %12 the id 12. Named ids take the numbers left over." },
  ...envFlag("Write the SPIR-V version of this environment."),
} as const;

const files = converter({ reads: ASSEMBLY, writes: ".spv", bytesPerThread: 24 << 20, defaultOutput: "out.spv" }, flags);

export default command({
  summary: "Assemble SPIR-V text into binaries.",
  ...files,
  run(call) {
    const options = { env: call.values["target-env"], preserveNumericIds: call.values["preserve-numeric-ids"] };
    return files.convert(call, { transform: () => (input) => assemble(input, options), isLean: true });
  },
});
