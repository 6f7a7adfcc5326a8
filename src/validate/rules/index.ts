import type { Topic } from "../rule.js";
import { accessChainRules } from "./access-chains.js";
import { aggregateTypeRules } from "./aggregate-types.js";
import { annotationRules } from "./annotations.js";
import { arithmeticRules } from "./arithmetic.js";
import { atomicRules } from "./atomics.js";
import { branchRules } from "./branches.js";
import { builtInRules } from "./builtins.js";
import { clspvRules } from "./clspv.js";
import { compositeRules } from "./composites.js";
import { constantRules } from "./constants.js";
import { conversionRules } from "./conversions.js";
import { cooperativeMemoryRules } from "./cooperative-memory.js";
import { cooperativeOperationRules } from "./cooperative-operations.js";
import { debugInfoRules } from "./debug-info.js";
import { decorationRules } from "./decorations.js";
import { derivativeRules } from "./derivatives.js";
import { entryModeRules } from "./entry-modes.js";
import { entryVariableRules } from "./entry-variables.js";
import { executionModeRules } from "./execution-modes.js";
import { explicitLayoutRules } from "./explicit-layout.js";
import { extendedSetRules } from "./extended-sets.js";
import { flowRules } from "./flow.js";
import { functionRules } from "./functions.js";
import { glslRules } from "./glsl.js";
import { graphDebugInfoRules } from "./graph-debug-info.js";
import { graphRules } from "./graphs.js";
import { groupRules } from "./groups.js";
import { imageAccessRules } from "./image-access.js";
import { imageQueryRules } from "./image-queries.js";
import { imageTypeRules } from "./image-types.js";
import { interfaceRules } from "./interfaces.js";
import { limitRules } from "./limits.js";
import { logicRules } from "./logic.js";
import { logicalPointerRules } from "./logical-pointers.js";
import { memoryRules } from "./memory.js";
import { meshRules } from "./mesh.js";
import { miscRules } from "./misc.js";
import { narrowTypeRules } from "./narrow-types.js";
import { openclRules } from "./opencl.js";
import { preambleRules } from "./preamble.js";
import { rayRules } from "./rays.js";
import { resourceRules } from "./resources.js";
import { sampledImageRules } from "./sampled-images.js";
import { scalarTypeRules } from "./scalar-types.js";
import { storageStageRules } from "./storage-stages.js";
import { streamRules } from "./streams.js";
import { tensorRules } from "./tensors.js";
import { variableRules } from "./variables.js";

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
  // stages
  rayRules,
  meshRules,
  // images
  sampledImageRules,
  imageQueryRules,
  imageAccessRules,
  imageTypeRules,
  derivativeRules,
  // synchronization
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
