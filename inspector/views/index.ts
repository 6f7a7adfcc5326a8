import type { View } from "../app.js";
import { compareView } from "./compare.js";
import { optimizeView } from "./optimize.js";
import { bindingsView } from "./bindings.js";
import { graphView } from "./graph.js";
import { irView } from "./ir.js";
import { summary } from "./summary.js";
import { disassembly } from "./disassembly.js";
import { wgslView } from "./wgsl.js";

/** In the order of their tabs. */
export const VIEWS: View[] = [
  // summary
  summary,
  // disassembly
  disassembly,
  // ir
  irView,
  // graph
  graphView,
  // bindings
  bindingsView,
  wgslView,
  // optimize
  optimizeView,
  // compare
  compareView,
];
