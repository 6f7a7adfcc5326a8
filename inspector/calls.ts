import type { App } from "./app.js";
import type { Reply, Request } from "./worker/main.js";
import type { WgslApi } from "./worker/wgsl.js";

/** The comment that ends worker/main.ts. The bundle up to there is a whole program. */
const CUT = /\/\*! Only WGSL needs/;
const WGSL_CALLS: Record<keyof WgslApi, true> = { wgsl: true, wgslInstructions: true };

/** Starts a worker from a blob, which a page opened from disk may do too. */
function start(source: string): App["call"] {
  const script = new Blob([`"use strict";(()=>{`, source, "\n})()"], { type: "text/javascript" });
  const worker = new Worker(URL.createObjectURL(script));
  const waiting = new Map<number, (reply: Reply) => void>();
  let nextId = 0;
  worker.onmessage = ({ data }: MessageEvent<Reply>) => {
    waiting.get(data.id)!(data);
    waiting.delete(data.id);
  };
  return (name, ...args) =>
    new Promise((resolve, reject) => {
      const id = nextId++;
      waiting.set(id, ({ value, error }) => (error === undefined ? resolve(value as never) : reject(new Error(error))));
      worker.postMessage({ id, name, args } satisfies Request);
    });
}

/** The translator to WGSL would slow the page's opening, so a second worker compiles it when it is first called. */
export function startWorker(source: string): App["call"] {
  const first = start(source.slice(0, source.search(CUT)));
  let whole: App["call"] | undefined;
  return (name, ...args) => (name in WGSL_CALLS ? (whole ??= start(source)) : first)(name, ...args);
}
