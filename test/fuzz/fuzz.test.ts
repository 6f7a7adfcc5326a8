import assert from "node:assert/strict";
import { expect, test } from "vitest";
import * as build from "../../src/builder/index.js";
import * as main from "../../src/index.js";
import * as ir from "../../src/entries/ir.js";
import * as run from "../../src/run/index.js";
import * as wgsl from "../../src/wgsl/index.js";
import { Fuzzer } from "./fuzzer.js";
import { caseOf, ownSamples } from "./inputs.js";

const samples = ownSamples();
const seeds = (count: number) => Array.from({ length: count }, (_, seed) => caseOf(samples, seed));

test("a slice of the fuzzer finds no fault, and reaches every target", () => {
  const fuzzer = new Fuzzer({ main, ir, build, wgsl, run });
  const faults = seeds(1500).flatMap((found) => fuzzer.run(found).map((fault) => ({ seed: found.seed, ...fault })));
  expect(faults).toEqual([]);
  const states = ["(valid)", "(invalid)", "(unreadable)", "(text, assembled)", "(text, refused)"];
  for (const name of [...fuzzer.names, ...states]) expect(fuzzer.counts[name], name).toBeGreaterThan(30);
});

test("a seed always stands for the same input", () => expect(seeds(50)).toEqual(seeds(50)));

test.each([
  ["another exception", () => (null as never)["words"], /^TypeError/],
  ["a changed input", (words) => ((words[2] ^= 1), words), /changed its input/],
  ["an invalid output", (words) => words.slice(0, 5), /output is invalid/],
  ["a refusal of a valid module", () => main.parse(new Uint8Array(0)), /refused/],
])("the fuzzer notices %s", (_, strip, kind) => {
  const original = samples.find(({ env }) => env === "vulkan1.3");
  assert.ok(original);
  const fuzzer = new Fuzzer({ main: { ...main, strip }, ir, build, wgsl, run }, ["strip"]);
  const faults = fuzzer.run({ seed: 0, input: original.words.slice(), isText: false, original });
  expect(faults.map((it) => it.kind)).toEqual([expect.stringMatching(kind)]);
});
