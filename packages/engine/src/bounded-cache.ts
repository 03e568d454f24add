/** Forgets everything once it is full. An LRU library would do it more gently, but would load at every start. */
export class BoundedCache<Value> {
  private readonly values = new Map<string, Value>();
  private weight = 0;

  constructor(private readonly limit: number) {}

  get(key: string): Value | undefined {
    return this.values.get(key);
  }

  /** A value that is replaced goes on counting, which only makes the cache start afresh sooner. */
  set(key: string, value: Value, weight = 1): Value {
    if (this.weight + weight > this.limit) this.clear();
    this.weight += weight;
    this.values.set(key, value);
    return value;
  }

  clear(): void {
    this.values.clear();
    this.weight = 0;
  }
}
