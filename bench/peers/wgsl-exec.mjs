#!/usr/bin/env node
// Runs WGSL over buffers of floats with WgslExec, and prints its fastest time in seconds and the last buffer.
import console from "node:console";
import { readFileSync } from "node:fs";
import { performance } from "node:perf_hooks";
import { WgslExec, WgslParser } from "wgsl_reflect/wgsl_reflect.module.js";

const { code, workgroups, inputs } = JSON.parse(readFileSync(0, "utf8"));
const buffers = inputs.map((it) => Float32Array.from(it));
const shader = new WgslExec(WgslParser.Parse(code));
let time = Infinity;
for (let pass = 0; pass < 2; pass++) {
  const start = performance.now();
  shader.dispatchWorkgroups("main", workgroups, { 0: { ...buffers } });
  time = Math.min(time, (performance.now() - start) / 1000);
}
console.log(JSON.stringify({ time, result: [...buffers.at(-1)] }));
