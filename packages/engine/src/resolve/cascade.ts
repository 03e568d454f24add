import type { Step } from '@bindery/schema';

type Decision = Pick<Step, 'layer' | 'source'> & Partial<Step>;

/** One value through the layers. The last one set wins, and each loser is marked at the moment that it loses. */
export class Cascade<Value> {
  value: Value | undefined;
  readonly steps: Step[] = [];
  private winner: Step | undefined;

  constructor(
    private readonly field?: string,
    private readonly show: (value: Value) => string = String,
  ) {}

  set(value: Value | undefined, decision: Decision): void {
    if (value === undefined) return;
    this.clear();
    this.value = value;
    this.winner = { action: 'set', field: this.field, value: this.show(value), ...decision };
    this.steps.push(this.winner);
  }

  /** Records a value that would have won, had its overlay not expired. */
  lapse(value: Value | undefined, decision: Decision): void {
    if (value !== undefined)
      this.steps.push({ field: this.field, value: this.show(value), ...decision, action: 'expired' });
  }

  clear(): void {
    if (this.winner) this.winner.overridden = true;
    this.value = this.winner = undefined;
  }
}
