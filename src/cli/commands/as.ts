import { envNames } from "../../spec/env.js";
import { assemble } from "../../text/assemble.js";
import { fileCommand } from "../command.js";
import { ASSEMBLY, BINARY } from "../convert.js";

export default fileCommand({
  summary: "Assemble SPIR-V text into binaries.",
  reads: ASSEMBLY,
  writes: BINARY,
  defaultOutput: "out.spv",
  bytesPerThread: 24 << 20,
  flags: {
    "preserve-numeric-ids": { help: "Give %12 the id 12. Named ids take the numbers left over." },
    "target-env": { value: "ENV", choices: envNames(), help: "Write the SPIR-V version of this environment." },
  },
  transform(flags) {
    const options = { env: flags["target-env"], preserveNumericIds: flags["preserve-numeric-ids"] };
    return (input) => assemble(input, options);
  },
});
