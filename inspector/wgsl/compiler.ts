// Asks the browser's own WGSL compiler about a text.
import type { WgslShader } from "../../src/wgsl/result.js";
import { counted } from "../dom.js";
import type { Verdict } from "../verdict.js";

/** Lines and columns start at 1, and are 0 for a message with no place. */
export type Message = Pick<GPUCompilationMessage, "type" | "message" | "lineNum" | "linePos">;

export interface Compiled extends Verdict {
  readonly messages: readonly Message[];
}

type Source = Pick<WgslShader, "code" | "requiredFeatures">;

const untried = (reason: string): Compiled => ({ text: `Not compiled: ${reason}`, color: "dim", messages: [] });

async function compileOn(device: GPUDevice, code: string): Promise<Compiled> {
  // A lost device reports no errors, whatever it is given.
  let isLost = false;
  void device.lost.then(() => (isLost = true));
  device.pushErrorScope("validation");
  const module = device.createShaderModule({ code });
  const [failure, info] = await Promise.all([device.popErrorScope(), module.getCompilationInfo()]);
  if (isLost) return untried("the WebGPU device was lost");
  const messages: Message[] = [...info.messages];
  const count = (type: string): number => messages.filter((it) => it.type === type).length;
  if (failure && count("error") === 0)
    messages.push({ type: "error", message: failure.message, lineNum: 0, linePos: 0 });
  if (count("error") > 0)
    return { text: `This browser rejects it: ${counted(count("error"), "error")}`, color: "error", messages };
  const warnings = count("warning") > 0 ? `, with ${counted(count("warning"), "warning")}` : "";
  return { text: `This browser compiles it${warnings}`, color: "good", messages };
}

/** Each text gets a device of its own, with just the features that it says it needs. It never rejects. */
export async function compile({ code, requiredFeatures }: Source, gpu: GPU | undefined): Promise<Compiled> {
  if (!gpu) return untried("this browser offers no WebGPU");
  try {
    const adapter = await gpu.requestAdapter();
    if (!adapter) return untried("WebGPU has no adapter here");
    const missing = requiredFeatures.filter((feature) => !adapter.features.has(feature));
    if (missing.length > 0) return untried(`this browser's adapter lacks ${missing.join(", ")}`);
    const device = await adapter.requestDevice({ requiredFeatures: requiredFeatures as GPUFeatureName[] });
    return await compileOn(device, code).finally(() => device.destroy());
  } catch (error) {
    return untried((error as Error).message);
  }
}
