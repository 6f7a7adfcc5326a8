// Answers the page's calls, one at a time.
import { api } from "./api.js";

export interface Request {
  readonly id: number;
  readonly name: keyof typeof api;
  readonly args: unknown[];
}

export interface Reply {
  readonly id: number;
  readonly value?: unknown;
  readonly error?: string;
}

onmessage = ({ data: { id, name, args } }: MessageEvent<Request>) => {
  try {
    postMessage({ id, value: (api[name] as (...args: unknown[]) => unknown)(...args) } satisfies Reply);
  } catch (error) {
    postMessage({ id, error: (error as Error).message } satisfies Reply);
  }
};
