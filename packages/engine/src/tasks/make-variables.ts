import type { Env } from '../host';

const UNKNOWN = '$?';
const MAX_VALUE_LENGTH = 10_000;

/** The variables that hold plain text, for the names of targets and includes. What is not known keeps a `$`. */
export class MakeVariables {
  private readonly values = new Map<string, string>();

  constructor(private readonly env: Env) {}

  assign(name: string, operator: string, value: string, conditional: boolean): void {
    const before = this.values.get(name);
    if (operator === '?=' && before !== undefined) return;
    const inherited = ['?=', '+='].includes(operator) && before === undefined && this.env[name] !== undefined;
    const known = !conditional && !inherited && !['!=', 'define'].includes(operator);
    // Make expands most values only on use, when the variables that they name may have changed.
    const text = operator.includes(':') ? this.expand(value.trim()) : value.trim();
    const whole = operator === '+=' && before ? `${before} ${text}` : text;
    this.values.set(name, known && whole.length <= MAX_VALUE_LENGTH ? whole : UNKNOWN);
  }

  expand(text: string): string {
    return text.replace(/\$[({]([\w.-]+)[)}]/g, (_, name: string) => this.values.get(name) ?? UNKNOWN);
  }
}
