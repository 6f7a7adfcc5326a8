// `spirts run` runs a shader on the CPU.
import { SpirvError } from "../../error.js";
import { compile } from "../../run/compile.js";
import type { DrawOptions, InvokeOptions } from "../../run/options.js";
import type { Shader } from "../../run/shader.js";
import { command, outputFlag, type Call } from "../command.js";
import { envFlag } from "../env-flag.js";
import { Exit, tell, UsageError } from "../failure.js";
import { itemsOf, KEY_VALUES, valuesOf, type Values } from "../flags.js";
import { BINARY, load } from "../input.js";
import { Isolated } from "../isolated.js";
import { Output } from "../output.js";
import { Bound, templateOf } from "../run/bound.js";
import { Codec } from "../run/codec.js";
import { Given } from "../run/given.js";
import { jsonText } from "../run/json.js";
import { Monitor } from "../run/monitor.js";
import type { Size } from "../run/picture.js";
import { Results, type Outcome } from "../run/results.js";
import { asFlags, ShaderFile } from "../run/shader-file.js";
import { Scope } from "../run/slots.js";
import { orStandardInput, sourceAt, type Source } from "../search.js";
import { isTerminal, STDERR } from "../streams.js";

const NUMBERS = [/^\d{1,10}([,x]\d{1,10}){0,2}$/, "one to three whole numbers, such as 8,8"] as const;
const WHOLE = [/^\d{1,10}$/, "a whole number"] as const;
const NAME_FILE = { value: "NAME=FILE", form: [/^[^=]+=./s, "a name, = and a file"] } as const;

const flags = {
  set: {
    value: "NAME=JSON",
    form: [/^[^=]+=./s, "a name, = and a value"],
    help: "Give a value, over what the files give. NAME may go on to a member: light.power=2. Repeat it for more.",
  },
  load: { ...NAME_FILE, help: "Take a buffer from a raw file, or a texture from a PNG. Repeat it for more." },
  template: { help: "Run nothing, and print JSON with all that the shader needs." },
  workgroups: { short: "g", value: "X,Y,Z", form: NUMBERS, help: "Dispatch so many workgroups. Default: 1,1,1" },
  png: {
    value: "WxH",
    form: [/^[1-9]\d{0,8}x[1-9]\d{0,8}$/, "a size, such as 512x512"],
    help: "Draw a fragment shader. A float input that is not given is (u, v, 1, 1), with u and v from 0 to 1.",
  },
  srgb: { help: "Encode the colours of pictures as an sRGB attachment does." },
  "entry-point": { value: "NAME", help: "Run this one, of several. A stage may follow: main:fragment." },
  specialize: { ...KEY_VALUES, alias: "specialization", help: "Set specialization constants, by id or name." },
  "subgroup-size": { value: "N", form: WHOLE, help: "A power of two up to 128. Default: 32" },
  "no-check": { help: "Run faster, and do not look for stray accesses, races and unset values." },
  nan: { help: "Stop at the first operation that makes a NaN or an infinity." },
  "step-limit": { value: "N", form: WHOLE, help: "Let the loops of a workgroup go round N times. Default: 100000000" },
  trace: {
    value: "X,Y,Z",
    form: NUMBERS,
    help: "Print each value of the invocation with this global id, or of this pixel. With neither, give 0.",
  },
  print: { value: "NAME,...", help: "Print these. Default: what the shader writes, unless it is saved." },
  save: {
    ...NAME_FILE,
    help: "Write a buffer, an image or a drawn output as a raw file, or as a .png. Repeat it for more.",
  },
  ...outputFlag("-, and out.png with --png"),
  overwrite: { help: "Let results replace the files that data came from." },
  ...envFlag("Give assembly text the SPIR-V version of this environment."),
} as const;

const numbersIn = (text: string): number[] => text.split(/[,x]/).map(Number);
const numberIn = (text: string | undefined): number | undefined => (text === undefined ? undefined : Number(text));

function pairIn(text: string): [name: string, value: string] {
  const at = text.indexOf("=");
  return [text.slice(0, at), text.slice(at + 1)];
}

