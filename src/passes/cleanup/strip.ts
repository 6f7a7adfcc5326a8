// Removes what does not change how a program runs.
import { withScratch, type Scratch } from "../../binary/scratch.js";
import { isInterned } from "../../ir/context.js";
import { extSetOf } from "../../ir/facts/debug-info.js";
import { ReachableGlobals } from "../../ir/facts/reachable-globals.js";
import { EMPTY, Loc, resolve, type Label, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { isExtInst } from "../../spec/classes.js";
import { NON_SEMANTIC_EXTENSIONS, type ExtSet } from "../../spec/ext-sets.js";
import { Decoration, Op } from "../../spec/generated/enums.js";

/**
 * Removes names, lines, sources, the DebugInfo sets and the strings that only those use. `DebugPrintf` and the decorations
 * that reflection reads stay.
 */
export const stripDebug: Pass = {
  name: "strip-debug",
  run: (program) => withScratch((scratch) => new DebugStripper(program).run(scratch)),
};

/**
 * Removes every `NonSemantic.*` instruction, `DebugPrintf` included, and the decorations for HLSL reflection: `UserSemantic`,
 * `UserTypeGOOGLE` and `CounterBuffer`. Names and `OpLine` stay.
 */
export const stripNonSemantic: Pass = {
  name: "strip-non-semantic",
  run: (program) => withScratch((scratch) => new NonSemanticStripper(program).run(scratch)),
};

/** Removes some extended sets with their instructions, and unused strings, and cleans every other node. */
abstract class Stripper {
  protected readonly program: Program;
  protected changes = 0;
  /** Removed instructions of the sets that stay. */
  private readonly dependents = new Set<Node>();

  constructor(program: Program) {
    this.program = program;
  }

  protected abstract removes(set: ExtSet): boolean;
  protected abstract clean(node: Node): void;
  protected cleanLabel?(label: Label): void;

  run(scratch: Scratch): number {
    const { program } = this;
    program.globals = this.strip(program.globals);
    program.graphs = this.strip(program.graphs);
    this.strip(program.functions);

    const reach = new ReachableGlobals(program, scratch);
    reach.addHeader();
    for (const node of [...program.globals, ...program.functions]) if (node.op !== Op.String) reach.add(node);
    // Some globals are referred to, but not listed.
    for (const node of reach.found) this.clean(node);
    const { globals } = program;
    program.globals = globals.filter((node) => reach.has(node));
    this.changes += globals.length - program.globals.length;
    if (!reach.found.some((node) => node.op === Op.ExtInstImport && extSetOf(node).isNonSemantic))
      this.dropExtensions(...NON_SEMANTIC_EXTENSIONS);
    return this.changes;
  }

  protected dropExtensions(...names: string[]): void {
    for (const name of names) if (this.program.dialect.extensions.delete(name)) this.changes++;
  }

  protected isRemoved(node: Node): boolean {
    if (node.op === Op.ExtInstImport) return this.removes(extSetOf(node));
    return isExtInst(node.op) && (this.removes(extSetOf(node.args[0])) || this.dependents.has(node));
  }

  private strip(nodes: readonly Node[]): Node[] {
    const kept: Node[] = [];
    for (const node of nodes) {
      if (this.isRemoved(node)) continue;
      if (isExtInst(node.op) && node.args.some((arg) => this.isRemoved(resolve(arg)))) {
        this.dependents.add(node);
        continue;
      }
      kept.push(node);
      this.clean(node);
      if (node.control === null) continue;
      for (const region of node.control.regions) {
        this.stripLabel(region.entry);
        region.nodes = this.strip(region.nodes);
      }
      this.stripLabel(node.control.merge);
    }
    this.changes += nodes.length - kept.length;
    return kept;
  }

  private stripLabel(label: Label): void {
    this.cleanLabel?.(label);
    for (const param of label.params) this.clean(param);
  }
}

class DebugStripper extends Stripper {
  override run(scratch: Scratch): number {
    const { program } = this;
    this.changes += program.sources.length + program.sourceExtensions.length + program.processes.length;
    program.sources = [];
    program.sourceExtensions = [];
    program.processes = [];
    return super.run(scratch);
  }

  protected removes(set: ExtSet): boolean {
    return set.isDebug;
  }

  protected clean(node: Node): void {
    if (node.name !== undefined || node.memberNames.length > 0 || node.loc !== null) this.changes++;
    node.name = undefined;
    node.memberNames = EMPTY;
    node.loc = null;
  }

  protected override cleanLabel(label: Label): void {
    if (label.name !== undefined) this.changes++;
    label.name = undefined;
  }
}

const isForReflection = ({ kind }: { kind: Decoration }): boolean =>
  kind === Decoration.UserSemantic || kind === Decoration.UserTypeGOOGLE || kind === Decoration.CounterBuffer;

class NonSemanticStripper extends Stripper {
  /** So that nodes that shared a location still do. */
  private readonly locs = new Map<Loc, Loc | null>();
  private hasReflection = false;
  private hasTextDecoration = false;

  protected removes(set: ExtSet): boolean {
    return set.isNonSemantic;
  }

  protected clean(node: Node): void {
    if (node.loc !== null) node.loc = this.locFor(node.loc);
    const { decorations } = node;
    if (decorations.some(isForReflection)) {
      // The decorations of an interned type are part of its identity.
      if (isInterned(node.op, decorations)) {
        this.hasReflection = true;
      } else {
        node.decorations = decorations.filter((it) => !isForReflection(it));
        this.changes++;
      }
    }
    this.hasTextDecoration ||= node.decorations.some(
      ({ op }) => op === Op.DecorateString || op === Op.MemberDecorateString || op === Op.DecorateId,
    );
  }

  override run(scratch: Scratch): number {
    super.run(scratch);
    if (!this.hasReflection) this.dropExtensions("SPV_GOOGLE_user_type");
    if (!this.hasTextDecoration) this.dropExtensions("SPV_GOOGLE_hlsl_functionality1", "SPV_GOOGLE_decorate_string");
    return this.changes;
  }

  private locFor(loc: Loc): Loc | null {
    const { line, debugLine, scope } = loc;
    const keepsScope = scope !== null && !this.isRemoved(scope);
    if (debugLine === null && (scope === null || keepsScope)) return loc;
    this.changes++;
    if (!this.locs.has(loc))
      this.locs.set(loc, line || keepsScope ? new Loc(line, null, keepsScope ? scope : null) : null);
    return this.locs.get(loc)!;
  }
}
