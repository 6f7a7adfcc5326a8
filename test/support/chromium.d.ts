export function chromiumPath(): string;
export const WEBGPU_FLAGS: string[];
