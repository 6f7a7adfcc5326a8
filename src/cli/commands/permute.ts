// `spirts permute` writes a shader once for each combination of specialization values.
import { toWords } from "../../binary/input.js";
import { specialize } from "../../edit/specialize.js";
import { strip } from "../../edit/strip.js";
import { optimize } from "../../optimize/optimize.js";
import { requireValid } from "../../validate/require-valid.js";
import { command } from "../command.js";
import { batchFlags, converter } from "../convert.js";
import { UsageError } from "../failure.js";
import { itemsOf, KEY_VALUES, valuesOf } from "../flags.js";
import { BINARY } from "../input.js";
import { axesOf, defaultPattern, describePermutation, namer, permutationsOf, requireCount } from "../permutations.js";
import { validateOptionsOf, validatorFlags } from "../validator.js";

const MAX_OUTPUTS = 10_000;

const flags = {
  vary: {
    value: "KEY=VALUE,...",
    help: "The values of a constant, by its id or name. 1..4 is a range. Repeat it for more constants.",
  },
  exclude: { ...KEY_VALUES, help: "Leave out the permutations that have all these values. Repeat it for more." },
  name: {
    value: "PATTERN",
    help: "Name the outputs. {name} is the input's name without .spv, and {KEY} is a value. Default: {name}.KEY-{KEY}.spv",
  },
  freeze: { help: "Also freeze the other specialization constants, at their defaults." },
  O: { help: "Written -O. Optimize for speed, as by default.", cancels: "Os" },
  Os: { help: "Written -Os. Optimize for size." },
  strip: { help: "Remove names, sources, lines and debug instructions.", alias: "strip-debug" },
  "drop-bindings": { help: "Remove the descriptors and push constants that a permutation does not use." },
  "drop-interface": { help: "Remove the inputs and outputs that it does not use." },
  "max-outputs": {
    value: "N",
    form: [/^[1-9]\d{0,5}$/, "a number from 1 to 999999"],
    help: `Refuse to make more than N files. Default: ${MAX_OUTPUTS}.`,
  },
  ...validatorFlags,
} as const;

const files = converter({ reads: BINARY, writes: ".spv", bytesPerThread: 2 << 20 }, flags);

export default command({
  summary: "Write an optimized SPIR-V binary for each combination of specialization values.",
  usage: ["FILE|FOLDER|GLOB... --vary KEY=VALUE,... --out-dir DIR"],
  notes: "A folder stands for every .spv file under it. Outputs keep the relative folders of their inputs.",
  flags: { ...flags, ...batchFlags },
  respell: (args) => args.map((arg) => arg.replace(/^-(Os?)$/, "--$1")),
  run(call) {
    const { values, sequence } = call;
    const limit = Number(values["max-outputs"] ?? MAX_OUTPUTS);
    const axes = axesOf(valuesOf(sequence, "vary"), limit);
    if (axes.size === 0) throw new UsageError("name a constant and its values, such as --vary lights=1,2,4");
    if (values["out-dir"] === undefined) throw new UsageError("name the folder for the outputs, with --out-dir DIR");
    const excluded = valuesOf(sequence, "exclude").map((text) => itemsOf("exclude", flags.exclude, text));
    const permutations = permutationsOf(axes, excluded);
    const namesOf = namer(values.name ?? defaultPattern(axes), axes, permutations);
    const rules = validateOptionsOf(values);
    const options = {
      ...rules,
      preset: values.Os ? "size" : "performance",
      keepBindings: !values["drop-bindings"],
      keepInterface: !values["drop-interface"],
    } as const;

    function permute(input: Uint8Array, _: string, variant = 0): Uint32Array {
      const words = toWords(input);
      requireValid(words, rules);
      const permutation = permutations[variant];
      const special = specialize(words, Object.fromEntries(permutation), { freeze: values.freeze ? "all" : "given" });
      const label = `the module with ${describePermutation(permutation)}`;
      requireValid(special, rules, label);
      const output = optimize(special, { ...options, validate: false });
      return values.strip ? strip(output) : output;
    }

    let count = 0;
    return files.convert(call, {
      transform: () => permute,
      names(stem) {
        requireCount((count += permutations.length), limit);
        return namesOf(stem);
      },
    });
  },
});
