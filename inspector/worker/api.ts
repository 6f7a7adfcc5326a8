import { bindings, blockLayout } from "./bindings.js";
import { graph } from "./graph.js";
import { irListing } from "./ir.js";
import { editor } from "./editor.js";

import { load } from "./load.js";
import { verdict } from "./remember.js";
import { summarize } from "./summary.js";
import type { WgslApi } from "./wgsl.js";
import { transforms } from "./transforms.js";

// Every function that the page can call on its worker. Each takes the words that it works on.
export const api = {
  // summary
  load,
  summarize,
  verdict,
  // editor
  ...editor,
  // graphs
  irListing,
  ...graph,
  bindings,
  blockLayout,
  // transforms
  ...transforms,
};

export type Api = typeof api & WgslApi;
