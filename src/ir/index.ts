export * from "../analysis/index.js";
export {
  Attribute,
  decorate,
  findDecoration,
  literalString,
  NO_MEMBER,
  stringLiterals,
  undecorate,
} from "./attributes.js";
export { Context } from "./context.js";
export {
  bodyOf,
  Construct,
  endsRegion,
  firstJumpArg,
  IrOp,
  isConditionalJump,
  isConstruct,
  isDeclaration,
} from "./nodes.js";
export { isJoin, isJump, Label, Loc, MAX_NESTING, Node, Region, resolve, type NodeDiagnostic } from "./nodes.js";
export { Program, type EntryPoint, type Link, type Mode, type Source } from "./program.js";
export { isDeadRegion, relink } from "./relink.js";
export { verify } from "./verify.js";
export { cloneFunction, cloneNode, cloneRegion, type Copies } from "./clone.js";
export { constant, constantValue, type Scalar } from "./constants.js";
export type { Cursor, Position } from "./cursor.js";
export { addDiagnostic, collectDiagnostics, type FoundDiagnostic } from "./diagnostics.js";
export { addVariable, NodeBuilder } from "./node-builder.js";
export type { Arm, Case, LoopLabels, LoopPart, VariableOptions } from "./node-builder.js";
export { NodeMap } from "./node-map.js";
export { AnalysisCache, PassManager } from "./pass-manager.js";
export type { Pass, PassGroup, PassOptions, PassStatistics, PassStep } from "./pass-manager.js";
export { countUses, findUsers } from "./uses.js";
export { componentOf, locationOf, pointeeOf, typeOf, type SourceLocation } from "./values.js";
export { transform, visit, type Transformer, type Visitor } from "./visit.js";
export { compare, print, snapshot, type CompareOptions, type FormatOptions } from "./print/index.js";
export type { Printable, PrintOptions, Snapshot, SnapshotOptions } from "./print/index.js";
export { programCallGraph } from "./calls.js";
export { lift } from "./lift.js";
export { lower, type LowerOptions } from "./lower.js";
