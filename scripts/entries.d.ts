export const manifest: { name: string; version: string };
export const entries: { specifier: string; source: string; bundle: string }[];
