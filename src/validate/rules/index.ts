import type { Topic } from "../rule.js";
import { arithmeticRules } from "./arithmetic.js";
import { compositeRules } from "./composites.js";
import { conversionRules } from "./conversions.js";
import { cooperativeOperationRules } from "./cooperative-operations.js";
import { logicRules } from "./logic.js";
import { streamRules } from "./streams.js";

export const TOPICS: Topic[] = [
  // structure
  // control flow
  // types
  // memory
  // interfaces
  // extended sets
  // images
  // operations
  arithmeticRules,
  logicRules,
  conversionRules,
  compositeRules,
  cooperativeOperationRules,
  streamRules,
];
