// A compiled shader, and the three ways to run one.
import { SpirvError } from "../error.js";
import type { Program } from "../ir/program.js";
import { RUN_LIMITS } from "../limits.js";
import type { DrawOptions, Invocation, InvokeOptions, Picture, Resources } from "./options.js";
import { Binder } from "./runtime/bindings.js";
import type { Configuration, Machine, Run } from "./runtime/machine.js";
import { withinStack } from "./stack.js";
import { drawQuads, invokeOnce } from "./stages.js";

/** Generated code, and the state that it works on. */
export interface Executable {
  readonly machine: Machine;
  /** After specialization. */
  readonly program: Program;
  /** Runs one workgroup. */
  readonly code: () => void;
}

/** Does some work, and may put a better error in the place of one that it throws. */
export type Guard = <T>(work: () => T) => T;

const badCall = (message: string): SpirvError => new SpirvError("run/option", message);

/** `length` whole numbers, of which the caller may leave out the last. */
function sizesOf(given: readonly number[], length: number, what: string): number[] {
  const isList = Array.isArray(given) && given.length >= 1 && given.length <= length;
  if (!isList || !given.every((it) => Number.isInteger(it) && it >= 0))
    throw badCall(`${what} must be a list of up to ${length} whole numbers`);
  return Array.from({ length }, (_, axis) => (given as readonly number[]).at(axis) ?? 1);
}

const coordinatesOf = (index: number, [width, height]: readonly number[]): number[] => [
  index % width,
  Math.floor(index / width) % height,
  Math.floor(index / width / height),
];

/** What `compile` gives. It can be run any number of times, and no run depends on an earlier one. */
export class Shader {
  /** Which of `dispatch`, `invoke` and `draw` it takes follows from this. */
  readonly stage: "compute" | "vertex" | "fragment";
  /** After specialization. It is 2 by 2 for a fragment shader, which runs in quads. */
  readonly workgroupSize: readonly number[];
  readonly #isChecked: boolean;
  readonly #guard: Guard;
  readonly #generate: (isTraced: boolean) => Executable;
  /** Plain, and once asked for, traced. */
  readonly #variants: (Executable | undefined)[];

  /** @internal */
  constructor(
    { stage, workgroupSize, check }: Configuration,
    guard: Guard,
    generate: (isTraced: boolean) => Executable,
  ) {
    this.stage = stage;
    this.workgroupSize = [...workgroupSize];
    this.#isChecked = check;
    this.#guard = guard;
    this.#generate = generate;
    this.#variants = [generate(false)];
  }

  /** @internal The command line reads from it what the shader takes and gives. */
  get executable(): Executable {
    return this.#variants[0]!;
  }

