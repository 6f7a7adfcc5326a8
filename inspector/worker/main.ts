// Answers the page's calls, one at a time.
import { api, type Api } from "./api.js";

export interface Request {
  readonly id: number;
  readonly name: keyof Api;
  readonly args: unknown[];
}

export interface Reply {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}

onmessage = ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    postMessage({ id, value: ((api as Api)[name] as (...args: unknown[]) => unknown)(...args) } satisfies Reply);
  } catch (error) {
    postMessage({ id, error: (error as Error).message } satisfies Reply);
  }
};

/*! Only WGSL needs what follows in the bundle, and calls.ts cuts it here. */
