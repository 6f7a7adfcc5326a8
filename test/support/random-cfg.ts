// Seeded, valid control flow: graphs with no merges, and structured ones in every shape that Vulkan allows.
import { assemble } from "../../src/index.js";
import { modelFrom, variable, type Action, type Model, type ModelBlock, type ModelFunction } from "./cfg-model.js";
import type { Value, World } from "./cfg-model.js";
import { randomSource } from "./random-module.js";

type Random = (below?: number) => number;

/** A block with no targets returns, one with two branches on a condition, and a switch lists its default first. */
interface Block {
  targets: Block[];
  isSwitch?: boolean;
  merge?: Block;
  continuing?: Block;
}

const pick = <T>(random: Random, list: readonly T[]): T => list[random(list.length)];

const shuffled = <T>(random: Random, list: readonly T[]): T[] =>
  list.reduce<T[]>((result, item) => result.toSpliced(random(result.length + 1), 0, item), []);

function arbitraryGraph(random: Random, size: number): Block[] {
  const blocks: Block[] = Array.from({ length: 2 + random(size) }, () => ({ targets: [] }));
  const backOdds = pick(random, [2, 4, 8, 1000]);
  const reach = pick(random, [2, 4, size]);
  blocks.slice(0, -1).forEach((block, i) => {
    const target = () =>
      blocks[random(backOdds) ? Math.min(i + 1 + random(reach), blocks.length - 1) : 1 + random(i + 1)];
    block.isSwitch = random(6) === 0;
    const count = block.isSwitch ? 1 + random(5) : pick(random, [Number(i === 0), 1, 1, 2, 2, 2, 2, 2, 2, 2]);
    block.targets = Array.from({ length: count }, target);
  });
  return blocks;
}

/** Where code may go, other than onward. */
interface Exits {
  /** The merge and continue target of the nearest loop. */
  loop: Block[];
  /** The merge of the nearest switch inside that loop. */
  switch: Block[];
  /** Places that only the top level of a construct may reach. */
  local: Block[];
  mayReturn: boolean;
}

function structuredGraph(random: Random, size: number): Block[] {
  const blocks: Block[] = [];
  const block = (): Block => blocks[blocks.push({ targets: [] }) - 1];
  const either = (a: Block, b: Block) => (random(2) ? [a, b] : [b, a]);
  const onward = (from: Block) => (from.targets = [block()])[0];

  /** Fills the open block `at` with statements, and returns the open block that follows them. */
  function statements(at: Block, exits: Exits): Block {
    for (let count = random(3) + Number(at === blocks[0]); count > 0 && blocks.length < size; count--) {
      const kind = random(8);
      const away = [...exits.loop, ...exits.switch, ...exits.local];
      if (kind < 2) at = selection(at, exits);
      else if (kind < 4) at = loop(at === blocks[0] || random(2) ? onward(at) : at, exits);
      else if (kind < 5) at = cases(at, exits);
      else if (away.length > 0) at.targets = either(pick(random, away), (at = block()));
    }
    return at;
  }

  /** Fills `at` with code that usually ends at `next`, and returns `at`. */
  function arm(at: Block, next: Block, exits: Exits): Block {
    const last = statements(at, exits);
    const away = [...exits.loop, ...exits.switch, ...exits.local, next];
    const kind = random(10);
    if (kind === 0) last.targets = exits.mayReturn ? [] : [next];
    else if (kind < 3) last.targets = either(pick(random, away), next);
    else last.targets = [kind === 3 ? pick(random, away) : next];
    return at;
  }

  function selection(at: Block, outer: Exits): Block {
    const merge = (at.merge = block());
    const exits = { ...outer, local: [merge] };
    const into = (next: Block) => arm(block(), next, exits);
    const side = () => (random(4) ? into(merge) : pick(random, [merge, merge, ...outer.loop, ...outer.switch]));
    const shape = random(10);
    const join = shape < 3 ? into(merge) : merge;
    if (shape === 0) at.targets = either(into(join), join);
    else if (shape === 1) at.targets = [into(join), into(join)];
    else if (shape === 2) at.targets = [join, join];
    else at.targets = [side(), side()];
    return merge;
  }

  function cases(at: Block, outer: Exits): Block {
    const merge = (at.merge = block());
    const exits = { ...outer, switch: [merge], local: [] };
    const starts = Array.from({ length: random(5) }, block);
    const chains: Block[][] = [[]];
    starts.forEach((start, i) => {
      const next = (random(2) && starts[i + 1]) || merge;
      arm(start, next, exits);
      chains.at(-1)!.push(...Array(1 + Number(random(4) === 0)).fill(start));
      if (next === merge) chains.push(random(4) ? [] : [merge], []);
    });
    const listed = shuffled(random, chains).flat();
    const fallback = random(listed.length + 1);
    at.isSwitch = true;
    at.targets = [listed[fallback] ?? merge, ...(random(3) ? listed.toSpliced(fallback, 1) : listed)];
    return merge;
  }

  function loop(header: Block, { mayReturn }: Exits): Block {
    const merge = (header.merge = block());
    const shape = random(8);
    const continuing = (header.continuing = shape === 0 ? header : block());
    const closed = { loop: [], switch: [], local: [], mayReturn: false };
    let latch = header;
    if (shape > 0) {
      const exits = { ...closed, loop: [merge, continuing], mayReturn };
      const body = shape === 1 ? continuing : arm(block(), continuing, exits);
      header.targets = random(2) ? [body] : either(body, pick(random, [merge, merge, continuing]));
      latch = random(2) ? continuing : statements(continuing, closed);
    }
    latch.targets = random(latch === header ? 8 : 2) ? either(header, merge) : [header];
    return merge;
  }

  statements(block(), { loop: [], switch: [], local: [], mayReturn: true });
  return blocks;
}

