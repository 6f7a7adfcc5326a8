export { Dominators, postDominators } from "./dominators.js";
export { findCycle, predecessors, reversePostOrder, stronglyConnected, topologicalOrder, type Graph } from "./graph.js";
export { Loops } from "./loops.js";
