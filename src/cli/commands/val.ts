// `spirts val` validates modules.
import { validate } from "../../validate/validate.js";
import { checkAll, checkHelp, reportFlags } from "../check.js";
import { command } from "../command.js";
import { validateOptionsOf, validatorFlags } from "../validator.js";

export default command({
  summary: "Check SPIR-V binaries or text against the rules of an environment.",
  ...checkHelp,
  flags: { ...validatorFlags, ...reportFlags },
  async run(call) {
    const options = validateOptionsOf(call.values);
    return await checkAll(call, (input) => validate(input, options), options);
  },
});
