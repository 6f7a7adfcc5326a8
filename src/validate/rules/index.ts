// Every topic of rules. Those on the same instruction run in this order.
import type { Topic } from "../notation/rule.js";
import { annotationRules } from "./decorations/annotations.js";
import { decorationRules } from "./decorations/decorations.js";
import { resourceRules } from "./decorations/resources.js";
import { clspvRules } from "./extended-sets/clspv.js";
import { extendedSetRules } from "./extended-sets/common.js";
import { debugInfoRules } from "./extended-sets/debug-info.js";
import { glslRules } from "./extended-sets/glsl.js";
import { graphDebugInfoRules } from "./extended-sets/graph-debug-info.js";
import { openclRules } from "./extended-sets/opencl.js";
import { branchRules } from "./flow/flow-graph.js";
import { flowRules } from "./flow/function-bodies.js";
import { functionRules } from "./flow/functions.js";
import { imageAccessRules } from "./images/image-access.js";
import { imageQueryRules, imageTypeRules } from "./images/image-types.js";
import { derivativeRules, sampledImageRules } from "./images/sampled-images.js";
import { builtInRules } from "./interfaces/builtins.js";
import { entryVariableRules } from "./interfaces/entry-variables.js";
import { interfaceRules } from "./interfaces/interfaces.js";
import { accessChainRules } from "./memory/access-chains.js";
import { cooperativeMemoryRules } from "./memory/cooperative-memory.js";
import { explicitLayoutRules } from "./memory/explicit-layout.js";
import { memoryRules } from "./memory/loads-and-stores.js";
import { logicalPointerRules } from "./memory/logical-pointers.js";
import { storageStageRules, variableRules } from "./memory/variables.js";
import { entryModeRules } from "./module/entry-modes.js";
import { executionModeRules } from "./module/execution-modes.js";
import { limitRules, miscRules } from "./module/misc.js";
import { preambleRules } from "./module/preamble.js";
import { arithmeticRules, logicRules } from "./operations/arithmetic.js";
import { atomicRules } from "./operations/atomics.js";
import { compositeRules } from "./operations/composites.js";
import { conversionRules } from "./operations/conversions.js";
import { cooperativeOperationRules } from "./operations/cooperative-operations.js";
import { graphRules, tensorRules } from "./operations/graphs.js";
import { groupRules } from "./operations/groups.js";
import { meshRules } from "./operations/mesh.js";
import { rayRules } from "./operations/rays.js";
import { streamRules } from "./operations/streams.js";
import { aggregateTypeRules } from "./types/aggregate-types.js";
import { constantRules } from "./types/constants.js";
import { narrowTypeRules, scalarTypeRules } from "./types/scalar-types.js";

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
