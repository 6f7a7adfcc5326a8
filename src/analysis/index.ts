// What `spirts` exports of the analyses.

export { CallGraph } from "./call-graph.js";
export { Cfg } from "./cfg.js";
export { Dominators, postDominators } from "./dominators.js";
export { cfgToDot } from "./dot.js";
export { callGraphOf, livenessOf } from "./cfg.js";
export { findCycle, predecessors, reversePostOrder, stronglyConnected, topologicalOrder, type Graph } from "./graph.js";
export { Liveness, type BlockScanner, type LivenessInput } from "./liveness.js";
export { Loops } from "./loops.js";
