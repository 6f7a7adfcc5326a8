import { readFileSync } from "node:fs";

export const manifest = JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8"));

/** The library's entry points. The `exports` map is their only list: dist/types/X.d.ts comes from src/X.ts. */
export const entries = Object.entries(manifest.exports)
  .filter(([, target]) => target.types)
  .map(([subpath, target]) => ({
    specifier: manifest.name + subpath.slice(1),
    source: target.types.require.replace(/^\.\/dist\/types\/(.*)\.d\.ts$/, "src/$1.ts"),
    bundle: target.default.replace(/^\.\/dist\/(.*)\.js$/, "$1"),
  }));
