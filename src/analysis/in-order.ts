// Sorting for lists that are mostly short.

/** Sorts in place. Most lists are so short that starting a sort costs more than inserting each item. */
export function inOrder<T>(list: T[], compare: (a: T, b: T) => number): T[] {
  if (list.length > 16) return list.sort(compare);
  for (let i = 1; i < list.length; i++) {
    const item = list[i];
    let to = i;
    for (; to > 0 && compare(list[to - 1], item) > 0; to--) list[to] = list[to - 1];
    list[to] = item;
  }
  return list;
}
