import { readFileSync } from "node:fs";
import { toWords } from "../../binary/input.js";
import { liftToStore } from "../../ir/lift.js";
import { lower } from "../../ir/lower.js";
import { PassManager } from "../../ir/pass-manager.js";
import { compare, snapshot, type Snapshot } from "../../ir/print/index.js";
import { verify } from "../../ir/verify.js";
import { blamingInput, requireValid } from "../../validate/require.js";
import { fileCommand } from "../command.js";
import { BINARY } from "../convert.js";
import { onFile, UsageError } from "../failure.js";
import { passFlags } from "../opt-flags.js";
import { replaceFile, targetOf } from "../output.js";
import { STDERR, writeAll } from "../streams.js";
import { validateOptionsOf, validatorFlags } from "../validator.js";

const CONFIG = "-Oconfig=";

function flagsInFile(path: string): string[] {
  const text = new TextDecoder().decode(onFile("read", path, () => readFileSync(path)));
  const flags = text.replace(/^\s*#.*/gm, "").match(/(?:"[^"]*"|\S)+/g) ?? [];
  if (flags.some((flag) => flag.startsWith(CONFIG))) throw new UsageError(`${path} cannot itself hold -Oconfig`);
  return flags.map((flag) => flag.replaceAll('"', ""));
}

const kept = (what: string, name: string) =>
  ({
    preserve: { help: `Keep unused ${what}, as by default.`, cancels: `drop-${name}` },
    drop: { help: `Remove unused ${what}.`, cancels: `preserve-${name}` },
  }) as const;
const bindings = kept("descriptors and push constants", "bindings");
const stageInterface = kept("inputs and outputs", "interface");
const specConstants = kept("specialization constants", "spec-constants");

export default fileCommand({
  summary: "Optimize SPIR-V binaries. Passes run in the order given; with none, -O does.",
  reads: BINARY,
  writes: BINARY,
  defaultOutput: "-",
  bytesPerThread: 4 << 20,
  worksInPlace: true,
  flags: {
    ...passFlags,
    Oconfig: { value: "FILE", help: "Written -Oconfig=FILE. Take flags from FILE." },
    "preserve-bindings": bindings.preserve,
    "preserve-interface": stageInterface.preserve,
    "preserve-spec-constants": specConstants.preserve,
    "drop-bindings": bindings.drop,
    "drop-interface": stageInterface.drop,
    "drop-spec-constants": specConstants.drop,
    "skip-validation": { help: "Do not validate the input, or the output of --legalize-pointers." },
    "validate-after-all": { help: "Check the IR after each pass, and validate the output." },
    stats: { help: "Print each pass's time and effect on standard error." },
    "time-report": { help: "The same as --stats." },
    html: { value: "FILE", help: "Write the program after each pass that changed it, side by side." },
    ...validatorFlags,
  },
  respell: (args) =>
    args
      .flatMap((arg) =>
        arg.replace(/^--/, "-").startsWith(CONFIG) ? flagsInFile(arg.slice(arg.indexOf("=") + 1)) : arg,
      )
      // We split by use and not by size, so spirv-opt's limit on size has no meaning here.
      .map((arg) => arg.replace(/^-(Os?)$/, "--$1").replace(/^(--scalar-replacement)=\d+$/, "$1")),
  transform(flags, _, sequence) {
    if (flags.Oconfig) throw new UsageError("write -Oconfig=FILE");
    if (flags.html && sequence.some(([name]) => name === "out-dir"))
      throw new UsageError("--html needs a single input");
    const options = {
      keepBindings: !flags["drop-bindings"],
      keepInterface: !flags["drop-interface"],
      keepSpecConstants: !flags["drop-spec-constants"],
    };
    const chosen = sequence.filter(([name]) => Object.hasOwn(passFlags, name));
    if (chosen.length === 0) chosen.push(["O", true]);
    const steps = chosen.flatMap(([name, value]) => passFlags[name].steps(options, String(value)));
    const rules = validateOptionsOf(flags);
    const inputRules = chosen.some(([name]) => name === "legalize-hlsl")
      ? { ...rules, beforeHlslLegalization: true }
      : rules;
    // Any other pass trusts its input, so it may not come first.
    const takesInvalid = chosen[0][0] === "legalize-pointers";
    const validates = !flags["skip-validation"];

    return (input) => {
      const words = toWords(input);
      if (validates && !takesInvalid) requireValid(words, inputRules);
      const program = blamingInput(words, rules, () => lower(words));
      const snapshots: Snapshot[] = flags.html ? [snapshot(program, "input")] : [];
      const manager = new PassManager(steps, {
        verify: flags["validate-after-all"] && !takesInvalid,
        afterEach(_, name, changes) {
          if (flags.html && changes > 0) snapshots.push(snapshot(program, name));
          // Illegal pointers fail `verify` too, which the manager would also run on the input.
          if (flags["validate-after-all"] && takesInvalid) verify(program);
        },
      });
      const output = blamingInput(words, rules, () => {
        manager.run(program);
        return liftToStore(program).words;
      });
      if (flags["validate-after-all"] || (validates && takesInvalid)) requireValid(output, rules, "the output");
      if (flags.stats ?? flags["time-report"]) {
        writeAll(STDERR, `${manager.summary()}\n${words.byteLength} bytes in, ${output.byteLength} out\n`);
      }
      if (flags.html) replaceFile(targetOf(flags.html), new TextEncoder().encode(compare(snapshots, { html: true })));
      return output;
    };
  },
});
