// Maps that fill as they are asked.

export function valueFor<K, V>(map: Map<K, V>, key: K, make: (key: K) => V): V {
  let value = map.get(key);
  if (value === undefined) map.set(key, (value = make(key)));
  return value;
}

export const listFor = <K, V>(map: Map<K, V[]>, key: K): V[] => valueFor(map, key, () => []);
