// OpenCL.DebugInfo.100 and NonSemantic.Shader.DebugInfo. They number their instructions alike, but where the first has a
// literal the second has the id of a constant.
import { getOrInsert } from "../../../binary/get-or-insert.js";
import { stringBytes } from "../../../binary/strings.js";
import { isSpecConstant } from "../../../spec/classes.js";
import { Op, OpenCLDebugBaseTypeAttributeEncoding as Encoding } from "../../../spec/generated/enums.js";
import { OpenCLDebugCompositeType as Tag, ShaderDebugInfo as Debug } from "../../../spec/generated/enums.js";
import type { Context } from "../../model/context.js";
import type { Inst } from "../../model/instructions.js";
import { checkRole, commonRoles, either, opRole, role, roleRule } from "../../notation/operand-definitions.js";
import type { Role } from "../../notation/operand-definitions.js";
import { extOps, FIRST_ARG, versionText, type Check, type Rule, type Topic } from "../../notation/rule.js";
import { fail, instructionName, operandName } from "../../reporting/messages.js";

/** The newest version of the shader set that is known here, and the one that added two types. */
const KNOWN_VERSION = 101;
const COOPERATIVE_VERSION = 101;

const isShaderSet = (inst: Inst): boolean => inst.cx.setOf(inst)?.alias === "ShaderDebugInfo";

const versionOf = (inst: Inst): number => (isShaderSet(inst) ? parseInt(versionText(inst), 10) || 0 : 0);

/** Which instruction of either set it is, or -1. */
function kindOf(def: Inst): Debug {
  const alias = def.cx.setOf(def)?.alias;
  return alias === "ShaderDebugInfo" || alias === "OpenCLDebugInfo" ? def.word(1) : (-1 as number);
}

/** Argument `i` as a number: a literal in the OpenCL set, and a constant's value in the shader set. */
const numberAt = (inst: Inst, i: number): number =>
  isShaderSet(inst) ? inst.def(FIRST_ARG + i).word(0) : inst.word(FIRST_ARG + i);

const kindRole = (what: string, ...kinds: Debug[]): Role => role(what, (def) => kinds.includes(kindOf(def)));

const isInt = (def: Inst): boolean => def.type.op === Op.TypeInt;

/** The `DebugTypeBasic` of a debug variable, or the null object. */
function basicTypeOf(variable: Inst): Inst {
  const kind = kindOf(variable);
  const isVariable = kind === Debug.DebugLocalVariable || kind === Debug.DebugGlobalVariable;
  return isVariable && kindOf(variable.def(FIRST_ARG + 1)) === Debug.DebugTypeBasic
    ? variable.def(FIRST_ARG + 1)
    : variable.cx.noInst;
}

const encodingOf = (basic: Inst): Encoding => numberAt(basic, 2);

function isDebugType(def: Inst, user: Inst): boolean {
  const kind = kindOf(def);
  if (kind === Debug.DebugInfoNone || (kind >= Debug.DebugTypeBasic && kind <= Debug.DebugTypeTemplate)) return true;
  if (kind === Debug.DebugTypeMatrix) return isShaderSet(user);
  const isCooperative = kind === Debug.DebugTypeVectorIdEXT || kind === Debug.DebugTypeCooperativeMatrixKHR;
  return isCooperative && versionOf(user) >= COOPERATIVE_VERSION;
}

function isArrayLength(def: Inst, user: Inst): boolean {
  const isWide = (bits: number): boolean => bits === 32 || bits === 64;
  if (isInt(def) && isWide(def.type.width))
    return isShaderSet(user)
      ? def.op === Op.Constant || isSpecConstant(def.op)
      : def.op === Op.Constant && def.word(0) !== 0;
  const basic = basicTypeOf(def);
  return (
    encodingOf(basic) === Encoding.Unsigned &&
    isInt(basic.def(FIRST_ARG + 1)) &&
    isWide(basic.def(FIRST_ARG + 1).word(0))
  );
}

function isIndex(def: Inst): boolean {
  if (def.op === Op.Constant) return isInt(def);
  const encoding = encodingOf(basicTypeOf(def));
  return encoding === Encoding.Signed || encoding === Encoding.Unsigned;
}

