import { spirv } from "spirts/vite";

// The shaders are written for Vulkan, where y points down.
export default { plugins: [spirv({ target: "webgpu", env: "vulkan1.1", wgsl: { flipY: true } })] };
