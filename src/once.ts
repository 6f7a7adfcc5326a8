/** A function that makes a value on its first call and gives the same one from then on, so that an import stays cheap. */
export function once<T extends object>(make: () => T): () => T {
  let value: T | undefined;
  return () => (value ??= make());
}
