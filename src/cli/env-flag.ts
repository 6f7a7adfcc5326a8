import { envNames } from "../spec/env.js";

export const envFlag = (help: string) =>
  ({ "target-env": { alias: "env", value: "ENV", choices: envNames(), help } }) as const;
