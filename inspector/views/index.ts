import type { View } from "../app.js";

/** In the order of their tabs. */
export const VIEWS: View[] = [
  // summary
  // disassembly
  // ir
  // graph
  // bindings
  // optimize
  // compare
];
