// The step that hashes of words are built from.

/**
 * Folds a word into a hash. The added 1 makes a run of zeros change the hash with its length.
 * @param multiplier an odd number. A table whose keys could be chosen to collide passes a random one.
 */
export function mix(hash: number, word: number, multiplier = 0x9e3779b1): number {
  const product = Math.imul(hash ^ word, multiplier);
  return ((product ^ (product >>> 15)) + 1) | 0;
}
