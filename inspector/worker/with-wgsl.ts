// The entry of the workers' bundle. The order of the imports puts all that only WGSL needs after the end of main.ts.
import "./main.js";
import { api } from "./api.js";
import { wgslApi } from "./wgsl.js";

Object.assign(api, wgslApi);
