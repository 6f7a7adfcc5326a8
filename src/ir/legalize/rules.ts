// What a target language can say of the IR's control flow.

/**
 * Every target has a jump to the merge of the innermost loop or switch, one to the innermost loop's continuing region,
 * and one from the end of an arm to the merge of its `If`. These say what else it has.
 */
export interface ControlFlowRules {
  /** Whether a case may fall through to the next, and the arms of an `If` may meet before its merge, as in SPIR-V. */
  readonly joins: boolean;
  /** Whether a jump may go from inside a switch to the merge of the loop around it. */
  readonly loopExitsFromSwitches: boolean;
  /** Whether a conditional jump in an arm may go to the merge of its `If`. */
  readonly earlyIfExits: boolean;
}

/** The control flow of a SPIR-V shader, which `lift` applies by itself. */
export const SPIRV_CONTROL_FLOW: ControlFlowRules = { joins: true, loopExitsFromSwitches: true, earlyIfExits: true };

/** The control flow of WGSL: `break`, `continue` and `break if`, with no labels and no fallthrough. */
export const WGSL_CONTROL_FLOW: ControlFlowRules = { joins: false, loopExitsFromSwitches: false, earlyIfExits: false };
