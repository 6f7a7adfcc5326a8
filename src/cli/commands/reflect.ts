// `spirts reflect` describes what shaders ask of their application.
import { specIdIn } from "../../analysis/specialization.js";
import { SpirvError } from "../../error.js";
import { bindGroupLayouts } from "../../reflect/pipeline-webgpu.js";
import { pipelineLayout } from "../../reflect/pipeline.js";
import { reflect } from "../../reflect/reflect.js";
import type { Reflection } from "../../reflect/types.js";
import { generateCode } from "../../reflect/typescript.js";
import { printableJson } from "../../text/printable.js";
import { didYouMean } from "../../text/suggest.js";
import { command, type Call } from "../command.js";
import { converter } from "../convert.js";
import { Exit, findingText, tell, UsageError } from "../failure.js";
import { itemsOf, KEY_VALUES, valuesOf } from "../flags.js";
import { BINARY, load } from "../input.js";
import { Isolated } from "../isolated.js";
import { Output } from "../output.js";
import { layoutTables, reflectionTables } from "../reflect-tables.js";
import { Search } from "../search.js";

const flags = {
  json: { help: "Print JSON in place of tables. In a batch, outputs end in .json." },
  ts: { help: "Print TypeScript that writes and reads each block. In a batch, outputs end in .ts." },
  pipeline: { help: "Merge the inputs' stages into a Vulkan layout. The default for several inputs." },
  webgpu: { help: "Merge them into WebGPU bind group layouts." },
  specialize: {
    ...KEY_VALUES,
    alias: "specialization",
    help: "Compute lengths and workgroup sizes from these specialization constants, by id or name.",
  },
} as const;

const files = converter({ reads: BINARY, writes: ".txt", bytesPerThread: 16 << 20 }, flags);

type Given = [key: string, value: string][];

const json = (value: unknown): string => `${printableJson(value, 2)}\n`;
const isName = (key: string): boolean => specIdIn(key) === undefined;

async function merge({ values, inputs, argv }: Call<typeof files.flags>, given: Given): Promise<Exit> {
  if (values.ts || values["out-dir"]) throw new UsageError("a merged layout takes no --ts or --out-dir");
  if (inputs.length === 0) throw new UsageError("name the files of the pipeline's stages");
  const trial = new Isolated("reflect", argv, (input: Uint8Array) => void reflect(input));
  const search = await Search.of(inputs, BINARY.extension);
  const output = new Output(values.output ?? "-", search.sources);

  // A constant that is given by name need be in only one of the stages.
  const names = given.map(([key]) => key).filter(isName);
  const namesIn = ({ specConstants }: Reflection): string[] => specConstants.flatMap(({ name }) => name ?? []);
  const stages: Reflection[] = [];
  function addStage(input: Uint8Array): void {
    trial.rehearse(input);
    const own = names.length > 0 ? namesIn(reflect(input)) : [];
    const specialization = Object.fromEntries(given.filter(([key]) => !isName(key) || own.includes(key)));
    stages.push(reflect(input, { specialization }));
  }
  if (search.visit(({ path }) => load(path, BINARY, addStage)) > 0) return Exit.BadInput;
  const known = stages.flatMap(namesIn);
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const message = `no stage has a specialization constant named "${unknown}"${didYouMean(unknown, known)}`;
    throw new SpirvError("reflect/unknown-constant", message);
  }

  const layout = values.webgpu ? bindGroupLayouts(stages) : pipelineLayout(stages);
  await output.write(() => (values.json ? json(layout) : layoutTables(layout)));
  for (const { severity, code, message } of layout.problems) tell(findingText({ severity, code, message }, "spirts"));
  return layout.problems.some(({ severity }) => severity === "error") ? Exit.BadInput : Exit.Done;
}

export default command({
  summary: "List the entry points, bindings and byte layouts of SPIR-V binaries.",
  ...files,
  run(call) {
    const { values, inputs, sequence } = call;
    if (values.json && values.ts) throw new UsageError("give --json or --ts, not both");
    const lists = valuesOf(sequence, "specialize");
    const given = lists.length > 0 ? [...itemsOf("specialize", flags.specialize, lists.join())] : [];
    if (values.pipeline || values.webgpu || (inputs.length > 1 && !values["out-dir"] && !values.ts))
      return merge(call, given);

    const options = { specialization: Object.fromEntries(given) };
    const print: (reflection: Reflection) => string = values.ts ? generateCode : values.json ? json : reflectionTables;
    return files.convert(call, {
      writes: values.ts ? ".ts" : values.json ? ".json" : undefined,
      transform: () => (input) => print(reflect(input, options)),
    });
  },
});
