// The rows of the result, and their order.

export interface Verdict {
  readonly ratio: string;
  readonly goal?: string;
  /** 1 at the goal, and less when short of it. */
  readonly margin?: number;
}

export interface Row extends Partial<Verdict> {
  readonly job: string;
  readonly input?: string;
  readonly ours: string;
  /** The time of a first call or view. */
  readonly first?: string;
  readonly peak?: string;
  readonly beside?: string;
}

const digits = (value: number): string => (value < 100 ? value.toPrecision(value < 1 ? 2 : 3) : value.toFixed(0));
export const ms = (seconds: number): string => `${digits(seconds * 1e3)} ms`;
export const size = (bytes: number): string =>
  bytes < 1e6 ? `${digits(bytes / 1e3)} kB` : `${digits(bytes / 1e6)} MB`;
export const times = (ratio: number): string => `${digits(ratio)}x`;

export const atLeast = (ratio: number, goal?: number): Verdict => ({
  ratio: `${times(ratio)} as fast`,
  ...(goal && { goal: `≥ ${goal}x`, margin: ratio / goal }),
});

export const atMost = (value: number, goal: number | undefined, show: (value: number) => string): Verdict =>
  goal === undefined ? { ratio: show(value) } : { ratio: show(value), goal: `≤ ${show(goal)}`, margin: goal / value };

const TITLES = ["Margin", "Job", "Interface", "Input", "spirts", "First", "Peak memory", "Beside", "Result", "Goal"];
const lineOf = (cells: (string | undefined)[]): string => `| ${cells.join(" | ")} |`;

export function line([face, row]: [face: string, row: Row]): string {
  const { margin, job, input, ours, first, peak, beside, ratio, goal } = row;
  const marked = margin === undefined ? "" : margin < 1 ? `**${digits(margin)}**` : digits(margin);
  return lineOf([marked, job, face, input, ours, first, peak, beside, ratio, goal]);
}

/** Markdown, with the worst margin first and rows without a goal last. */
export function table(rows: [face: string, row: Row][]): string {
  const margin = ([, row]: [string, Row]): number => row.margin ?? Number.MAX_VALUE;
  const sorted = rows.toSorted((a, b) => margin(a) - margin(b));
  return [lineOf(TITLES), lineOf(TITLES.map(() => "---")), ...sorted.map(line)].join("\n");
}
