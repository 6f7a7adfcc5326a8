// A cheap map for the few types of a small module.

/** Up to this many keys are searched one by one. */
const FEW = 16;

interface Entry<K, V> {
  readonly key: K;
  value: V;
  readonly next: Entry<K, V> | undefined;
}

/** A map for what mostly has few keys. A `Map` costs more to make, grow and hash into than they cost to search. */
export class SmallMap<K, V> {
  private latest: Entry<K, V> | undefined = undefined;
  private count = 0;
  private index: Map<K, Entry<K, V>> | undefined = undefined;

  get(key: K): V | undefined {
    return this.find(key)?.value;
  }

  set(key: K, value: V): void {
    const entry = this.find(key);
    if (entry) entry.value = value;
    else this.add(key, value);
  }

  /** Sets a key that is not there yet, and returns `value`. */
  add<T extends V>(key: K, value: T): T {
    this.latest = { key, value, next: this.latest };
    if (++this.count <= FEW) return value;
    this.index ??= new Map();
    for (; this.latest; this.latest = this.latest.next) this.index.set(this.latest.key, this.latest);
    return value;
  }

  private find(key: K): Entry<K, V> | undefined {
    if (this.index) return this.index.get(key);
    let entry = this.latest;
    while (entry && entry.key !== key) entry = entry.next;
    return entry;
  }
}
