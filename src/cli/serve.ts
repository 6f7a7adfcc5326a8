// Serves one page to this machine alone, and tells it when its file changes.
import { spawn } from "node:child_process";
import { watchFile } from "node:fs";
import { createServer, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { describe } from "./failure.js";

const CHANGES = "/changes/";
const CHANGED = "data: changed\n\n";

export interface Server {
  readonly address: string;
  stop(): void;
}

/** `page` is called for each visit, with the path to listen on, and may throw a `FileError`. */
export function serve(file: string | undefined, page: (changes: string) => string): Promise<Server> {
  const listeners = new Set<ServerResponse>();
  let revision = 0;
  const server = createServer(({ headers, url }, response) => {
    const head = (status: number, type: string): ServerResponse =>
      response.writeHead(status, { "Content-Type": `text/${type}; charset=utf-8`, "Cache-Control": "no-store" });
    // A web site can point a name of its own at this address, but cannot choose the Host header.
    if (headers.host !== `127.0.0.1:${port()}` && headers.host !== `localhost:${port()}`) {
      head(403, "plain").end("This page is served to 127.0.0.1 only.\n");
    } else if (url?.startsWith(CHANGES)) {
      head(200, "event-stream").flushHeaders();
      // The file may have changed while the page was loading.
      if (url !== CHANGES + revision) response.write(CHANGED);
      listeners.add(response.on("close", () => listeners.delete(response)));
    } else if (url === "/") {
      try {
        const html = page(CHANGES + revision);
        head(200, "html").end(html);
      } catch (error) {
        // The file may be in the middle of a rebuild, so the browser asks again.
        response.setHeader("Refresh", "1");
        head(503, "plain").end(describe(error, file ?? "spirts"));
      }
    } else head(404, "plain").end("There is no such page.\n");
  });
  const port = (): number => (server.address() as AddressInfo).port;

  // Polling by name also follows a file that is deleted and written anew, as compilers and editors do.
  if (file !== undefined) {
    watchFile(file, { interval: 150, persistent: false }, ({ size }) => {
      if (size === 0) return;
      revision++;
      for (const listener of listeners) listener.write(CHANGED);
    });
  }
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
