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
