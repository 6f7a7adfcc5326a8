// Definitions, constructs and jumps, as lines. The walk is its own, with no recursion: a broken program may nest without end.
import { getOrInsert } from "../../binary/get-or-insert.js";
import { isConstant, isType } from "../../spec/classes.js";
import { Op } from "../../spec/generated/enums.js";
import { OperandKind } from "../../spec/generated/kinds.js";
import { literalKind, wordsPerLiteral } from "../constants.js";
import { firstJumpArg, IrOp, isConditionalJump, isJump, type Construct, type Label, type Loc } from "../nodes.js";
import type { Node, Region } from "../nodes.js";
import { clipped, commas, keyword, list, literal, note, parens, styled, textLines, visible, type Doc } from "./doc.js";
import type { Line } from "./doc.js";
import { attributeList, attributes, call, controls, expression, members, prefixed, shortValue } from "./expressions.js";
import { use, uses } from "./expressions.js";
import { numberText } from "./numbers.js";
import { stringOf, type Operand } from "./operands.js";
import type { Scene } from "./scene.js";

/** What a jump to this label does, and the label that it is known by: a loop's labels all go by the loop's. */
function roleOf(label: Label): [word: string, knownBy: Label] {
  const { node, merge, regions } = label.owner;
  if (label === merge) return [node.op === IrOp.Loop || node.op === IrOp.Switch ? "break" : "exit", merge];
  if (node.op === IrOp.Loop) return [label === regions[0]?.entry ? "repeat" : "continue", merge];
  return [node.op === IrOp.Switch ? "fallthrough" : "goto", label];
}

/** The nodes of a region, without a last jump that says no more than the closing brace does. */
function shownNodes({ nodes }: Region, { node, merge }: Construct): Node[] {
  const last = nodes.at(-1);
  const isSilent = last?.op === IrOp.Jump && last.target === merge && last.args.length + last.diagnostics.length === 0;
  return isSilent && (node.op === IrOp.If || node.op === IrOp.Scope) ? nodes.slice(0, -1) : nodes;
}

/** The condition or selector of a jump or construct. A broken one may have none. */
const testedBy = ({ args }: Node): Node | undefined => args.at(0);

const weights = ({ literals }: Node): Doc[] =>
  literals.length > 0 ? [[styled("attribute", "Weights"), parens(literals.map(literal))]] : [];

export class StatementPrinter {
  isEmpty = true;
  private readonly locate: ((loc: Loc) => string) | undefined;
  /** What is left to print, last first. A program that fails `verify` may nest deeper than calls can. */
  private readonly tasks: (() => void)[] = [];
  /** For each construct so far, where its label goes once a jump needs one. */
  private readonly labelSlots = new Map<Construct, Doc[]>();
  private readonly open = new Set<Construct>();
  private loc: Loc | null = null;
  private place = "";
  /** Of the node that is being printed. */
  private wordOffset = 0;

  /**
   * A construct's line gets its label only once a jump needs one, which may be after `emit` has seen that line. Such
   * constructs are added to `labelled`, so a second printer with the same set emits finished lines.
   */
  constructor(
    private readonly scene: Scene,
    locations: boolean,
    private readonly labelled: Set<Construct>,
    private readonly emit: (line: Line) => void,
  ) {
    this.locate = locations ? locationReader(scene) : undefined;
  }

  line(depth: number, ...doc: Doc[]): void {
    this.isEmpty = false;
    this.emit({ depth, doc, wordOffset: this.wordOffset });
  }

  text(text: string): void {
    for (const { depth, doc } of textLines(text)) this.line(depth, doc);
  }

  item(node: Node): void {
    this.loc = null;
    this.place = "";
    this.statement(node, 0, undefined);
    while (this.tasks.length > 0) this.tasks.pop()!();
    this.wordOffset = 0;
  }

  private statement(node: Node, depth: number, parent: Construct | undefined): void {
    const { scene } = this;
    const { control } = node;
    this.wordOffset = node.wordOffset;
    this.location(node.loc, depth);
    this.diagnostics(node, depth);
    if (control && this.labelSlots.has(control))
      return this.line(depth, styled("error", "// a construct stands here again"));
    if (control) return this.construct(node, control, depth);
    if (isJump(node.op)) return this.line(depth, this.jump(node, parent));
    this.attributeLine(depth, attributes(scene, node));
    if (node.op === Op.TypeStruct) {
      this.line(depth, keyword("struct "), scene.name(node, true), node.args.length > 0 ? " {" : " {}");
      for (const member of members(scene, node)) this.line(depth + 1, member, ",");
      if (node.args.length > 0) this.line(depth, "}");
    } else if (node.op === Op.String) {
      this.line(depth, scene.name(node, true), " = ", styled("op", "String"));
      this.text(stringOf(node));
    } else {
      const replaced = node.replacement ? [note("  // replaced by "), use(scene, node)] : "";
      this.line(depth, this.definition(node), replaced);
    }
  }