function debugRoles(): Record<string, Role> {
  const { string, uint } = commonRoles();
  const none = kindRole("DebugInfoNone", Debug.DebugInfoNone);
  const constant = opRole("an OpConstant", Op.Constant);
  const code = opRole("an OpFunction", Op.Function);
  const type = role("a debug type", isDebugType);
  const parameter = kindRole(
    "a template parameter",
    Debug.DebugTypeTemplateParameter,
    Debug.DebugTypeTemplateTemplateParameter,
  );
  const composite = kindRole("a DebugTypeComposite", Debug.DebugTypeComposite);
  const fn = kindRole("a DebugFunction", Debug.DebugFunction);
  const unit = kindRole("a DebugCompilationUnit", Debug.DebugCompilationUnit);
  const isGlobal = ({ op }: Inst): boolean => op === Op.Variable || (op >= Op.ConstantTrue && op <= Op.SpecConstantOp);
  return {
    string,
    uint,
    constant,
    code,
    type,
    parameter,
    composite,
    function: fn,
    unit,
    specUint: role(
      "a 32-bit unsigned integer constant",
      (def) => (def.op === Op.Constant || isSpecConstant(def.op)) && def.type.isUint32,
    ),
    size: role("a nonzero integer OpConstant", (def) => def.op === Op.Constant && isInt(def) && def.word(0) !== 0),
    int: role("an integer", isInt),
    index: role("an integer OpConstant, or a debug variable of an integer type", isIndex),
    length: role("a 32- or 64-bit constant length, or a debug variable of such an unsigned type", isArrayLength),
    constantOrNone: either(constant, none),
    codeOrNone: either(code, none),
    global: either(role("an OpVariable, a constant", isGlobal), none),
    storage: opRole("an OpVariable or an OpFunctionParameter", Op.Variable, Op.FunctionParameter),
    anyType: either(type, parameter),
    returned: either(opRole("OpTypeVoid", Op.TypeVoid), either(type, parameter)),
    basic: kindRole("a DebugTypeBasic", Debug.DebugTypeBasic),
    vector: kindRole("a DebugTypeVector", Debug.DebugTypeVector),
    signature: kindRole("a DebugTypeFunction", Debug.DebugTypeFunction),
    class: role("the DebugTypeComposite of a class or a structure", (def) => {
      const tag: Tag = numberAt(def, 1);
      return kindOf(def) === Debug.DebugTypeComposite && (tag === Tag.Class || tag === Tag.Structure);
    }),
    member: kindRole("a DebugTypeMember", Debug.DebugTypeMember),
    part: kindRole(
      "a DebugTypeMember, DebugFunction or DebugTypeInheritance",
      Debug.DebugTypeMember,
      Debug.DebugFunction,
      Debug.DebugTypeInheritance,
    ),
    template: either(composite, fn),
    source: kindRole("a DebugSource", Debug.DebugSource),
    scope: kindRole(
      "a lexical scope",
      Debug.DebugLexicalBlock,
      Debug.DebugFunction,
      Debug.DebugCompilationUnit,
      Debug.DebugTypeComposite,
    ),
    declaration: kindRole("a DebugFunctionDeclaration", Debug.DebugFunctionDeclaration),
    inlinedAt: kindRole("a DebugInlinedAt", Debug.DebugInlinedAt),
    local: kindRole("a DebugLocalVariable", Debug.DebugLocalVariable),
    expression: kindRole("a DebugExpression", Debug.DebugExpression),
    operation: kindRole("a DebugOperation", Debug.DebugOperation),
  };
}

/** The text of each `DebugSource` so far. */
class Sources {
  readonly lines = new Map<number, SourceLines>();
  /** The latest source, and the offset at which a `DebugSourceContinued` would continue it. */
  last: SourceLines | undefined = undefined;
  end = 0;
}

const sourcesOf = (): Sources => new Sources();

const recordText: Check = (inst, cx) => {
  const sources = cx.memo(sourcesOf);
  const isFirst = kindOf(inst) === Debug.DebugSource;
  if (isFirst) sources.lines.set(inst.id, (sources.last = new SourceLines()));
  else if (inst.at !== sources.end) return;
  const text = inst.def(isFirst ? FIRST_ARG + 1 : FIRST_ARG);
  if (text.op === Op.String) sources.last?.append(text);
  sources.end = inst.first + inst.count;
};

