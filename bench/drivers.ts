// The programs of peers/, which time a peer's library in process. peers/driver.h says how they are run.
import { writeFileSync } from "node:fs";
import type { Peer } from "./features.js";
import { attempt, run } from "./measure.js";
import type { Sample } from "./samples.js";

export const DRIVERS: Record<Peer, string> = {
  rspirv: "peer-rust",
  spirt: "peer-rust",
  naga: "peer-rust",
  "SPIRV-Tools": "peer-spirv-tools",
  "SPIRV-Cross": "peer-spirv-cross",
};

export class Driver {
  /** @param list the path of a file to list the samples in */
  constructor(
    private readonly peer: Peer,
    private readonly job: string,
    private readonly list: string,
  ) {}

  /** The samples that the peer neither refuses nor crashes on. */
  accepted(samples: Sample[]): Sample[] {
    let marks = "";
    while (marks.length < samples.length) marks += `${attempt(this.line(samples.slice(marks.length), 0)).stdout}-`;
    return samples.filter((_, i) => marks[i] === "+");
  }

  /** The fastest pass over the samples in that many seconds. */
  time(samples: Sample[], seconds: number): number {
    return Number(run(this.line(samples, seconds)));
  }

  private line(samples: Sample[], seconds: number): string[] {
    const lines = samples.map(({ path, partner }) => `${path}${partner ? `\t${partner.path}` : ""}\n`);
    writeFileSync(this.list, lines.join(""));
    return [DRIVERS[this.peer], this.job, this.list, String(seconds)];
  }
}