  private definition(node: Node): Doc {
    const { scene } = this;
    const { op, type } = node;
    if (op === Op.Return) return keyword("return");
    if (op === Op.ReturnValue) return [keyword("return "), use(scene, scene.operand(node, "Value"))];
    if (op === Op.Unreachable) return keyword("unreachable");
    if (isType(op)) return [keyword("type "), scene.name(node, true), " = ", expression(scene, node)];
    const value = shortValue(scene, node);
    if (value) return [isConstant(op) ? keyword("const ") : "", scene.name(node, true), " = ", value];
    const hasValue = type !== null && scene.resolved(type).op !== Op.TypeVoid;
    if (hasValue) return [isConstant(op) ? keyword("const ") : "", this.typed(node), " = ", call(scene, node)];
    if (scene.isGlobal(node) || node.name) return [scene.name(node, true), " = ", call(scene, node)];
    return call(scene, node);
  }

  private typed(node: Node): Doc {
    return [this.scene.name(node, true), ": ", use(this.scene, node.type)];
  }

  private params({ params }: Label): Doc[] {
    return params.map((param) => [prefixed(attributes(this.scene, param)), this.typed(param)]);
  }

  private attributeLine(depth: number, items: readonly Doc[]): void {
    if (items.length > 0) this.line(depth, attributeList(items));
  }

  private location(loc: Loc | null, depth: number): void {
    if (!this.locate || loc === this.loc) return;
    const place = loc ? this.locate(loc) : "";
    if (place !== this.place) this.line(depth, note(`// ${place || "no location"}`));
    this.loc = loc;
    this.place = place;
  }

  private diagnostics(node: Node, depth: number, about: Doc = ""): void {
    for (const { severity, message } of node.diagnostics) {
      const style = severity === "warning" || severity === "note" ? "warning" : "error";
      const parts = message.map((it) => (typeof it === "string" ? styled(style, visible(it)) : use(this.scene, it)));
      this.line(depth, styled(style, `// ${severity}: `), about, parts);
    }
  }

  private paramDiagnostics({ params }: Label, depth: number): void {
    for (const param of params) this.diagnostics(param, depth, [this.scene.name(param), ": "]);
  }

  private jump(node: Node, parent: Construct | undefined): Doc {
    const { scene } = this;
    const condition = isConditionalJump(node.op)
      ? [keyword(node.op === IrOp.JumpIf ? " if " : " unless "), use(scene, testedBy(node))]
      : "";
    const rest = [parens(uses(scene, node.args.slice(firstJumpArg(node)))), condition];
    if (!node.target) return [keyword("goto "), use(scene, null), rest];
    const { owner } = node.target;
    const [word, knownBy] = roleOf(node.target);
    const isNamed = owner !== parent || knownBy !== owner.merge;
    const slot = this.labelSlots.get(owner);
    if (isNamed && knownBy === owner.merge && slot?.length === 0) {
      slot.push(scene.label(knownBy, true), ": ");
      this.labelled.add(owner);
    }
    const stray = !parent || this.open.has(owner) ? "" : styled("error", "  // its target does not enclose it");
    return [prefixed(weights(node)), keyword(word), isNamed ? [" ", scene.label(knownBy)] : "", rest, stray];
  }

  private construct(node: Node, construct: Construct, depth: number): void {
    const { scene } = this;
    const { merge, regions } = construct;
    const slot: Doc[] = merge.name || this.labelled.has(construct) ? [scene.label(merge, true), ": "] : [];
    this.labelSlots.set(construct, slot);
    this.paramDiagnostics(merge, depth);
    for (const { entry } of regions) this.paramDiagnostics(entry, depth);
    const kind = node.op === IrOp.Loop ? OperandKind.LoopControl : OperandKind.SelectionControl;
    const hints =
      node.op === Op.Function
        ? controls(scene, OperandKind.FunctionControl, node.literals)
        : [...controls(scene, kind, construct.hints), ...weights(node)];
    this.attributeLine(depth, [...attributes(scene, node), ...hints]);

    const results = this.params(merge);
    const assigned = results.length > 0 ? [results.length > 1 ? parens(results) : results, " = "] : "";
    const isDeclared = node.op === Op.Function && !regions[0]?.nodes.length;
    this.line(depth, assigned, slot, this.head(node, regions[0]), isDeclared ? "" : " {");
    if (isDeclared) return;

    const steps: (() => void)[] = [];
    const ownLine = (at: number, ...doc: Doc[]): void => {
      this.wordOffset = node.wordOffset;
      this.line(at, ...doc);
    };
    const inner = node.op === IrOp.Switch ? depth + 2 : depth + 1;
    regions.forEach((region, i) => {
      const nodes = shownNodes(region, construct);
      const opening = this.opening(node, region, i);
      const isEmptyElse = node.op === IrOp.If && i === 1 && nodes.length === 0 && region.nodes.length > 0;
      if (node.op === IrOp.Switch) steps.push(() => ownLine(depth + 1, opening, ":"));
      else if (i > 0 && !isEmptyElse) steps.push(() => ownLine(depth, "} ", opening, " {"));
      for (const child of nodes) steps.push(() => this.statement(child, inner, construct));
    });
    this.open.add(construct);
    this.tasks.push(() => {
      this.open.delete(construct);
      ownLine(depth, "}");
    });
    for (const step of steps.reverse()) this.tasks.push(step);
  }

