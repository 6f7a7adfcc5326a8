// Removes functions, variables, constants and types that nothing refers to, and unused variables from interfaces.
//
//   %a = Constant 1; %b = Constant 2; main { use %a }   =>   %a = Constant 1; main { use %a }
//
// It must keep exports, and variables that act though no instruction names them. By default it also keeps all that the
// application sees: bindings, stage inputs and outputs, and specialization constants.
import { withScratch } from "../../binary/scratch.js";
import { findDecoration } from "../../ir/attributes.js";
import { isDebugNode } from "../../ir/facts/debug-info.js";
import { linkageOf } from "../../ir/facts/functions.js";
import { hasInitializer, storageClassOf } from "../../ir/facts/memory.js";
import { isWeakTarget, ReachableGlobals } from "../../ir/facts/reachable-globals.js";
import { Forbids, forbids } from "../../ir/facts/restrictions.js";
import { resolve, type Node } from "../../ir/nodes.js";
import type { Pass } from "../../ir/pass-manager.js";
import type { Program } from "../../ir/program.js";
import { forgetInGlobals } from "../../ir/rewrite/debug-values.js";
import { isConstant, isType, isVariable } from "../../spec/classes.js";
import { Capability, Decoration, LinkageType, Op, StorageClass } from "../../spec/generated/enums.js";

/** What stays although nothing uses it. Each is true by default. */
export interface PipelineOptions {
  /** Keeps unused descriptors and push constants. */
  keepBindings?: boolean;
  /** Keeps unused stage inputs and outputs. */
  keepInterface?: boolean;
  /** Keeps unused specialization constants. */
  keepSpecConstants?: boolean;
}

/** Each is true by default. */
export interface DeadGlobalsOptions extends PipelineOptions {
  /** Removes functions. */
  functions?: boolean;
  /** Removes variables. */
  variables?: boolean;
  /** Removes constants and undefs. */
  constants?: boolean;
  /** Removes types, and imports of extended instruction sets. */
  types?: boolean;
  /** Chooses unused variables to remove whatever their storage class. By default, none. */
  isDisposable?: (variable: Node) => boolean;
}

/**
 * Removes the functions, variables, constants and types that no entry point, export or execution mode needs. Removed variables
 * leave the interfaces of entry points. Debug information keeps no function or variable: it gets `DebugInfoNone` instead.
 */
export function removeDeadGlobals(options: DeadGlobalsOptions = {}): Pass {
  return {
    name: "remove-dead-globals",
    run: (program) =>
      withScratch((scratch) => {
        const { globals, functions } = program;
        const reach = new ReachableGlobals(program, scratch);
        reach.addHeader();
        for (const list of [globals, functions])
          for (const node of list) if (!reach.has(node) && !isRemovable(node, program, options)) reach.add(node);

        const stays = (node: Node): boolean => reach.has(node);
        const before = globals.length + functions.length;
        program.globals = globals.filter(stays);
        program.functions = functions.filter(stays);
        const changes = before - program.globals.length - program.functions.length;
        if (changes === 0) return 0;
        for (const entryPoint of program.entryPoints) entryPoint.interface = entryPoint.interface.filter(stays);
        for (const pointer of program.forwardPointers) if (!stays(pointer)) program.forwardPointers.delete(pointer);
        forgetRemoved(program, reach);
        return changes;
      }),
  };
}

/**
 * Takes from each entry point's interface the variables that it does not use. They stay in the module. An output with an
 * initializer counts as used.
 */
export const removeUnusedInterface: Pass = {
  name: "remove-unused-interface",
  run: (program) =>
    withScratch((scratch) => {
      const reach = new ReachableGlobals(program, scratch);
      let changes = 0;
      for (const entryPoint of program.entryPoints) {
        reach.clear();
        reach.add(entryPoint.fn);
        const used = entryPoint.interface.filter((it) => reach.has(it) || actsUnnamed(resolve(it), program));
        changes += entryPoint.interface.length - used.length;
        entryPoint.interface = used;
      }
      return changes;
    }),
};

/** Whether a variable can matter though no instruction names it. */
function actsUnnamed(variable: Node, { dialect }: Program): boolean {
  switch (storageClassOf(variable)) {
    case StorageClass.Output:
      return hasInitializer(variable);
    case StorageClass.Workgroup:
      // Such blocks all start at the same address.
      return hasInitializer(variable) && dialect.capabilities.has(Capability.WorkgroupMemoryExplicitLayoutKHR);
    case StorageClass.RayPayloadKHR:
    case StorageClass.IncomingRayPayloadKHR:
    case StorageClass.CallableDataKHR:
    case StorageClass.IncomingCallableDataKHR:
      // OpTraceNV and OpExecuteCallableNV find them by number.
      return findDecoration(variable, Decoration.Location) !== undefined;
    default:
      return false;
  }
}

function isRemovable(node: Node, program: Program, options: DeadGlobalsOptions): boolean {
  const { op } = node;
  if (node.decorations.length > 0 && (isSeenOutside(node) || forbids(node, Forbids.Anything))) return false;
  if (op === Op.Function) return options.functions ?? true;
  if (isType(op) || op === Op.ExtInstImport) return options.types ?? true;
  if (isVariable(op) && options.isDisposable?.(node)) return true;
  if (isVariable(op)) return (options.variables ?? true) && !isKept(node, options) && !actsUnnamed(node, program);
  const isSettable = op === Op.SpecConstant || op === Op.SpecConstantTrue || op === Op.SpecConstantFalse;
  if (isSettable && (options.keepSpecConstants ?? true)) return false;
  return (isConstant(op) || op === Op.Undef) && (options.constants ?? true);
}

/** Whether it is exported, or is a constant such as `WorkgroupSize`, which acts by its decoration alone. */
const isSeenOutside = (node: Node): boolean =>
  (linkageOf(node) ?? LinkageType.Import) !== LinkageType.Import ||
  (isConstant(node.op) && findDecoration(node, Decoration.BuiltIn) !== undefined);

/** Whether an unused variable stays for the sake of the pipeline. */
function isKept(variable: Node, { keepBindings = true, keepInterface = true }: DeadGlobalsOptions): boolean {
  switch (storageClassOf(variable)) {
    case StorageClass.Private:
    case StorageClass.Workgroup:
      return false;
    case StorageClass.Input:
    case StorageClass.Output:
      return keepInterface;
    case StorageClass.UniformConstant:
    case StorageClass.Uniform:
    case StorageClass.StorageBuffer:
    case StorageClass.PushConstant:
    case StorageClass.AtomicCounter:
      return keepBindings;
    default:
      return true;
  }
}

/** Takes what was removed out of the debug information. */
function forgetRemoved(program: Program, reach: ReachableGlobals): void {
  const isGone = (arg: Node): boolean => isWeakTarget(resolve(arg)) && !reach.has(arg);
  const isStale = (node: Node): boolean => isDebugNode(node) && node.args.some(isGone);
  for (const region of reach.describing) region.nodes = region.nodes.filter((node) => !isStale(node));
  forgetInGlobals(program, isGone);
}
