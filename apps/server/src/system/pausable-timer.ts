/** A timeout that does not count the time in which anything holds it. */
export class PausableTimer {
  private timer: NodeJS.Timeout | undefined;
  private startedAt = 0;
  private holders = 0;

  constructor(
    private remainingMs: number,
    private readonly onExpiry: () => void,
  ) {
    this.start();
  }

  async pauseDuring<Result>(work: Promise<Result>): Promise<Result> {
    if (this.holders++ === 0) {
      clearTimeout(this.timer);
      this.remainingMs -= performance.now() - this.startedAt;
    }
    try {
      return await work;
    } finally {
      if (--this.holders === 0) this.start();
    }
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.remainingMs = Infinity;
  }

  private start(): void {
    this.startedAt = performance.now();
    if (Number.isFinite(this.remainingMs)) this.timer = setTimeout(this.onExpiry, Math.max(0, this.remainingMs));
  }
}
