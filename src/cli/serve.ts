// Serves one page to this machine alone, and the file that the page follows.
import { spawn } from "node:child_process";
import { statSync } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { describe } from "./failure.js";

/** The page asks here, followed by the revision that it has. */
export const FILE_PATH = "/file/";

/** A file that was written this recently may still be growing. */
const SETTLE_MS = 100;

export interface Server {
  readonly address: string;
  stop(): void;
}

export interface Followed {
  readonly path: string;
  /** It may throw a `FileError`. */
  read(): Uint8Array;
}

const head = (response: ServerResponse, status: number, type = "text/plain; charset=utf-8"): ServerResponse =>
  response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-store" });

/** Going by the name also follows a file that is deleted and written anew, as compilers and editors do. */
function sendFile(response: ServerResponse, file: Followed, known: string): void {
  try {
    const stats = statSync(file.path, { throwIfNoEntry: false });
    const revision = stats && `${stats.ino}-${stats.size}-${stats.mtimeMs}-${stats.ctimeMs}`;
    const isSettling = stats && known && Math.abs(Date.now() - stats.mtimeMs) < SETTLE_MS;
    if (revision === known || isSettling) return void head(response, 204).end();
    const bytes = file.read();
    head(response.setHeader("Revision", revision ?? ""), 200, "application/octet-stream").end(bytes);
  } catch (error) {
    head(response, 503).end(describe(error, file.path));
  }
}

export function serve(page: string, file?: Followed): Promise<Server> {
  const server = createServer(({ headers, url }, response) => {
    // A web site can point a name of its own at this address, but cannot choose the Host header.
    if (headers.host !== `127.0.0.1:${port()}` && headers.host !== `localhost:${port()}`)
      head(response, 403).end("This page is served to 127.0.0.1 only.\n");
    else if (url === "/") head(response, 200, "text/html; charset=utf-8").end(page);
    else if (file && url?.startsWith(FILE_PATH)) sendFile(response, file, url.slice(FILE_PATH.length));
    else head(response, 404).end("There is no such page.\n");
  });
  const port = (): number => (server.address() as AddressInfo).port;
  return new Promise((resolve) =>
    server.listen(0, "127.0.0.1", () =>
      resolve({ address: `http://127.0.0.1:${port()}/`, stop: () => server.close() }),
    ),
  );
}

export function openBrowser(address: string, onFailure: () => void): void {
  const openers: Partial<Record<NodeJS.Platform, string>> = { darwin: "open", win32: "explorer" };
  spawn(openers[process.platform] ?? "xdg-open", [address], { stdio: "ignore", detached: true })
    .on("error", onFailure)
    .unref();
}