/** The blocks that `entry` reaches, in reverse post-order. */
function reversePostOrder(entry: Block, successors: (block: Block) => Block[]): Block[] {
  const order: Block[] = [];
  const seen = new Set<Block>();
  (function visit(block: Block) {
    if (seen.has(block)) return;
    seen.add(block);
    successors(block).forEach(visit);
    order.unshift(block);
  })(entry);
  return order;
}

/** The strict dominators of each live block: those without which the entry does not reach it. */
function dominators(live: Block[]): Map<Block, Block[]> {
  const reached = live.map((cut) => new Set(reversePostOrder(live[0], (at) => (at === cut ? [] : at.targets))));
  return new Map(live.map((block) => [block, live.filter((_, i) => !reached[i].has(block))]));
}

interface Values {
  uint: string[];
  bool: string[];
  pointer: string[];
}

/** Fills blocks with code that uses any value that dominates it, and gives them as text and as a model. */
function fillBlocks(random: Random, graph: Block[], fn: string, constant: (value: number) => string) {
  const live = reversePostOrder(graph[0], (block) => shuffled(random, block.targets));
  const structural = reversePostOrder(graph[0], (at) => [at.merge ?? [], at.continuing ?? [], at.targets].flat());
  const order = random(2) ? structural : [...live, ...structural.filter((block) => !live.includes(block))];
  const above = dominators(live);
  const label = (block: Block) => `%${fn}_${graph.indexOf(block)}`;
  const emptyOdds = pick(random, [2, 4, 1000]);
  const base: Values = {
    uint: [constant(1), constant(7), ...(fn === "main" ? [] : ["%argument"])],
    bool: ["%true"],
    pointer: [`%${fn}_local`, ...(fn === "main" ? [] : ["%reference"])],
  };
  const made = new Map<Block, Values>(order.map((block) => [block, { uint: [], bool: [], pointer: [] }]));
  const visible = (block: Block, kind: keyof Values) => {
    const all = [base, ...[...(above.get(block) ?? []), block].map((at) => made.get(at)!)].flatMap((at) => at[kind]);
    return pick(random, random(2) ? all : all.slice(-3));
  };
  const sources = (block: Block) => order.filter(({ targets }) => targets.includes(block));
  let count = 0;

  const filled = order.map((block) => {
    const lines: string[] = [];
    const steps: ModelBlock["steps"] = [];
    const use = (kind: keyof Values) => visible(block, kind);
    const name = (kind: keyof Values | null) => {
      const id = `%${fn}_v${count++}`;
      if (kind) made.get(block)![kind].push(id);
      return id;
    };
    /** Writes an instruction, and tells the model what it gives for the values of its operands. */
    const write = (id: string, head: string, operands: string[], meaning: (args: Value[], world: World) => unknown) => {
      lines.push(`${id && `${id} = `}${head} ${operands.join(" ")}`);
      steps.push([
        id,
        (values, world) =>
          meaning(
            operands.map((it) => values[it]),
            world,
          ),
      ]);
      return id;
    };
    const define = (
      kind: keyof Values | null,
      head: string,
      operands: string[],
      meaning: Parameters<typeof write>[3],
    ) => write(name(kind), head, operands, meaning);
    const load = (kind: "uint" | null, pointer: string) =>
      define(kind, "OpLoad %uint", [pointer], ([cell]) => cell.get());
    const store = (pointer: string, value: string) =>
      write("", "OpStore", [pointer, value], ([cell, x]) => cell.set(x));
    const word = (kind: "pointer" | null, ...indexes: string[]) =>
      define(kind, "OpAccessChain %pWord %buffer", indexes, ([, index], world) => world.word(index));
    const bits = (mask: number) => {
      const high = define(
        null,
        "OpShiftRightLogical %uint",
        [use("uint"), constant(8 + random(4))],
        ([x, y]) => x >>> y,
      );
      return define(null, "OpBitwiseAnd %uint", [high, constant(mask)], ([x, y]) => x & y);
    };
    const phiCount = sources(block).length > 1 ? random(3) : sources(block).length * Number(random(6) === 0);
    const phis = Array.from({ length: phiCount }, () => {
      const kind = random(4) ? "uint" : "bool";
      return { kind, id: name(kind) } as const;
    });
    let marker: number | undefined;
    if (block === graph[0]) write(`%${fn}_local`, "OpVariable %pLocal Function", [constant(3)], ([x]) => variable(x));
    if (block === graph[0] || random(emptyOdds) > 0) {
      // One multiplication by a constant of its own marks each block, and stirs the state that the branches follow.
      const state = word(null, constant(0), constant(4));
      const sum = define(null, "OpIAdd %uint", [load(null, state), use("uint")], ([x, y]) => (x + y) >>> 0);
      marker = (random() | 1) >>> 0;
      store(
        state,
        define("uint", "OpIMul %uint", [sum, constant(marker)], ([x, y]) => Math.imul(x, y) >>> 0),
      );
      for (let extra = random(3); extra > 0; extra--) {
        const kind = random(6);
        if (kind === 0) word("pointer", constant(0), bits(3));
        else if (kind === 1) load("uint", use("pointer"));
        else if (kind === 2) store(use("pointer"), use("uint"));
        else if (kind === 3)
          define("uint", "OpSelect %uint", [use("bool"), use("uint"), use("uint")], ([c, x, y]) => (c ? x : y));
        else if (kind === 4 && fn === "main")
          define("uint", "OpFunctionCall %uint %helper", [use("uint"), "%main_local"], ([x, cell], world) =>
            world.callHelper(x, cell),
          );
        else define("uint", "OpBitwiseXor %uint", [use("uint"), use("uint")], ([x, y]) => (x ^ y) >>> 0);
      }
      define("bool", "OpULessThan %bool", [bits(3), constant(1 + random(3))], ([x, y]) => x < y);
    }
    const targets = block.targets.map(label);
    const returned = fn === "main" ? "" : use("uint");
    let last = returned ? `OpReturnValue ${returned}` : "OpReturn";
    let exit: Action = (values) => targets[0] ?? values[returned];
    if (block.isSwitch) {
      const selector = bits(targets.length > 4 ? 7 : 3);
      last = `OpSwitch ${selector} ${targets.map((to, i) => (i ? `${i} ${to}` : to)).join(" ")}`;
      exit = (values) => targets[values[selector]] ?? targets[0];
    } else if (targets.length === 2) {
      const condition = use("bool");
      last = `OpBranchConditional ${condition} ${targets.join(" ")}`;
      exit = (values) => targets[values[condition] ? 0 : 1];
    } else if (targets.length === 1) last = `OpBranch ${targets[0]}`;
    if (block.continuing) lines.push(`OpLoopMerge ${label(block.merge!)} ${label(block.continuing)} None`);
    else if (block.merge) lines.push(`OpSelectionMerge ${label(block.merge)} None`);
    return { block, marker, phis, steps, exit, lines: [...lines, last] };
  });

  const model: ModelFunction = new Map();
  const text = filled.flatMap(({ block, marker, phis, steps, exit, lines }) => {
    const own: ModelBlock = { marker, phis: [], steps, exit };
    model.set(label(block), own);
    const phiLines = phis.map(({ kind, id }) => {
      const pairs = sources(block).map((from) => [label(from), visible(from, kind)]);
      own.phis.push([id, Object.fromEntries(pairs)]);
      return `${id} = OpPhi %${kind} ${pairs.map(([from, value]) => `${value} ${from}`).join(" ")}`;
    });
    return [`${label(block)} = OpLabel`, ...phiLines, ...lines];
  });
  return { text, model };
}

