import { spirv } from "spirts/vite";
import { defineConfig } from "vite";

export default defineConfig({ plugins: [spirv({ env: "vulkan1.3" })] });
