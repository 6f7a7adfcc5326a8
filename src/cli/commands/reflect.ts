import { bindGroupLayouts } from "../../reflect/pipeline-webgpu.js";
import { pipelineLayout } from "../../reflect/pipeline.js";
import { reflect } from "../../reflect/reflect.js";
import type { Reflection } from "../../reflect/types.js";
import { generateCode } from "../../reflect/typescript.js";
import { printable } from "../../text/printable.js";
import { commonFlags, fileCommand, type Command } from "../command.js";
import { BINARY, convert, type Format } from "../convert.js";
import { Exit, UsageError } from "../failure.js";
import { parseFlags, type Values } from "../flags.js";
import { Search } from "../plan.js";
import { layoutTables, reflectionTables } from "../reflect-tables.js";
import { STDERR, STDOUT, writeAll } from "../streams.js";

const flags = {
  json: { help: "Print JSON in place of tables." },
  ts: { help: "Print TypeScript that writes and reads each block." },
  pipeline: { help: "Merge the inputs' stages into a Vulkan layout. The default for several inputs." },
  webgpu: { help: "Merge them into WebGPU bind group layouts." },
} as const;

const text = (extension: string): Format => ({ ...BINARY, extension, binary: false });

/** Also escapes the characters that JSON allows but a terminal would act on. */
const json = (value: unknown): string =>
  `${JSON.stringify(value, null, 2).replace(
    /[\x7f-\x9f\p{Bidi_Control}\u2028\u2029]/gu,
    (it) => `\\u${it.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )}\n`;

const eachFile = fileCommand({
  summary: "List the entry points, bindings and byte layouts of SPIR-V binaries.",
  reads: BINARY,
  writes: text(".txt"),
  writesWith: (values) => (values.ts ? text(".ts") : values.json ? text(".json") : undefined),
  defaultOutput: "-",
  bytesPerThread: 16 << 20,
  flags,
  transform(values) {
    const print: (reflection: Reflection) => string = values.ts ? generateCode : values.json ? json : reflectionTables;
    return (input) => Buffer.from(print(reflect(input)));
  },
});

async function merge(inputs: string[], values: Values<typeof flags>): Promise<Exit> {
  const stages: Reflection[] = [];
  const transform = (input: Uint8Array): Uint32Array => {
    stages.push(reflect(input));
    return new Uint32Array();
  };
  const reader = { reads: BINARY, writes: BINARY, bytesPerThread: Infinity, transform };
  const search = new Search(BINARY.extension);
  for (const input of inputs) {
    if (input === "-" || /^\/(dev|proc)\//.test(input)) search.attempt(() => convert(reader, input));
    else await search.add(input);
    for (const { path } of search.sources.splice(0)) search.attempt(() => convert(reader, path));
  }
  for (const failure of search.failures) writeAll(STDERR, failure);
  if (search.failures.length > 0) return Exit.BadInput;

  const layout = values.webgpu ? bindGroupLayouts(stages) : pipelineLayout(stages);
  writeAll(STDOUT, values.json ? json(layout) : layoutTables(layout));
  for (const { severity, message, code } of layout.problems)
    writeAll(STDERR, `spirts: ${severity}: ${printable(message)} [${code}]\n`);
  return layout.problems.some(({ severity }) => severity === "error") ? Exit.BadInput : Exit.Done;
}

async function run(name: string, args: string[]): Promise<Exit> {
  const { values, inputs } = parseFlags({ ...flags, ...commonFlags("-") }, args);
  if (values.json && values.ts) throw new UsageError("give --json or --ts, not both");
  const batch = values["out-dir"] !== undefined;
  const merges = values.pipeline || values.webgpu || (inputs.length > 1 && !batch && !values.ts);
  if (!merges || values.help || values.version) return eachFile.run(name, args);
  if (values.ts || batch || (values.output ?? "-") !== "-")
    throw new UsageError("a merged layout goes to standard output, and takes no --ts, -o or --out-dir");
  if (inputs.length === 0) throw new UsageError("name the files of the pipeline's stages");
  return merge(inputs, values);
}

export default { summary: eachFile.summary, run } satisfies Command;
