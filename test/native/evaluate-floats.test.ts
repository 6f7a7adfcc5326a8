import { testOnDevice } from "../support/operations-on-device.js";
import { FLOAT_OPERATIONS } from "../support/operations.js";

testOnDevice(FLOAT_OPERATIONS);
