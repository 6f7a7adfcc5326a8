import { testOnDevice } from "../support/operations-on-device.js";
import { COMPOSITE_OPERATIONS } from "../support/operations.js";

testOnDevice(COMPOSITE_OPERATIONS);
