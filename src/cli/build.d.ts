/** Filled in by scripts/build.js. */
declare const BUILD: { readonly version: string; readonly commands: readonly string[] };
