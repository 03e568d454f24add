/**
 * Holds values up to a total weight, and drops the least recently used to make room. Every command loads this class.
 * Built on lru-cache 11, it took 1.5 ms to load, and a plain explain was 4 to 9% slower.
 */
export class BoundedCache<Value> {
  private readonly entries = new Map<string, { readonly value: Value; readonly weight: number; usedAt: number }>();
  private uses = 0;
  private weight = 0;

  constructor(private readonly limit: number) {}

  get(key: string): Value | undefined {
    const entry = this.entries.get(key);
    if (!entry) return undefined;
    // Moving a key to the end of a large Map gets slower each time that the same key is moved.
    entry.usedAt = ++this.uses;
    return entry.value;
  }

  /** Returns `value`, which is kept even if it alone weighs more than the limit. */
  set(key: string, value: Value, weight = 1): Value {
    this.delete(key);
    // A tenth more is freed than is needed, so that the entries are seldom sorted.
    if (this.weight + weight > this.limit) this.shrinkTo(this.limit * 0.9 - weight);
    this.weight += weight;
    this.entries.set(key, { value, weight, usedAt: ++this.uses });
    return value;
  }

  clear(): void {
    this.entries.clear();
    this.weight = 0;
  }

  private delete(key: string): void {
    this.weight -= this.entries.get(key)?.weight ?? 0;
    this.entries.delete(key);
  }

  private shrinkTo(weight: number): void {
    for (const [key] of [...this.entries].sort(([, a], [, b]) => a.usedAt - b.usedAt)) {
      if (this.weight <= weight) return;
      this.delete(key);
    }
  }
}
