// Look-ups that add the entry when a map lacks it.

export function getOrInsert<K, V>(map: Map<K, V>, key: K, make: (key: K) => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

export const listFor = <K, V>(map: Map<K, V[]>, key: K): V[] => getOrInsert(map, key, () => []);
