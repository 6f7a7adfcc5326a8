// `spirts link` links modules into one.
import { toWords } from "../../binary/input.js";
import { LinkError } from "../../link/error.js";
import { link } from "../../link/link.js";
import { command, outputFlag } from "../command.js";
import { envFlag } from "../env-flag.js";
import { Exit, findingText, inputName, tell, UsageError } from "../failure.js";
import { valuesOf } from "../flags.js";
import { BINARY, load } from "../input.js";
import { Isolated } from "../isolated.js";
import { Output } from "../output.js";
import { Search } from "../search.js";
import { watchFlag } from "../watch.js";

const NO_VARIANTS = "the linker makes no function variants (SPV_INTEL_function_variants)";

export default command({
  summary: "Link SPIR-V binaries into one.",
  usage: ["FILE|FOLDER|GLOB... [-o FILE]"],
  notes: "With -, reads standard input. A folder stands for every .spv file under it.",
  flags: {
    "create-library": { help: "Keep every export." },
    export: { value: "NAME", help: "Keep this export. Repeat it for more." },
    "allow-partial-linkage": { help: "Let imports that nothing exports stay." },
    "allow-pointer-mismatch": { help: "Let pointer parameters of an import and its export differ in pointee." },
    "use-highest-version": { help: "Take inputs of different SPIR-V versions, and write the highest." },
    ...envFlag("Hold the result to this environment's rules. Default: those that the inputs keep."),
    "verify-ids": { help: "No effect: ids are always numbered afresh." },
    ...outputFlag("out.spv"),
    ...watchFlag,
  },
  refused: { "fnvar-targets": NO_VARIANTS, "fnvar-architectures": NO_VARIANTS, "fnvar-capabilities": NO_VARIANTS },
  async run({ values, inputs, sequence, argv }) {
    if (inputs.length === 0) throw new UsageError("name the files to link");
    const exports = valuesOf(sequence, "export");
    const linker = new Isolated("link", argv, (modules: Uint32Array[], names: string[]) => {
      try {
        return link(modules, {
          names,
          env: values["target-env"],
          exports: exports.length > 0 ? exports : undefined,
          createLibrary: values["create-library"],
          allowPartialLinkage: values["allow-partial-linkage"],
          allowPointerMismatch: values["allow-pointer-mismatch"],
          useHighestVersion: values["use-highest-version"],
        });
      } catch (error) {
        if (!(error instanceof LinkError)) throw error;
        for (const { code, message } of error.problems)
          tell(findingText({ severity: "error", code, message }, "spirts"));
        return undefined;
      }
    });
    const search = await Search.of(inputs, BINARY.extension);
    const output = new Output(values.output ?? "out.spv", search.sources);
    const modules: Uint32Array[] = [];
    if (search.visit(({ path }) => modules.push(load(path, BINARY, toWords))) > 0) return Exit.BadInput;

    const names = search.sources.map(({ path }) => inputName(path));
    const words = linker.run(modules, names);
    if (!words) return Exit.BadInput;
    await output.write(() => words, true);
    return Exit.Done;
  },
});