  private head(node: Node, first: Region | undefined): Doc {
    const { scene } = this;
    const params = first ? this.params(first.entry) : [];
    if (node.op === Op.Function) {
      const isVoid = node.type !== null && scene.resolved(node.type).op === Op.TypeVoid;
      const result = isVoid ? "" : [" -> ", use(scene, node.type)];
      return [keyword("fn "), scene.name(node, true), list("(", params, ")"), result];
    }
    const word = keyword((IrOp[node.op] ?? `Op${node.op}`).toLowerCase());
    if (node.op !== IrOp.Loop)
      return [word, node.args.length > 0 ? " " : "", commas(uses(scene, node.args)), parens(params)];
    const length = Math.max(params.length, node.args.length);
    const state = Array.from({ length }, (_, i) => [params[i] ?? use(scene, null), " = ", use(scene, node.args[i])]);
    return [word, parens(state)];
  }

  private opening(node: Node, region: Region, index: number): Doc {
    const params = parens(this.params(region.entry));
    if (region.cases) return [this.caseLabel(node, region.cases, region.isDefault), params];
    if (index === 1 && node.op !== IrOp.Switch) return [keyword(node.op === IrOp.Loop ? "continuing" : "else"), params];
    return index === 0 && node.op !== IrOp.Switch
      ? ""
      : [keyword("join "), this.scene.label(region.entry, true), params];
  }

  private caseLabel(node: Node, words: readonly number[], isDefault: boolean): Doc {
    const { resolved } = this.scene;
    const selector = testedBy(node);
    const declared = selector && resolved(selector).type;
    const type = declared && resolved(declared);
    const size = type ? wordsPerLiteral(type) : 1;
    const values: Doc[] = [];
    for (let at = 0; at < words.length; at += size) {
      const value = words.slice(at, at + size);
      values.push(literal((type && numberText(literalKind(type), value)) ?? value.join(" ")));
    }
    if (!isDefault) return [keyword("case"), list(" ", values, "")];
    return values.length > 0 ? [keyword("case"), list(" ", [...values, keyword("default")], "")] : keyword("default");
  }
}

// Source locations as text: `a.frag:12:5 in shade, inlined at line 30 in main`.

/** How far a chain of scopes or inlined calls is followed. It may be cyclic. */
const MAX_CHAIN = 16;

function locationReader(scene: Scene): (loc: Loc) => string {
  const strings = new Map<Node, string>();

  /** By name, as the DebugInfo sets differ in their order and in which operands are literals. */
  const operand = (of: Operand | null, name: string): Operand =>
    of && typeof of === "object" ? scene.operand(of, name) : undefined;

  function text(value: Operand): string {
    if (typeof value !== "object") return String(value ?? "?");
    if (value.op !== Op.String) return value.op === Op.Constant ? text(operand(value, "Value")) : "?";
    return getOrInsert(strings, value, () => visible(clipped(stringOf(value))));
  }

  function within(scope: Operand): string {
    for (let steps = 0; scope !== undefined && steps < MAX_CHAIN; steps++, scope = operand(scope, "Parent")) {
      const name = operand(scope, "Name");
      if (name !== undefined) return ` in ${text(name)}`;
    }
    return "";
  }

  function range(debugLine: Node): string {
    const names = ["Line Start", "Line End", "Column Start", "Column End"];
    const [line, lastLine, column, lastColumn] = names.map((name) => text(operand(debugLine, name)));
    const hasColumns = column !== "0" || lastColumn !== "0";
    const [start, end] = hasColumns ? [`${line}:${column}`, `${lastLine}:${lastColumn}`] : [line, lastLine];
    return `${text(operand(operand(debugLine, "Source"), "File"))}:${start}${start === end ? "" : `-${end}`}`;
  }

  function point(opLine: Node): string {
    const [file, line, column] = ["File", "Line", "Column"].map((name) => text(operand(opLine, name)));
    return column === "0" ? `${file}:${line}` : `${file}:${line}:${column}`;
  }

  return ({ line, debugLine, scope }) => {
    let place = (debugLine ? range(debugLine) : line ? point(line) : "") + within(operand(scope, "Scope"));
    let site = operand(scope, "Inlined At");
    for (let steps = 0; site !== undefined; steps++, site = operand(site, "Inlined")) {
      if (steps === MAX_CHAIN) return `${place.trimStart()}, …`;
      place += `, inlined at line ${text(operand(site, "Line"))}${within(operand(site, "Scope"))}`;
    }
    return place.trimStart();
  };
}
