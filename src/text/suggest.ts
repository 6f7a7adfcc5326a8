// Finds the name that a user most likely meant.

/** The fewest insertions, deletions, replacements and swaps of neighbours that turn `a` into `b`. */
function editDistance(a: string, b: string): number {
  let older: number[] = [];
  let above = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const swap = i > 0 && j > 0 && a[i] === b[j - 1] && a[i - 1] === b[j] ? older[j - 1] + 1 : Infinity;
      row.push(Math.min(above[j] + (a[i] === b[j] ? 0 : 1), above[j + 1] + 1, row[j] + 1, swap));
    }
    older = above;
    above = row;
  }
  return above[b.length];
}

/** The candidate that `word` most likely misspells, whatever its case; the first of equals, and nothing if none is near. */
export function nearestName(word: string, candidates: Iterable<string>): string | undefined {
  const wanted = word.toLowerCase();
  let limit = Math.min(Math.ceil(word.length / 3), 4);
  let nearest: string | undefined;
  for (const candidate of candidates) {
    if (Math.abs(candidate.length - word.length) > limit) continue;
    const distance = editDistance(wanted, candidate.toLowerCase());
    if (distance > limit || distance >= word.length) continue;
    nearest = candidate;
    limit = distance - 1;
  }
  return nearest;
}

/** The end of a message about a misspelled word, or "" if no candidate is near. `show` spells the suggestion. */
export function didYouMean(word: string, candidates: Iterable<string>, show = (name: string) => `"${name}"`): string {
  const nearest = nearestName(word, candidates);
  return nearest ? `; did you mean ${show(nearest)}?` : "";
}
