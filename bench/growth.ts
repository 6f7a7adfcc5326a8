// Prints a Markdown table of what ten times the input costs, for each feature and each way to grow, worst first:
//   npm run bench:growth -- [--steps] [--feature REGEX] [--shape REGEX] [--scale N] [--top N] [--dist FOLDER]
// With --steps it takes only plain code through the main features, from 0.2 to 2 MB and from there to 20 MB.
import { fork, type ChildProcess } from "node:child_process";
import { parseArgs } from "node:util";
import { MAX_GROWTH } from "./features.js";
import { BUILDER_SHAPES } from "./growth-builder.js";
import { GROWTH_FEATURES } from "./growth-features.js";
import type { Cost, Reply, Request } from "./growth-probe.js";
import { SHAPES } from "./growth-shapes.js";
import { size } from "./table.js";

const { values } = parseArgs({
  options: {
    steps: { type: "boolean" },
    feature: { type: "string", default: "" },
    shape: { type: "string", default: "" },
    scale: { type: "string", default: "1" },
    top: { type: "string", default: "Infinity" },
    dist: { type: "string", default: "dist" },
    patience: { type: "string", default: "60" },
  },
});

/** Costs below these are mostly set-up and noise, and are rounded up to them. */
const FLOOR: Cost = { ms: 0.2, bytes: 256 * 1024 };

let probe: ChildProcess | undefined;

function ask(request: Request): Promise<Reply> {
  const execArgv = [...process.execArgv, "--expose-gc"];
  const child = (probe ??= fork("bench/growth-probe.ts", [values.dist], { execArgv, serialization: "advanced" }));
  return new Promise((resolve) => {
    const timer = setTimeout(() => child.kill(), 1000 * Number(values.patience));
    function settle(reply: Reply): void {
      clearTimeout(timer);
      child.removeAllListeners();
      resolve(reply);
    }
    child.on("message", settle).send(request);
    child.on("exit", () => {
      probe = undefined;
      settle({ failure: child.killed ? `OVER ${values.patience} s` : "CRASH: the process died" });
    });
  });
}

const rows: { rank: number; cells: string[] }[] = [];

function add(rank: number, cells: string[]): void {
  rows.push({ rank, cells });
  console.error(cells.join("\t"));
}

async function addRow(shape: string, to: string, request: Request): Promise<void> {
  const reply = await ask(request);
  const start = [request.feature, shape, to];
  if ("failure" in reply) return add(1e9, [...start, reply.failure, "", "", ""]);
  if (reply.costs.length === 0) return;
  const [small, large] = reply.costs;
  const [time, memory] = (["ms", "bytes"] as const).map((it) => large[it] / Math.max(small[it], FLOOR[it]));
  const timeText = time > MAX_GROWTH ? `**${time.toFixed(1)}x**` : `${time.toFixed(1)}x`;
  const cells = [timeText, `${memory.toFixed(1)}x`, large.ms.toFixed(1), (large.bytes / 1e6).toFixed(1)];
  add(Math.max(time, memory), [...start, ...cells]);
}

const chosen = <T>(table: Record<string, T>, pattern: string) =>
  Object.entries(table).filter(([name]) => new RegExp(pattern).test(name));
const scaled = ({ n }: { n: number }) => Math.ceil(n * Number(values.scale));
const tenTimes = (n: number): string => (10 * n).toLocaleString("en");
const features = chosen(GROWTH_FEATURES, values.feature).map(([name]) => name);

async function everyShape(): Promise<void> {
  const onModules = features.filter((name) => name !== "build");
  for (const [name, shape] of onModules.length > 0 ? chosen(SHAPES, values.shape) : []) {
    const n = scaled(shape);
    const inputs = [shape.make(n), shape.make(10 * n)];
    for (const feature of onModules) await addRow(name, tenTimes(n), { feature, inputs });
  }
  for (const [builder, shape] of features.includes("build") ? chosen(BUILDER_SHAPES, values.shape) : []) {
    const n = scaled(shape);
    await addRow(builder, tenTimes(n), { feature: "build", inputs: [n, 10 * n].map((n) => ({ builder, n })) });
  }
}

const PLAIN_CODE = { ifs: "ifs", loops: "loops", calls: "functions", "early returns": "early returns" };
const MAIN_FEATURES = ["val", "ir", "opt"];
const FIRST_STEP_BYTES = 200_000;

async function bothSteps(): Promise<void> {
  for (const [name, key] of chosen(PLAIN_CODE, values.shape)) {
    const shape = SHAPES[key];
    const n = scaled({ n: (shape.n * FIRST_STEP_BYTES) / shape.make(shape.n)[0].byteLength });
    const sizes = [n, 10 * n, 100 * n].map((it) => shape.make(it));
    for (const feature of values.feature ? features : MAIN_FEATURES) {
      for (const inputs of [sizes.slice(0, 2), sizes.slice(1)])
        await addRow(name, size(inputs[1][0].byteLength), { feature, inputs });
      // A heap that has grown for the largest module would flatter the next row.
      probe?.kill();
      probe = undefined;
    }
  }
}

await (values.steps ? bothSteps() : everyShape());
probe?.kill();

rows.sort((a, b) => b.rank - a.rank);
console.log(
  `| Feature | What grows | To | Time (goal: ${MAX_GROWTH}x) | Peak memory | ms | MB |\n${"| --- ".repeat(7)}|`,
);
for (const { cells } of rows.slice(0, Number(values.top))) console.log(`| ${cells.join(" | ")} |`);