/** The start of a module with the entry point `%main` and `%buffer`, a struct of five words that `%pWord` points to. */
export function preamble(isKernel = false): string {
  const storage = isKernel ? "CrossWorkgroup" : "StorageBuffer";
  const head = isKernel
    ? `OpCapability Addresses OpCapability Kernel OpMemoryModel Physical32 OpenCL OpEntryPoint Kernel %main "main"`
    : `OpCapability Shader OpMemoryModel Logical GLSL450
       OpEntryPoint GLCompute %main "main" OpExecutionMode %main LocalSize 1 1 1
       OpDecorate %Words ArrayStride 4 OpDecorate %Buffer Block OpMemberDecorate %Buffer 0 Offset 0
       OpDecorate %buffer DescriptorSet 0 OpDecorate %buffer Binding 0`;
  return `${head}
    %void = OpTypeVoid %bool = OpTypeBool %uint = OpTypeInt 32 0 %Main = OpTypeFunction %void
    %true = OpConstantTrue %bool %false = OpConstantFalse %bool %length = OpConstant %uint 5
    %Words = OpTypeArray %uint %length %Buffer = OpTypeStruct %Words
    %pBuffer = OpTypePointer ${storage} %Buffer %pWord = OpTypePointer ${storage} %uint
    %pLocal = OpTypePointer Function %uint %buffer = OpVariable %pBuffer ${storage}\n`;
}

