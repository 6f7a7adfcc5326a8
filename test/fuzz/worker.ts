// Runs a range of seeds against a build, in a process that main.ts watches.
import { openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { getHeapStatistics } from "node:v8";
import { Fuzzer } from "./fuzzer.js";
import { caseOf, ownSamples, samplesIn, type Case } from "./inputs.js";

const MAX_MILLISECONDS = 2000;
/** Typed arrays lie outside the heap, and so outside its limit. */
const MAX_BUFFER_BYTES = 256 << 20;

const { folder, maxBytes, dist, out, only, first, end, known, progress, isReplay } = JSON.parse(process.argv[2]);
const [main, ir, build, wgsl, run] = await Promise.all(
  ["index", "ir", "build", "wgsl", "run"].map((name) => import(pathToFileURL(join(dist, "node", `${name}.js`)).href)),
);
const samples = folder ? samplesIn(folder, maxBytes) : ownSamples();
if (samples.length === 0) throw new Error(`${folder} has no .spv file of at most ${maxBytes} bytes`);
const fuzzer = new Fuzzer({ main, ir, build, wgsl, run }, only);
const send = (message) => new Promise((sent) => process.send!(message, sent));
const sendCounts = async (inputs: number) => {
  await send({ counts: { ...fuzzer.counts, inputs } });
  for (const name in fuzzer.counts) fuzzer.counts[name] = 0;
};

// A file, since a process that hangs or dies delivers no message.
const place = openSync(progress, "w");
let seed = first;
fuzzer.onTarget = (name) => writeSync(place, `${seed} ${name}`.padEnd(40), 0);

const bufferBytes = () => getHeapStatistics().external_memory;

/** A second run tells a slow input from a busy machine. */
function cpuTimeOf(found: Case): number {
  const [counts, start] = [{ ...fuzzer.counts }, process.cpuUsage()];
  fuzzer.run(found);
  Object.assign(fuzzer.counts, counts);
  return process.cpuUsage(start).user / 1000;
}

function save(name: string, input: Case["input"], isText: boolean): string {
  const file = join(out, `${name}.${isText ? "spvasm" : "spv"}`);
  writeFileSync(file, input);
  return file;
}

// Most inputs end in a refusal, and recording its stack takes time.
Error.stackTraceLimit = 5;

const seen = new Set(known);
for (; seed < end; seed++) {
  const found = caseOf(samples, seed);
  // A replay may hang or crash, so its input is saved first.
  if (isReplay) console.log(`input: ${save(`${seed}-whole`, found.input, found.isText)}`);
  const [time, buffers] = [performance.now(), bufferBytes()];
  const faults = fuzzer.run(found);
  if (performance.now() - time > MAX_MILLISECONDS && cpuTimeOf(found) > MAX_MILLISECONDS)
    faults.push({ target: "", kind: "too slow", detail: "" });
  if (bufferBytes() - buffers > MAX_BUFFER_BYTES) faults.push({ target: "", kind: "huge buffers", detail: "" });
  for (const fault of faults) {
    let file;
    if (!seen.has(fault.kind)) {
      seen.add(fault.kind);
      const { input, isText } = fault.target ? fuzzer.shrink(found, fault) : found;
      file = save(`${seed}-${fault.target}`, input, isText);
    }
    await send({ fault: { ...fault, seed, file } });
  }
  if ((seed - first) % 100 === 99) await sendCounts(100);
}
await sendCounts((end - first) % 100);
process.disconnect();
