// Puts one input through the targets, and says what went wrong.
import assert from "node:assert/strict";
import { randomSource } from "../support/random-module.js";
import type { Case } from "./inputs.js";
import { targetsOf, type Library, type Target } from "./targets.js";

export interface Fault {
  target: string;
  /** The same for faults that probably have one cause. */
  kind: string;
  detail: string;
}

/** How many of the targets an input meets. Valid ones are rarer and get further, so they meet more. */
const TARGETS_PER_INPUT = { unreadable: 2, invalid: 3, valid: 5 };

const bytesOf = (view: ArrayBufferView) => Buffer.from(view.buffer, view.byteOffset, view.byteLength);

function faultOf(target: string, error): Fault {
  const detail = String(error?.stack ?? error);
  if (error instanceof assert.AssertionError)
    return { target, kind: `${target}: ${error.message.split(/: |\n/)[0]}`, detail };
  const place = /^ +at (\S+) \((?!<anonymous>)/m.exec(detail)?.[1];
  return { target, kind: `${error?.name} in ${place}`, detail };
}

export class Fuzzer {
  /** Inputs by how far they got, and calls by target. */
  readonly counts: Record<string, number> = {};
  /** Told of each target before it runs. */
  onTarget = (_name: string) => {};
  private readonly targets: Record<string, Target>;

  /** With `only`, every input meets all of those targets and no other. */
  constructor(
    private readonly library: Library,
    private readonly only?: readonly string[],
  ) {
    this.targets = targetsOf(library);
    for (const name of only ?? []) assert.ok(name in this.targets || name === "assemble", `there is no target ${name}`);
  }

  get names(): string[] {
    return Object.keys(this.targets);
  }

  run({ seed, input: given, isText, original }: Case, only = this.only): Fault[] {
    const { main } = this.library;
    const faults: Fault[] = [];
    const attempt = <T>(name: string, subject, work: () => T): T | undefined => {
      this.onTarget(name);
      this.count(name);
      const before = typeof subject === "string" ? undefined : Buffer.from(bytesOf(subject));
      try {
        return work();
      } catch (error) {
        const isRefusal = error instanceof main.SpirvError && /^[\w-]+\/[\w-]+$/.test(error.code);
        if (!isRefusal) faults.push(faultOf(name, error));
        return undefined;
      } finally {
        if (before && !before.equals(bytesOf(subject)))
          faults.push({ target: name, kind: `${name}: changed its input`, detail: "" });
      }
    };

    const input = isText
      ? attempt("assemble", given, () => main.assemble(given as string, { preserveNumericIds: seed % 2 === 0 }))
      : (given as Uint32Array);
    if (isText) this.count(input ? "(text, assembled)" : "(text, refused)");
    if (!input) return faults;

    const { env } = original;
    const errors = attempt("validate", input, () =>
      main.validate(input, { env }).filter((it) => it.severity === "error"),
    );
    const state = errors?.length === 0 ? "valid" : errors?.[0].code.startsWith("binary/") ? "unreadable" : "invalid";
    this.count(`(${state})`);

    const { names } = this;
    const choose = randomSource(~seed);
    for (const name of only ?? Array.from({ length: TARGETS_PER_INPUT[state] }, () => names[choose(names.length)])) {
      // A target's choices do not depend on which others ran, so that it can be replayed alone.
      const trial = { input, original: original.words, env, isValid: state === "valid", random: randomSource(seed) };
      if (name !== "assemble") attempt(name, input, () => this.targets[name](trial));
    }
    return faults;
  }

  /** The fewest instructions or lines, by greedy removal, that still show the fault. */
  shrink(found: Case, { target, kind }: Fault): Case {
    const counts = { ...this.counts };
    const isText = target === "assemble";
    const shows = (input) => this.run({ ...found, input, isText }, [target]).some((it) => it.kind === kind);
    const { parts, join } = isText ? linesOf(found.input) : this.instructionsOf(found);
    let kept = parts;
    for (let size = 16; size > 0; size >>= 1)
      for (let at = kept.length - size; at >= 0; at = Math.min(at - 1, kept.length - size)) {
        const fewer = kept.toSpliced(at, size);
        if (shows(join(fewer))) kept = fewer;
      }
    Object.assign(this.counts, counts);
    return kept.length < parts.length ? { ...found, input: join(kept), isText } : found;
  }

  private instructionsOf({ seed, input, isText }: Case) {
    const binary = isText ? this.library.main.assemble(input as string, { preserveNumericIds: seed % 2 === 0 }) : input;
    const bytes = Uint8Array.from(bytesOf(binary as Uint8Array));
    const words = [...new Uint32Array(bytes.buffer, 0, bytes.length >> 2)];
    const parts: number[][] = [];
    for (let at = 5; at < words.length; at += parts.at(-1)!.length)
      parts.push(words.slice(at, at + (words[at] >>> 16 || 1)));
    return { parts, join: (kept) => Uint32Array.from([...words.slice(0, 5), ...kept.flat()]) };
  }

  private count(name: string): void {
    this.counts[name] = (this.counts[name] ?? 0) + 1;
  }
}

function linesOf(text) {
  const parts: unknown[] = Buffer.from(text).toString("latin1").split("\n");
  return { parts, join: (kept) => Buffer.from(kept.join("\n"), "latin1") };
}
