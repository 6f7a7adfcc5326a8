// Programs for the builder that grow in one way each.
import type { Builder, IntType, Pointer, Type } from "../src/builder/index.js";

export interface BuilderShape {
  /** The smaller of the two sizes measured. */
  readonly n: number;
  build(b: Builder, n: number): void;
}

const each = <T>(n: number, make: (i: number) => T): T[] => Array.from({ length: n }, (_, i) => make(i));
const buffer = (b: Builder, binding = 0) => b.storageBuffer(b.struct({ word: b.u32 }), { set: 0, binding });

type Word = Pointer<IntType<32, false>>;

const kernel = (n: number, body: (b: Builder, n: number, word: Word) => unknown): BuilderShape => ({
  n,
  build(b, size) {
    const data = buffer(b);
    b.computeKernel("main", [1, 1, 1], () => void body(b, size, data.member("word")));
  },
});

const bump = (b: Builder, word: Word) => b.store(word, b.iAdd(b.load(word), 1));
const isZero = (b: Builder, word: Word) => b.iEqual(b.load(word), 0);

function nest(n: number, wrap: (inner: () => void) => void): void {
  if (n > 0) wrap(() => nest(n - 1, wrap));
}

function wrapped(b: Builder, n: number, wrap: (inner: Type) => Type): Type {
  let type: Type = b.u32;
  for (let i = 0; i < n; i++) type = wrap(type);
  return type;
}

/** Functions that each call the one before. */
function chain(b: Builder, n: number) {
  const data = buffer(b);
  const functions = [b.function("f0", b.void, [], () => bump(b, data.member("word")))];
  for (let i = 1; i < n; i++)
    functions.push(b.function(`f${i}`, b.void, [], () => void b.functionCall(functions[i - 1])));
  return functions;
}

export const BUILDER_SHAPES: Record<string, BuilderShape> = {
  instructions: kernel(2000, (b, n, word) => each(n, () => bump(b, word))),
  constants: kernel(2000, (b, n, word) => each(n, (i) => b.store(word, i))),
  locals: kernel(2000, (b, n, word) => each(n, () => b.local(b.u32, b.load(word)))),
  ifs: kernel(1000, (b, n, word) => each(n, () => b.if(isZero(b, word), () => bump(b, word)))),
  loops: kernel(1000, (b, n, word) => each(n, () => b.for(0, b.load(word), () => bump(b, word)))),
  "switch cases": kernel(1000, (b, n, word) =>
    b.switch(
      b.load(word),
      each(n, (i) => ({ case: i, body: () => bump(b, word) })),
    ),
  ),
  "nested ifs": kernel(100, (b, n, word) => nest(n, (inner) => b.if(isZero(b, word), inner))),
  members: kernel(1000, (b, n) => {
    const wide = b.struct(Object.fromEntries(each(n, (i) => [`m${i}`, b.u32])));
    const data = b.storageBuffer(wide, { set: 1, binding: 0 });
    each(n, (i) => b.store(data.member(`m${i}`), i));
  }),
  "nested arrays in a local": kernel(1000, (b, n) => b.local(wrapped(b, n, (inner) => b.array(inner, 1)))),
  "structs that double, in a local": kernel(25, (b, n) => b.local(wrapped(b, n, (it) => b.struct({ a: it, b: it })))),
  "structs that double, in a buffer": kernel(2, (b, n) =>
    b.storageBuffer(b.struct({ all: wrapped(b, n, (it) => b.struct({ a: it, b: it })) }), { set: 1, binding: 0 }),
  ),
  buffers: kernel(1000, (b, n) => each(n, (i) => bump(b, buffer(b, i + 1).member("word")))),
  "calls in a chain": {
    n: 1000,
    build(b, n) {
      const last = chain(b, n)[n - 1];
      b.computeKernel("main", [1, 1, 1], () => void b.functionCall(last));
    },
  },
  "entry points along a chain of calls": {
    n: 500,
    build: (b, n) => chain(b, n).forEach((fn, i) => b.computeKernel(`e${i}`, [1, 1, 1], () => void b.functionCall(fn))),
  },
};
