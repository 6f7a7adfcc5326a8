// Which variables of the generated code have one value for the whole workgroup, and which invocations have nothing to do.
//
// Code between barriers is mostly loops that all invocations go round together, with work for the first few:
//
//   for (stride = 128; stride > 0; stride >>= 1) { if (l < stride) { ... } barrier }
//
// The step and the counter are then kept once, and a sweep ends at the first invocation that is idle. This looks at the
// generated code and not at the IR, since only here are calls inlined and the steps variables.
import { listFor } from "../../binary/get-or-insert.js";
import { Role, type Code, type Statement } from "./code.js";

/** The invocation's number, what an earlier one hands on, or an object that it may read. A memory's size never changes. */
const OUTSIDE = /\bl\b|\bc\d|\bk\d+(?!\d|_size)/g;
/** A condition that fails for all invocations after one that it fails for, if its variable is agreed. */
const CUTOFF = /^(?:l===0|(?:l|\(l>>>0\))<=?(?:v?\d+|\(v?\d+>>>0\)))$/;
const PLAIN_IF = /^if\(v\d+\)$/;
const LABEL = /^\w+(?=:)/;

export class Agreement {
  private readonly varying = new Set<number>();
  /** By variable: what it is assigned, or `null` if that is done more than once. */
  private readonly definitions = new Map<number, Statement | null>();

  /** `bodies` has the statements of each unit. */
  constructor(
    private readonly code: Code,
    bodies: readonly (readonly Statement[])[],
  ) {
    const { varying, definitions } = this;
    // The vertices are the variables, and after them the blocks, which vary if only some invocations may run them.
    let vertices = code.kinds.length;
    const followers = new Map<number, number[]>();
    const link = (from: number, to: number): void => void listFor(followers, from).push(to);
    const depend = (vertex: number, { text, uses }: Statement): void => {
      for (const use of uses) link(use, vertex);
      if (this.readsOwn(text)) varying.add(vertex);
    };
    bodies.forEach((statements, u) => {
      const blocks = [vertices++];
      const labels = new Map<string | undefined, number>();
      let closed = -1;
      // A function finds its variables in the invocation's own slots.
      if (!code.units[u].isSweep) {
        varying.add(blocks[0]);
        for (const { uses } of statements) for (const use of uses) varying.add(use);
      }
      for (const statement of statements) {
        const { role, text, target } = statement;
        const block = blocks[blocks.length - 1];
        if (role === Role.Assign) {
          definitions.set(target, definitions.has(target) ? null : statement);
          link(block, target);
          depend(target, statement);
        } else if (role === Role.Open) {
          link(text === "else" ? closed : block, vertices);
          depend(vertices, statement);
          labels.set(LABEL.exec(text)?.[0], vertices);
          blocks.push(vertices++);
        } else if (role === Role.Close) closed = blocks.pop()!;
        else if (role === Role.Jump) link(block, labels.get(text.split(" ")[1])!);
      }
    });
    for (const vertex of varying) for (const follower of followers.get(vertex) ?? []) varying.add(follower);
  }

  /** Whether every invocation gives it the same values at the same places. */
  isAgreed(variable: number): boolean {
    return !this.varying.has(variable);
  }

  /**
   * The places in a sweep at which an invocation becomes busy: before these statements it has had no effect, and has
   * gone the way that all later ones will. Nothing if every invocation is busy.
   */
  busyPlaces(statements: readonly Statement[], isKept: (variable: number) => boolean): Set<number> | undefined {
    const places = new Set<number>();
    let depth = 0;
    /** The depth of the block in which it is known to be busy. */
    let busyDepth = Infinity;
    let mayBeSkipped = false;
    for (let s = 0; s < statements.length; s++) {
      const { role, text, target, uses } = statements[s];
      if (depth < busyDepth) {
        const isCutoff = role === Role.Open && PLAIN_IF.test(text) && this.isCutoff(uses[0]);
        const isWork =
          role === Role.Open
            ? !isCutoff && (this.readsOwn(text) || uses.some((it) => !this.isAgreed(it)))
            : role === Role.Effect || (role === Role.Assign && isKept(target) && !this.isAgreed(target));
        mayBeSkipped ||= role === Role.Open && !isWork && text.includes("if(");
        if (isWork && !mayBeSkipped) return undefined;
        if (isWork || isCutoff) places.add(s + Number(isCutoff));
        busyDepth = isWork ? depth : isCutoff ? depth + 1 : Infinity;
      }
      if (role === Role.Open) depth++;
      else if (role === Role.Close && --depth < busyDepth) busyDepth = Infinity;
    }
    return places;
  }

  private readsOwn(text: string): boolean {
    return text.match(OUTSIDE)?.some((it) => !this.code.steady.has(it)) ?? false;
  }

  private isCutoff(variable: number): boolean {
    const definition = this.definitions.get(variable);
    return !!definition && CUTOFF.test(definition.text) && definition.uses.every((it) => this.isAgreed(it));
  }
}
