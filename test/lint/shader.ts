/**
 * A fragment shader as text. `%v` differs within a quad and `%u` does not; `SLOPE` is a derivative, and
 * `IF %c { … }` is a selection, which ends in a branch to its merge unless its last word is a terminator.
 */
export function fragment(body, { decorations = "", globals = "", functions = "" } = {}) {
  let count = 0;
  const open = [];
  const expand = (code) =>
    code.replace(
      /SLOPE|IF (%\w+) \{|(OpKill|OpReturn|OpUnreachable|OpTerminateInvocation)? *\}/g,
      (all, condition, end) => {
        if (all === "SLOPE") return `%slope${count++} = OpDPdx %float %one`;
        if (!condition) return ` ${end ?? `OpBranch %end${open.at(-1)}`}\n%end${open.pop()} = OpLabel`;
        open.push(++count);
        return `OpSelectionMerge %end${count} None\nOpBranchConditional ${condition} %then${count} %end${count}\n%then${count} = OpLabel`;
      },
    );
  return expand(`OpCapability Shader OpMemoryModel Logical GLSL450
    OpEntryPoint Fragment %main "main" %in %flat OpExecutionMode %main OriginUpperLeft
    %file = OpString "a.frag" OpName %in "in" OpName %main "main"
    OpDecorate %flat Flat ${decorations}
    %void = OpTypeVoid %type = OpTypeFunction %void %bool = OpTypeBool %float = OpTypeFloat 32 %int = OpTypeInt 32 1
    %one = OpConstant %float 1 %i0 = OpConstant %int 0 %i1 = OpConstant %int 1 %i3 = OpConstant %int 3
    %takesBool = OpTypeFunction %void %bool %local = OpTypePointer Function %int %yes = OpConstantTrue %bool
    %input = OpTypePointer Input %float %in = OpVariable %input Input %flat = OpVariable %input Input
    ${globals}
    %main = OpFunction %void None %type %entry = OpLabel %i = OpVariable %local Function
    %x = OpLoad %float %in %v = OpIsNan %bool %x %y = OpLoad %float %flat %u = OpIsNan %bool %y
    ${body}
    OpReturn OpFunctionEnd
    ${functions}`);
}
