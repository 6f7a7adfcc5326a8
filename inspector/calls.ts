import type { App } from "./app.js";
import type { Reply, Request } from "./worker/main.js";

/** Starts the worker from a blob, which a page opened from disk may do too. */
export function startWorker(source: string): App["call"] {
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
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