/** Checks that a place is in the text of its source, if that has any. A column may be just past the end of its line. */
function checkPlace(inst: Inst, cx: Context, source: number, line: number, column: number): boolean {
  const lines = cx.memo(sourcesOf).lines.get(source);
  if (lines === undefined || lines.count === 0 || line === 0) return true;
  if (line > lines.count)
    return fail(inst, `${instructionName(inst)} is at line ${line}, but its source has ${lines.count}`);
  const length = lines.lengthOf(line);
  return (
    column <= length + 1 ||
    fail(inst, `${instructionName(inst)} is at column ${column} of line ${line}, whose length is ${length}`)
  );
}

const checkLine: Check = (inst, cx) => {
  const from = inst.def(FIRST_ARG + 1).word(0);
  const to = inst.def(FIRST_ARG + 2).word(0);
  const fromColumn = inst.def(FIRST_ARG + 3).word(0);
  const toColumn = inst.def(FIRST_ARG + 4).word(0);
  if (from === 0) cx.report(inst, "DebugLine starts at line 0, but lines count from 1");
  else if (to < from || (to === from && toColumn < fromColumn))
    cx.report(inst, `DebugLine ends at ${to}:${toColumn}, before it starts at ${from}:${fromColumn}`);
  else if (checkPlace(inst, cx, inst.word(FIRST_ARG), to, toColumn) && to !== from)
    checkPlace(inst, cx, inst.word(FIRST_ARG), from, fromColumn);
};

const checkComponents: Check = (inst, cx) => {
  const count = numberAt(inst, 1);
  if (count < 1 || count > 4)
    cx.report(inst, `${operandName(inst, FIRST_ARG + 1)} must be from 1 to 4, but it is ${count}`);
};

const checkVersion: Check = (inst, cx) => {
  const version = versionOf(inst);
  if (version < COOPERATIVE_VERSION)
    cx.report(
      inst,
      `${instructionName(inst)} needs version ${COOPERATIVE_VERSION} of its set, but ${version} is imported`,
    );
};

const checkDefinition: Check = (inst, cx) => {
  const { fn, block } = inst;
  if (fn?.firstBlock !== block || fn.def.row !== inst.rowOf(FIRST_ARG + 1))
    cx.report(inst, `DebugFunctionDefinition must be in the first block of ${inst.def(FIRST_ARG + 1)}, which it names`);
};

/** The roles of the operands of each instruction. `@` stands for a source, a line and a column. */
type Table = Record<string, string | [string, Check]>;

function rulesOf(set: string, roles: Record<string, Role | undefined>, table: Table): Rule[] {
  const isNewer = (inst: Inst): boolean => versionOf(inst) > KNOWN_VERSION;
  return Object.entries(table).map(([name, row]) => {
    const [text, then] = typeof row === "string" ? [row] : row;
    const at = text.split(" ").indexOf("@");
    const placed: Check = (inst, cx) => {
      checkPlace(inst, cx, inst.word(FIRST_ARG + at), numberAt(inst, at + 1), numberAt(inst, at + 2));
      then?.(inst, cx);
    };
    const on = extOps(set, `Debug${name}`);
    return roleRule(
      "debug-info/operand",
      on,
      roles,
      text.replace("@", "source uint uint"),
      at < 0 ? then : placed,
      isNewer,
    );
  });
}

