import {
  BoundedCache,
  type Env,
  findSecretsByShape,
  findThroughEscapes,
  findValues,
  type Host,
  mergeSpans,
  redact,
  type SecretSpan,
  secretValues,
} from '@bindery/engine';

type FindSecrets = Host['findSecrets'];

const CACHED_CHARACTERS = 8_000_000;
/** Every known token format has a run like this, and most prose has none. */
const MAY_HOLD_TOKEN = /(?<![\w+/=-])[\w+/=-]{20}|-----BEGIN/;
const SEPARATOR = '\n\0\n';

/** Finds secrets by shape, by format and by this environment's values. Only the format scanner is asynchronous. */
export class Scanner {
  private readonly values: string[];
  private readonly cache = new BoundedCache<readonly SecretSpan[]>(CACHED_CHARACTERS);

  constructor(env: Env) {
    this.values = secretValues(env);
  }

  /** Adds a value that must never be shown, such as the server's token. */
  guard(value: string): void {
    this.values.push(value);
    this.cache.clear();
  }

  /** Runs synchronous `compute`, and runs it again if the format scanner finds more in the texts that it asked about. */
  around<Result>(compute: (findSecrets: FindSecrets) => Result): Promise<Result> {
    return scanAround(compute, this.values, this.cache);
  }

  /** As `around`, for texts that are seen once and so not cached. `values` are secret too, whatever they look like. */
  aroundOnce<Result>(compute: (findSecrets: FindSecrets) => Result, values: readonly string[] = []): Promise<Result> {
    return scanAround(compute, [...this.values, ...values]);
  }

  redact(text: string, values: readonly string[] = []): Promise<string> {
    return this.aroundOnce((findSecrets) => redact(text, findSecrets(text)), values);
  }
}

async function scanAround<Result>(
  compute: (findSecrets: FindSecrets) => Result,
  values: readonly string[],
  cache?: BoundedCache<readonly SecretSpan[]>,
): Promise<Result> {
  const settled = new Map<string, readonly SecretSpan[]>();
  const remember = (text: string, spans: readonly SecretSpan[]) => cache?.set(text, spans, text.length + 100);
  for (;;) {
    const pending = new Map<string, readonly SecretSpan[]>();
    const findAsWritten: FindSecrets = (text) => {
      const known = settled.get(text) ?? cache?.get(text) ?? pending.get(text);
      if (known) return known;
      const spans = [...findSecretsByShape(text), ...findValues(text, values)];
      if (MAY_HOLD_TOKEN.test(text)) pending.set(text, spans);
      else remember(text, spans);
      return spans;
    };
    const result = compute((text) => mergeSpans(findThroughEscapes(text, findAsWritten)));
    const tokens = await scanTogether([...pending.keys()]);
    for (const [text, spans] of pending) {
      settled.set(text, [...spans, ...(tokens.get(text) ?? [])]);
      remember(text, settled.get(text) ?? []);
    }
    if (!tokens.size) return result;
  }
}

/** One scan for all, since each has a fixed cost. Only the texts with findings are returned. */
async function scanTogether(texts: readonly string[]): Promise<Map<string, SecretSpan[]>> {
  const found = new Map<string, SecretSpan[]>();
  if (!texts.length) return found;
  const { findKnownTokens } = await import('./secretlint');
  const spans = await findKnownTokens(texts.join(SEPARATOR));
  let offset = 0;
  for (const text of texts) {
    const own = spans.filter(({ start, end }) => end > offset && start < offset + text.length);
    const clamp = (at: number) => Math.min(Math.max(at - offset, 0), text.length);
    if (own.length)
      found.set(
        text,
        own.map(({ rule, start, end }) => ({ rule, start: clamp(start), end: clamp(end) })),
      );
    offset += text.length + SEPARATOR.length;
  }
  return found;
}
