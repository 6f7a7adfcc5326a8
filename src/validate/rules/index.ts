import type { Topic } from "../rule.js";

export const TOPICS: Topic[] = [
  // structure
  // control flow
  // types
  // memory
  // interfaces
  // extended sets
  // images
  // operations
];