export const debugInfoRules: Topic = () => {
  const roles = debugRoles();
  const checkEnumerators: Check = (inst) => {
    for (let i = FIRST_ARG + 8; i + 1 < inst.count; i += 2)
      if (!checkRole(inst, i, roles.constant) || !checkRole(inst, i + 1, roles.string)) return;
  };
  const shared: Table = {
    CompilationUnit: "uint uint source uint",
    Source: ["string string?", recordText],
    TypeBasic: "string constant uint uint uint?",
    TypePointer: "type uint uint",
    TypeQualifier: "type uint",
    TypeVector: ["basic uint", checkComponents],
    TypeArray: "type length*",
    Typedef: "string basic @ scope",
    TypeFunction: "uint returned anyType*",
    TypeEnum: ["string type @ scope size uint", checkEnumerators],
    TypeComposite: "string _ @ scope string constantOrNone uint part*",
    TypeTemplate: "template parameter*",
    TypeTemplateParameter: "string type constantOrNone @",
    FunctionDeclaration: "string signature @ scope string uint",
    LexicalBlock: "@ scope string?",
    Scope: "scope inlinedAt?",
    InlinedAt: "uint scope inlinedAt?",
    GlobalVariable: "string type @ scope string global _ member?",
    LocalVariable: "string anyType @ scope uint uint?",
    Declare: "local storage expression int*",
    Value: "local _ expression index*",
    Operation: "uint*",
    Expression: "operation*",
  };
  return [
    ...rulesOf(
      "OpenCL.DebugInfo.100",
      { ...roles, uint: undefined },
      {
        ...shared,
        TypeMember: "string anyType @ composite constant constant uint constant?",
        TypeInheritance: "class class constant constant",
        Function: "string signature @ scope string uint uint codeOrNone declaration?",
      },
    ),
    ...rulesOf("NonSemantic.Shader.DebugInfo.", roles, {
      ...shared,
      TypeMember: "string anyType @ constant constant uint constant?",
      TypeInheritance: "class constant constant uint",
      Function: "string signature @ scope string uint uint declaration?",
      TypeMatrix: ["vector uint", checkComponents],
      TypeVectorIdEXT: ["basic specUint", checkVersion],
      TypeCooperativeMatrixKHR: ["basic specUint specUint specUint specUint", checkVersion],
      FunctionDefinition: ["function code", checkDefinition],
      Line: ["source uint uint uint uint", checkLine],
      SourceContinued: ["string", recordText],
      BuildIdentifier: "string uint",
      StoragePath: "string",
      EntryPoint: "function unit string string",
    }),
  ];
};

// The lines of a source file that debug instructions embed, in one string or in several.

const LF = 10;
const CR = 13;

interface Text {
  /** The bytes in each line, without its ending. */
  readonly lengths: readonly number[];
  /** Whether the next string goes on with its last line. */
  readonly isOpen: boolean;
}

interface Piece {
  readonly text: Text;
  /** The line where it starts, from 0, and how much of that line came before it. */
  readonly line: number;
  readonly carried: number;
}

function measure(string: Inst): Text {
  const bytes = stringBytes(string.cx.words, string.first);
  const lengths: number[] = [];
  let start = 0;
  for (let i = 0; i < bytes.length; i++) {
    const byte = bytes[i];
    if (byte !== LF && byte !== CR) continue;
    lengths.push(i - start);
    if (byte === CR && i + 1 < bytes.length && bytes[i + 1] === LF) i++;
    start = i + 1;
  }
  if (start < bytes.length) lengths.push(bytes.length - start);
  return { lengths, isOpen: bytes.length > 0 && bytes[bytes.length - 1] !== LF };
}

const measured = (): Map<Inst, Text> => new Map();

/** Each string is measured once and never copied, however often a module repeats it. */
class SourceLines {
  count = 0;
  private readonly pieces: Piece[] = [];

  append(string: Inst): void {
    const text = getOrInsert(string.cx.memo(measured), string.cx.keep(string.row), measure);
    if (text.lengths.length === 0) return;
    const isOpen = this.pieces.at(-1)?.text.isOpen ?? false;
    const line = isOpen ? this.count - 1 : this.count;
    this.pieces.push({ text, line, carried: isOpen ? this.lengthOf(this.count) : 0 });
    this.count = line + text.lengths.length;
  }

  /** The length of a line from 1 to `count`. */
  lengthOf(line: number): number {
    const { pieces } = this;
    let low = 0;
    for (let high = pieces.length - 1; low < high;) {
      const middle = (low + high + 1) >>> 1;
      if (pieces[middle].line < line) low = middle;
      else high = middle - 1;
    }
    const index = line - 1 - pieces[low].line;
    return pieces[low].text.lengths[index] + (index === 0 ? pieces[low].carried : 0);
  }
}
