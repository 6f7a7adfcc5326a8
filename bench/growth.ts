// Prints a Markdown table of what ten times the input costs, for each feature and each way to grow, worst first:
//   npm run bench:growth -- [--feature REGEX] [--shape REGEX] [--scale N] [--top N] [--dist FOLDER]
import { fork, type ChildProcess } from "node:child_process";
import { parseArgs } from "node:util";
import { BUILDER_SHAPES } from "./growth-builder.js";
import { GROWTH_FEATURES } from "./growth-features.js";
import type { Cost, Reply, Request } from "./growth-probe.js";
import { SHAPES } from "./growth-shapes.js";

const { values } = parseArgs({
  options: {
    feature: { type: "string", default: "" },
    shape: { type: "string", default: "" },
    scale: { type: "string", default: "1" },
    top: { type: "string", default: "Infinity" },
    dist: { type: "string", default: "dist" },
    patience: { type: "string", default: "30" },
  },
});

/** Costs below these are mostly set-up and noise, and are rounded up to them. */
const FLOOR: Cost = { ms: 0.2, bytes: 256 * 1024 };

// In V8's usual young generation only the smaller size would fit, and that step alone can double or triple a ratio.
const HEAP = ["--min-semi-space-size=64", "--max-semi-space-size=64", "--initial-old-space-size=1024"];
const V8_FLAGS = ["--expose-gc", "--single-threaded-gc", ...HEAP];

let probe: ChildProcess | undefined;

function ask(request: Request): Promise<Reply> {
  const execArgv = [...process.execArgv, ...V8_FLAGS];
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

async function addRow(shape: string, n: number, request: Request): Promise<void> {
  const reply = await ask(request);
  const start = [request.feature, shape, (10 * n).toLocaleString("en")];
  if ("failure" in reply) return add(1e9, [...start, reply.failure, "", "", ""]);
  if (reply.costs.length === 0) return;
  const [small, large] = reply.costs;
  const [time, memory] = (["ms", "bytes"] as const).map((it) => large[it] / Math.max(small[it], FLOOR[it]));
  const cells = [`${time.toFixed(1)}x`, `${memory.toFixed(1)}x`, large.ms.toFixed(1), (large.bytes / 1e6).toFixed(1)];
  add(Math.max(time, memory), [...start, ...cells]);
}

const chosen = <T>(table: Record<string, T>, pattern: string) =>
  Object.entries(table).filter(([name]) => new RegExp(pattern).test(name));
const scaled = ({ n }: { n: number }) => Math.ceil(n * Number(values.scale));
const features = chosen(GROWTH_FEATURES, values.feature).map(([name]) => name);
const onModules = features.filter((name) => name !== "build");

for (const [name, shape] of onModules.length > 0 ? chosen(SHAPES, values.shape) : []) {
  const n = scaled(shape);
  const inputs = [shape.make(n), shape.make(10 * n)];
  for (const feature of onModules) await addRow(name, n, { feature, inputs });
}
for (const [builder, shape] of features.includes("build") ? chosen(BUILDER_SHAPES, values.shape) : []) {
  const n = scaled(shape);
  await addRow(builder, n, { feature: "build", inputs: [n, 10 * n].map((n) => ({ builder, n })) });
}
probe?.kill();

rows.sort((a, b) => b.rank - a.rank);
console.log(`| Feature | What grows | To | Time | Peak memory | ms | MB |\n${"| --- ".repeat(7)}|`);
for (const { cells } of rows.slice(0, Number(values.top))) console.log(`| ${cells.join(" | ")} |`);