/** A word needs no quotes, which the shell would take away, and a long whole number keeps its digits. */
function valueIn(name: string, text: string): unknown {
  try {
    return /^-?\d{16,}$/.test(text) ? text : JSON.parse(text);
  } catch (error) {
    if (/^\s*[[{"]/.test(text)) throw new UsageError(`--set ${name} is not JSON: ${(error as Error).message}`);
    return /^-?\.\d+$|^-?\d+\.$/.test(text) ? Number(text) : text;
  }
}

function requireStage({ stage }: Shader, values: Values<typeof flags>): void {
  if (values.workgroups && stage !== "compute")
    throw new UsageError(`--workgroups is for compute shaders, and this is a ${stage} shader`);
  if (values.png && stage !== "fragment")
    throw new UsageError(
      `--png draws fragment shaders, and this is a ${stage} shader; --save NAME=FILE.png writes an image`,
    );
  const axes = stage === "compute" ? 3 : values.png ? 2 : 0;
  if (
    numbersIn(values.trace ?? "0")
      .slice(axes)
      .some(Boolean)
  )
    throw new UsageError(values.png ? "--trace takes a pixel, as X,Y" : "only one invocation runs, so write --trace 0");
}

async function execute(
  shader: Shader,
  file: ShaderFile,
  values: Values<typeof flags>,
  resources: DrawOptions,
): Promise<Outcome> {
  const monitor = new Monitor();
  const showsProgress = (await isTerminal(STDERR)) && process.env.TERM !== "dumb";
  const options: DrawOptions = {
    ...resources,
    print: monitor.print.bind(monitor),
    progress: showsProgress ? monitor.progress.bind(monitor) : undefined,
    trace: values.trace
      ? { invocation: numbersIn(values.trace), log: monitor.tracer(file, shader.executable.program) }
      : undefined,
  };
  // No signal is caught meanwhile, so Ctrl+C ends even a loop that never comes back here.
  try {
    if (values.png) return shader.draw(numbersIn(values.png), options);
    if (shader.stage !== "compute") return shader.invoke(options as InvokeOptions);
    return void shader.dispatch(numbersIn(values.workgroups ?? "1"), options);
  } finally {
    monitor.clear();
  }
}

function compileFor({ values, sequence }: Call<typeof flags>, file: ShaderFile): Shader {
  const constants = valuesOf(sequence, "specialize").flatMap((it) => [...itemsOf("specialize", flags.specialize, it)]);
  return compile(file.words, {
    entryPoint: values["entry-point"],
    specialization: Object.fromEntries(constants),
    subgroupSize: numberIn(values["subgroup-size"]),
    stepLimit: numberIn(values["step-limit"]),
    check: !values["no-check"],
    nan: values.nan,
  });
}

async function runFile(call: Call<typeof flags>, file: ShaderFile, source: Source): Promise<void> {
  const { values, sequence, inputs } = call;
  const shader = compileFor(call, file);
  requireStage(shader, values);
  const { machine } = shader.executable;
  const [scope, resultScope] = Scope.bothOf(shader.executable);
  const codec = new Codec(machine.shapes);
  const picture = values.png ? (numbersIn(values.png) as unknown as Size) : undefined;
  if (values.template) {
    const output = new Output(values.output ?? "-", [source, ...inputs.slice(1).map(sourceAt)]);
    return output.write(() => jsonText(templateOf(scope, codec, picture !== undefined)));
  }

  const given = new Given(scope, codec);
  for (const path of inputs.slice(1)) given.addJson(path);
  for (const [flag, text] of sequence.filter(([name]) => name === "set" || name === "load")) {
    const [name, value] = pairIn(String(text));
    if (flag === "set") given.add(name, valueIn(name, value));
    else given.addFile(name, value);
  }
  const bound = await Bound.of(scope, given, codec, picture);
  const resources = bound.resources();
  const results = new Results(resultScope, bound, codec, {
    output: values.output,
    isDrawn: picture !== undefined,
    isSrgb: values.srgb ?? false,
    print: valuesOf(sequence, "print").flatMap((it) => it.split(",")),
    save: valuesOf(sequence, "save").map(pairIn),
    writesAddresses: machine.memories.useOf(undefined).isWritten,
    kept: [source, ...(values.overwrite ? [] : given.sources)],
    replaceable: given.sources,
  });
  await results.write(await execute(shader, file, values, resources));
}

export default command({
  summary: "Run a shader on the CPU, and find stray accesses, races and unset values.",
  usage: ["[FILE] [DATA.json...]"],
  notes: `FILE is a binary or assembly text. With no FILE, or with -, reads standard input.
DATA gives the buffers, push constants, textures and inputs, by the shader's names:
  { "params": { "scale": 2 }, "from": { "items": [1, 2] }, "to": { "items": 2 }, "map": "map.png" }
A runtime array is a list or a length, and members that are left out are zero.
What the shader writes is printed in the same form. debugPrintf and --trace go to standard error.`,
  flags,
  async run(call) {
    const env = call.values["target-env"];
    const trial = new Isolated("compile", call.argv, (bytes: Uint8Array, path: string) => {
      compileFor(call, new ShaderFile(bytes, path, env));
    });
    const [path, ...data] = await orStandardInput(call.inputs);
    if ([path, ...data].filter((it) => it === "-").length > 1)
      throw new UsageError("only one of the files can be standard input");
    const source = sourceAt(path);
    const file = load(path, BINARY, (bytes) => {
      trial.rehearse(bytes, path);
      return new ShaderFile(bytes, path, env);
    });
    try {
      await runFile(call, file, source);
      return Exit.Done;
    } catch (error) {
      if (!(error instanceof SpirvError)) throw error;
      if (error.code === "run/option") throw new UsageError(asFlags(error.message));
      tell(file.report(error));
      return Exit.BadInput;
    }
  },
});