  /**
   * Runs so many workgroups of a compute shader along x, y and z, one after another. It changes the buffers in place.
   * @throws RunError at the first finding
   */
  dispatch(workgroups: readonly number[], resources: Resources = {}): void {
    this.#require("dispatch", "compute");
    const [counts, size] = [sizesOf(workgroups, 3, "the workgroups"), this.workgroupSize];
    const total = counts[0] * counts[1] * counts[2];
    if (total * size[0] * size[1] * size[2] > RUN_LIMITS.dispatchInvocations)
      throw new SpirvError(
        "run/limit",
        `a dispatch may have ${RUN_LIMITS.dispatchInvocations} invocations, and ${counts.join(" by ")} workgroups have more`,
      );
    const traced = resources.trace && [0, 1, 2].map((axis) => resources.trace!.invocation?.[axis] ?? 0);
    if (traced?.some((it, axis) => !(Number.isInteger(it) && it >= 0 && it < counts[axis] * size[axis])))
      throw badCall(`the dispatch has no invocation (${traced.join(", ")}) to trace`);
    const who: Run["who"] = (group, lane) => {
      const [outer, inner] = [coordinatesOf(group, counts), coordinatesOf(lane, size)];
      const id = outer.map((it, axis) => it * size[axis] + inner[axis]);
      return {
        id,
        text: `invocation (${id.join(", ")}), which is (${inner.join(", ")}) of workgroup (${outer.join(", ")})`,
      };
    };
    const indexIn = ([x, y, z]: number[], [width, height]: readonly number[]): number => x + width * (y + height * z);
    const tracedGroup = traced
      ? indexIn(
          traced.map((it, axis) => Math.floor(it / size[axis])),
          counts,
        )
      : -1;
    const tracedLane = traced
      ? indexIn(
          traced.map((it, axis) => it % size[axis]),
          size,
        )
      : -1;

    this.#run(resources, who, ({ machine, code }) => {
      const id = machine.workgroupId;
      machine.workgroupCount.set(counts);
      id.fill(0);
      for (let group = 0; group < total; group++) {
        machine.traced = group === tracedGroup ? tracedLane : -1;
        machine.runGroup(group, code);
        resources.progress?.(group + 1, total);
        for (let axis = 0; axis < 3 && ++id[axis] === counts[axis]; axis++) id[axis] = 0;
      }
    });
  }

  /**
   * Runs one invocation of a vertex or fragment shader. The neighbours of a fragment have the same inputs, apart from
   * `FragCoord`, so its derivatives are 0.
   * @throws RunError at the first finding
   */
  invoke(options: InvokeOptions = {}): Invocation {
    this.#require("invoke", "vertex", "fragment");
    const who: Run["who"] = (_, lane) => ({
      id: [],
      text: lane === 0 ? "the invocation" : "a helper invocation beside it",
    });
    return this.#run(options, who, (executable) => invokeOnce(executable, options, this.#isChecked));
  }

  /**
   * Runs a fragment shader for each pixel of a rectangle of this width and height. It runs in quads, so derivatives and
   * implicit levels of detail work.
   * @throws RunError at the first finding
   */
  draw(size: readonly number[], options: DrawOptions = {}): Picture {
    this.#require("draw", "fragment");
    const [width, height] = sizesOf(size, 2, "the size");
    if (width * height > RUN_LIMITS.pixels)
      throw new SpirvError(
        "run/limit",
        `a picture may have ${RUN_LIMITS.pixels} pixels, and ${width} by ${height} is more`,
      );
    const [x = 0, y = 0] = options.trace?.invocation ?? [];
    if (options.trace && !(x >= 0 && x < width && y >= 0 && y < height))
      throw badCall(`the picture has no pixel (${x}, ${y}) to trace`);
    const who: Run["who"] = (quad, lane) => {
      const [column, row] = coordinatesOf(quad, [Math.ceil(width / 2), Infinity]);
      const id = [2 * column + (lane & 1), 2 * row + (lane >> 1)];
      return { id, text: `the invocation of pixel (${id.join(", ")})` };
    };
    return this.#run(options, who, (executable) => drawQuads(executable, width, height, options, this.#isChecked));
  }

  #require(method: string, ...stages: string[]): void {
    const instead = { compute: "dispatch", vertex: "invoke", fragment: "draw or invoke" }[this.stage];
    if (!stages.includes(this.stage)) throw badCall(`a ${this.stage} shader has no ${method}; call ${instead}`);
  }

  #run<T>(resources: Resources, who: Run["who"], work: (executable: Executable) => T): T {
    const isTraced = resources.trace !== undefined;
    const executable = (this.#variants[Number(isTraced)] ??= this.#guard(() => this.#generate(isTraced)));
    const { machine } = executable;
    if (machine.isRunning) throw badCall("a shader cannot be run from within its own run; compile it again for that");
    const binder = new Binder(machine, resources);
    try {
      return this.#guard(() => {
        binder.bindAll(this.#isChecked);
        machine.start({ resources, addressable: binder.addressable, who });
        return withinStack(() => work(executable));
      });
    } finally {
      machine.stop();
      binder.release();
    }
  }
}