export const ENV = "vulkan1.1";

/** A kernel is valid as it is, and an unstructured shader is once it has merges. */
export type Flavor = "structured" | "unstructured" | "kernel";

export const FLAVORS: Flavor[] = ["structured", "unstructured", "kernel"];

const models = new WeakMap<Uint32Array, Model>();

/** What the words do, if `randomProgram` gave them. */
export const modelOf = (words: Uint32Array): Model | undefined => models.get(words);

/** A module of two functions, each of up to about `size` blocks. */
export function randomProgram(flavor: Flavor, seed: number, size = 4 + (seed % 28)): Uint32Array {
  const random = randomSource(seed);
  const constants = new Set<number>();
  const constant = (value: number) => (constants.add(value), `%c${value}`);
  const graph = flavor === "structured" ? structuredGraph : arbitraryGraph;
  const main = fillBlocks(random, graph(random, size), "main", constant);
  const helper = fillBlocks(random, graph(random, size >> 2), "helper", constant);
  const code = [
    "%main = OpFunction %void None %Main",
    ...main.text,
    "OpFunctionEnd %helper = OpFunction %uint None %Helper",
    "%argument = OpFunctionParameter %uint %reference = OpFunctionParameter %pLocal",
    ...helper.text,
    "OpFunctionEnd",
  ];
  const globals = [...constants].map((value) => `%c${value} = OpConstant %uint ${value}`);
  const text = [preamble(flavor === "kernel"), "%Helper = OpTypeFunction %uint %uint %pLocal", ...globals, ...code];
  const words = assemble(text.join("\n"), { env: ENV });
  const values = Object.fromEntries([...constants].map((value) => [constant(value), value]));
  models.set(words, modelFrom(main.model, helper.model, { ...values, "%true": true }));
  return words;
}
