import { testOnDevice } from "../support/operations-on-device.js";
import { INTEGER_OPERATIONS } from "../support/operations.js";

testOnDevice(INTEGER_OPERATIONS);
