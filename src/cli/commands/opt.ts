// `spirts opt` optimizes, with the flags of spirv-opt.
import { toWords } from "../../binary/input.js";
import { checkValues } from "../../edit/check-values.js";
import { PassManager } from "../../ir/pass-manager.js";
import { compare, print, snapshot, type Snapshot } from "../../ir/print/index.js";
import type { Program } from "../../ir/program.js";
import { validatorFor } from "../../ir/validate-program.js";
import { verify } from "../../ir/verify.js";
import { legalizes, outputRules, runStages, takesInvalid } from "../../optimize/stages.js";
import { requireValid } from "../../validate/require-valid.js";
import { command, type Call } from "../command.js";
import { converter, onlyInput, type Transform } from "../convert.js";
import { tell, UsageError } from "../failure.js";
import { flagFileOf, flagsInFile } from "../flag-file.js";
import { valuesOf } from "../flags.js";
import { BINARY } from "../input.js";
import { defaultsIn, passFlags, refusedPasses, specConstantFlags } from "../opt-flags.js";
import { Output } from "../output.js";
import { sourceAt, type Source } from "../search.js";
import { validateOptionsOf, validatorFlags } from "../validator.js";

const kept = (what: string, name: string) =>
  ({
    preserve: { help: `Keep unused ${what}, as by default.`, alias: `keep-${name}`, cancels: `drop-${name}` },
    drop: { help: `Remove unused ${what}.`, cancels: `preserve-${name}` },
  }) as const;
const bindings = kept("descriptors and push constants", "bindings");
const stageInterface = kept("inputs and outputs", "interface");
const specConstants = kept("specialization constants", "spec-constants");

const flags = {
  ...passFlags,
  Oconfig: { value: "FILE", help: "Written -Oconfig=FILE. Take flags from FILE." },
  "preserve-bindings": bindings.preserve,
  "preserve-interface": stageInterface.preserve,
  "preserve-spec-constants": specConstants.preserve,
  "drop-bindings": bindings.drop,
  "drop-interface": stageInterface.drop,
  "drop-spec-constants": specConstants.drop,
  "skip-validation": { help: "Do not validate the input, or the output of legalizing." },
  "validate-after-all": { help: "Validate after each pass, and name the one at fault." },
  stats: { help: "Print each pass's time and effect on standard error.", alias: "time-report" },
  "print-all": { help: "Print the IR on standard error, first and after each pass that changed it." },
  html: { value: "FILE", help: "Write the program after each pass that changed it, side by side." },
  ...validatorFlags,
} as const;

const files = converter(
  { reads: BINARY, writes: ".spv", bytesPerThread: 4 << 20, isSpread: true, worksInPlace: true },
  flags,
);

type OptCall = Call<typeof files.flags>;

/** With `snapshots`, the program is added to it after each pass that changed it. */
function optimizer({ values, sequence }: OptCall, snapshots?: Snapshot[]): Transform {
  const options = {
    keepBindings: !values["drop-bindings"],
    keepInterface: !values["drop-interface"],
    keepSpecConstants: !values["drop-spec-constants"],
  };
  const chosen = sequence.filter(([name]) => Object.hasOwn(passFlags, name));
  if (chosen.length === 0) chosen.push(["O", true]);
  const stages = chosen.map(([name, value]) => passFlags[name].stage(options, String(value)));
  const rules = validateOptionsOf(values);
  const validate = !values["skip-validation"];
  const setsValues = chosen.some(([name]) => Object.hasOwn(specConstantFlags, name));
  const checksAll = values["validate-after-all"];
  const defaults = valuesOf(sequence, "set-spec-const-default-value").map(defaultsIn);
  const ids = new Set(defaults.flatMap((it) => Object.keys(it).map(Number)));
  const change = { ...rules, ids, label: "these specialization constants" };

  function show(program: Program, title: string): void {
    snapshots?.push(snapshot(program, title));
    if (values["print-all"]) tell(`; ${title}\n${print(program)}\n`);
  }

  return (input) => {
    const words = toWords(input);
    let summary = "";
    const output = runStages(words, stages, { ...rules, ...options, validate }, (steps, program) => {
      show(program, "input");
      const manager = new PassManager(steps, {
        verify: checksAll && !takesInvalid(stages),
        validate: checksAll && !legalizes(stages) ? validatorFor(rules) : undefined,
        afterEach(_, name, changes) {
          if (changes > 0) show(program, name);
          // Illegal pointers fail `verify` too, which the manager would also run on the input.
          if (checksAll && takesInvalid(stages)) verify(program);
        },
      });
      manager.run(program);
      if (values.stats) summary += `${manager.summary()}\n`;
    });
    if (validate && setsValues) checkValues(words, output, change);
    if (checksAll) requireValid(output, outputRules(stages, rules), "the output");
    if (values.stats) tell(`${summary}${words.byteLength} bytes in, ${output.byteLength} out\n`);
    return output;
  };
}

/** The second output, which is checked before the first is written. */
async function pageOutput(html: string, { values, inputs }: OptCall, keeps: Source[]): Promise<Output> {
  if (values["out-dir"]) throw new UsageError("--html needs a single input");
  const page = new Output(html, [await onlyInput(inputs), ...keeps]);
  if (page.clashesWith(new Output(values.output ?? "-", [])))
    throw new UsageError(`the module and the page would both be written to ${html}`);
  return page;
}

export default command({
  summary: "Optimize SPIR-V binaries. Passes run in the order given; with none, -O does.",
  ...files,
  refused: refusedPasses,
  respell: (args) =>
    args
      .flatMap((arg) => {
        const file = flagFileOf(arg);
        return file === undefined ? arg : flagsInFile(file);
      })
      // The value of --scalar-replacement is optional, so the next word is never taken for it.
      .map((arg) => arg.replace(/^-(Os?)$/, "--$1").replace(/^--scalar-replacement$/, "$&=0")),
  async run(call) {
    const { Oconfig, html } = call.values;
    if (Oconfig) throw new UsageError("write -Oconfig=FILE");
    const keeps = call.typed.flatMap((arg) => flagFileOf(arg) ?? []).map(sourceAt);
    const snapshots: Snapshot[] = [];
    const second =
      html === undefined
        ? undefined
        : { open: () => pageOutput(html, call, keeps), produce: () => compare(snapshots, { html: true }) };
    return await files.convert(call, {
      keeps,
      second,
      alwaysWorks: call.values.stats ?? call.values["print-all"],
      transform: () => optimizer(call, second && snapshots),
    });
  },
});
