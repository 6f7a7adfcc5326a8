import type { Translation } from "../translation.js";
import { Lines } from "./lines.js";

export function writeModule(_translation: Translation): Lines {
  return new Lines();
}
