// Builds the inspector as one page that needs no other file.
import { build } from "esbuild";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

export const licenceOf = (name) => readFileSync(`node_modules/${name}/LICENSE`, "utf8");

// esbuild escapes "</script", but "<!--" also changes how HTML reads a script.
const inline = ({ text }) => text.replaceAll("<!--", "\\x3C!--");

/** package.json says that no file has side effects, but this one is imported for nothing else. */
const keepsWorkerMain = {
  name: "keeps-worker-main",
  setup: (it) =>
    it.onResolve({ filter: /^\.\/main\.js$/ }, ({ resolveDir }) => ({
      path: join(resolveDir, "main.ts"),
      sideEffects: true,
    })),
};

export async function buildInspector(common, outdir) {
  const { outputFiles, metafile } = await build({
    ...common,
    entryPoints: { page: "inspector/main.ts", worker: "inspector/worker/with-wgsl.ts" },
    // With no function around it, and with its marking comment, the worker's bundle can be cut: see inspector/calls.ts.
    format: "esm",
    legalComments: "inline",
    plugins: [keepsWorkerMain],
    outdir,
    loader: { ".spvasm": "text" },
    minify: true,
    metafile: true,
    write: false,
  });
  const [page, style, worker] = ["page.js", "page.css", "worker.js"].map((name) =>
    inline(outputFiles.find(({ path }) => path.endsWith(name))),
  );
  if (!worker.includes("/*! Only WGSL needs")) throw new Error("the worker's bundle has lost its marking comment");
  const script = `"use strict";(()=>{${page}})()`;
  const packages = Object.keys(metafile.inputs).flatMap(
    (path) => /node_modules\/((@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? [],
  );
  const notices = [
    `spirts\n\n${readFileSync("LICENSE", "utf8")}\n${readFileSync("NOTICE", "utf8")}`,
    ...[...new Set(packages)].sort().map((name) => `${name}\n\n${licenceOf(name)}`),
  ];
  const policy = [
    "default-src 'none'",
    "connect-src 'none'",
    `script-src 'sha256-${createHash("sha256").update(script).digest("base64")}'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'",
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ];
  mkdirSync(outdir, { recursive: true });
  writeFileSync(
    `${outdir}/inspector.html`,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join("; ")}">
<meta name="viewport" content="width=device-width">
<title>spirts inspector</title>
<link rel="icon" href="data:,">
<style>${style}</style>
<body>
<script id="module" type="application/json">{}</script>
<script id="worker" type="text/plain">${worker}</script>
<script>${script}</script>
<!--
${notices.join("\n\n").replaceAll("-->", "- ->")}
-->
</html>
`,
  );
}
