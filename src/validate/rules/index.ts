import type { Topic } from "../rule.js";
import { preambleRules } from "./preamble.js";
import { limitRules } from "./limits.js";
import { executionModeRules } from "./execution-modes.js";
import { entryModeRules } from "./entry-modes.js";
import { miscRules } from "./misc.js";
import { variableRules } from "./variables.js";
import { memoryRules } from "./memory.js";
import { accessChainRules } from "./access-chains.js";
import { cooperativeMemoryRules } from "./cooperative-memory.js";
import { logicalPointerRules } from "./logical-pointers.js";
import { storageStageRules } from "./storage-stages.js";
import { scalarTypeRules } from "./scalar-types.js";
import { aggregateTypeRules } from "./aggregate-types.js";
import { constantRules } from "./constants.js";
import { narrowTypeRules } from "./narrow-types.js";
import { annotationRules } from "./annotations.js";
import { decorationRules } from "./decorations.js";
import { resourceRules } from "./resources.js";
import { entryVariableRules } from "./entry-variables.js";
import { branchRules } from "./branches.js";
import { flowRules } from "./flow.js";
import { functionRules } from "./functions.js";
import { graphRules } from "./graphs.js";
import { tensorRules } from "./tensors.js";
import { builtInRules } from "./builtins.js";
import { explicitLayoutRules } from "./explicit-layout.js";
import { interfaceRules } from "./interfaces.js";
import { extendedSetRules } from "./extended-sets.js";
import { glslRules } from "./glsl.js";
import { openclRules } from "./opencl.js";
import { debugInfoRules } from "./debug-info.js";
import { graphDebugInfoRules } from "./graph-debug-info.js";
import { clspvRules } from "./clspv.js";
import { rayRules } from "./rays.js";
import { meshRules } from "./mesh.js";
import { sampledImageRules } from "./sampled-images.js";
import { imageQueryRules } from "./image-queries.js";
import { imageAccessRules } from "./image-access.js";
import { imageTypeRules } from "./image-types.js";
import { derivativeRules } from "./derivatives.js";
import { groupRules } from "./groups.js";
import { atomicRules } from "./atomics.js";
import { arithmeticRules } from "./arithmetic.js";
import { compositeRules } from "./composites.js";
import { conversionRules } from "./conversions.js";
import { cooperativeOperationRules } from "./cooperative-operations.js";
import { logicRules } from "./logic.js";
import { streamRules } from "./streams.js";

export const TOPICS: Topic[] = [
  // structure
  preambleRules,
  limitRules,
  executionModeRules,
  entryModeRules,
  miscRules,
  // control flow
  branchRules,
  flowRules,
  functionRules,
  graphRules,
  tensorRules,
  // types
  scalarTypeRules,
  aggregateTypeRules,
  constantRules,
  narrowTypeRules,
  annotationRules,
  decorationRules,
  resourceRules,
  entryVariableRules,
  // memory
  variableRules,
  memoryRules,
  accessChainRules,
  cooperativeMemoryRules,
  logicalPointerRules,
  storageStageRules,
  // interfaces
  builtInRules,
  interfaceRules,
  explicitLayoutRules,
  // extended sets
  extendedSetRules,
  glslRules,
  openclRules,
  debugInfoRules,
  graphDebugInfoRules,
  clspvRules,
  rayRules,
  meshRules,
  // images
  sampledImageRules,
  imageQueryRules,
  imageAccessRules,
  imageTypeRules,
  derivativeRules,
  groupRules,
  atomicRules,
  // operations
  arithmeticRules,
  logicRules,
  conversionRules,
  compositeRules,
  cooperativeOperationRules,
  streamRules,
];
