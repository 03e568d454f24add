import {
  BoundedCache,
  type Env,
  findSecretsByShape,
  findThroughEscapes,
  findValues,
  type Host,
  mergeSpans,
  redact,
  remembered,
  type SecretSpan,
  secretValues,
} from '@bindery/engine';
import { findKnownSecretFormats } from './secretlint';

type FindSecrets = Host['findSecrets'];

const CACHED_CHARACTERS = 8_000_000;
/** Every known token format has a run like this, and most prose has none. */
const MAY_HOLD_TOKEN = /(?<![\w+/=-])[\w+/=-]{20}|-----BEGIN/;

const findWithoutValues = remembered(
  'secrets',
  (text) => ({
    byShape: findSecretsByShape(text),
    byFormat: MAY_HOLD_TOKEN.test(text) ? findKnownSecretFormats(text) : [],
  }),
  { quotesText: false },
);

function spansIn(text: string, values: readonly string[]): readonly SecretSpan[] {
  const { byShape, byFormat } = findWithoutValues(text);
  return [...byShape, ...findValues(text, values), ...byFormat];
}

/** Finds secrets by shape, by format and by this environment's values. */
export class SecretScanner {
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

  /** Caches its results, for texts that recur, such as those of files. It is also the Host's `findSecrets`. */
  readonly findSecrets: FindSecrets = (text) =>
    mergeSpans(
      findThroughEscapes(
        text,
        (part) => this.cache.get(part) ?? this.cache.set(part, spansIn(part, this.values), part.length + 100),
      ),
    );

  /** For a text that is seen once, and so is not cached. `values` are secret too, whatever they look like. */
  findOnce(text: string, values: readonly string[] = []): ReturnType<FindSecrets> {
    return mergeSpans(findThroughEscapes(text, (part) => spansIn(part, [...this.values, ...values])));
  }

  holdsSecretValue(text: string): boolean {
    return this.values.some((value) => text.includes(value));
  }

  redact(text: string, values: readonly string[] = []): string {
    return redact(text, this.findOnce(text, values));
  }
}
