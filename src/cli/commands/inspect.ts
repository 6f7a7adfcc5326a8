// `spirts inspect` opens a module in the inspector.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import type { EnvName } from "../../spec/env.js";
import { command } from "../command.js";
import { converter, onlyInput } from "../convert.js";
import { envFlag } from "../env-flag.js";
import { Exit, print, tell, UsageError } from "../failure.js";
import { BINARY, load, type InputFormat } from "../input.js";
import { Isolated, LEAN_HEAP_PER_BYTE } from "../isolated.js";
import { FILE_PATH, openBrowser, serve, type Server } from "../serve.js";

const flags = {
  ...envFlag("Start with this environment. Default: spv1.6."),
  "no-open": { help: "Print the page's address without opening a browser." },
} as const;

/** The page says what is wrong with a file, so it gets the bytes as they are. */
const ANY: InputFormat = { ...BINARY, decode: undefined };

/** What the page starts with. */
interface Embedded {
  readonly name?: string;
  readonly base64?: string;
  readonly env?: EnvName;
  readonly served?: string;
}

function page(embedded: Embedded): string {
  const slot = '<script id="module" type="application/json">';
  const json = JSON.stringify(embedded).replaceAll("<", "\\u003c");
  const html = readFileSync(`${__dirname}/../../inspector.html`, "utf8").replace(`${slot}{}`, () => slot + json);
  return embedded.served ? html.replace("connect-src 'none'", "connect-src 'self'") : html;
}

const pageWith =
  (settings: Embedded) =>
  (bytes: Uint8Array, path: string): string => {
    const name = path === "-" ? "stdin" : basename(path);
    return page({ ...settings, name, base64: Buffer.from(bytes).toString("base64") });
  };

async function startServer(inputs: string[], argv: string[], env: EnvName | undefined): Promise<Server> {
  const embedder = new Isolated("embed", argv, pageWith({ env }), LEAN_HEAP_PER_BYTE);
  if (inputs.length === 0) return serve(page({ env }));
  if (inputs.length > 1) throw new UsageError("name one file; the page can open another to compare it with");
  const { path, stats } = await onlyInput(inputs);
  // A pipe can be read only once.
  if (path === "-" || !stats.isFile()) return serve(load(path, ANY, (bytes) => embedder.run(bytes, path)));
  const read = (): Uint8Array => load(path, ANY, (bytes) => bytes);
  // A file that cannot be read at the start is the command's failure, not the page's.
  read();
  return serve(page({ env, name: basename(path), served: FILE_PATH }), { path, read });
}

const files = converter({ reads: ANY, writes: ".html", bytesPerThread: Infinity, defaultOutput: "none" }, flags);

export default command({
  summary: "Explore a SPIR-V binary or assembly text in the browser.",
  ...files,
  notes: `With -o or --out-dir, writes self-contained pages. A folder stands for every .spv file under it.
Otherwise serves the page on 127.0.0.1, and updates it when FILE changes.
With no FILE, the page is empty. With -, reads standard input.`,
  async run(call) {
    const { values, inputs } = call;
    const env = values["target-env"];
    if (values.output ?? values["out-dir"]) {
      if (inputs.length === 0) throw new UsageError("name a file, or - for standard input");
      return files.convert(call, { transform: () => pageWith({ env }), isLean: true });
    }
    if (values.watch)
      throw new UsageError("--watch needs -o or --out-dir; a page that is served follows its file without it");
    const server = await startServer(inputs, call.argv, env);
    try {
      print(`Serving at ${server.address} until you press Ctrl+C.\n`);
    } catch (error) {
      server.stop();
      throw error;
    }
    if (!values["no-open"]) openBrowser(server.address, () => tell("No browser started. Open the address yourself.\n"));
    return Exit.Done;
  },
});
