// The --target-env flag, which several commands share.
import { envNames } from "../spec/env.js";

export const envFlag = (help: string) =>
  ({ "target-env": { alias: "env", value: "ENV", choices: envNames(), help } }) as const;
