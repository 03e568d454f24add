import { byteLength } from '../../files/text';

/** Unlike JavaScript's trim, Rust's leaves a BOM. */
export const trim = (text: string): string =>
  text.replace(/^[^\S\uFEFF]+/, '').replace(/(?<![^\S\uFEFF])[^\S\uFEFF]+$/, '');

/** Codex's own estimate, by which it keeps its budgets. */
export const tokensOf = (bytes: number): number => Math.ceil(bytes / 4);

/** The whole characters among the first `bytes` bytes. */
export const firstBytes = (text: string, bytes: number): string =>
  text.slice(0, new TextEncoder().encodeInto(text, new Uint8Array(bytes)).read);

const reversed = (text: string) => Array.from(text).reverse().join('');

const lastBytes = (text: string, bytes: number): string =>
  reversed(firstBytes(reversed(text.slice(-bytes - 1)), bytes));

/** Codex shortens a text that is over `bytes` by replacing its middle with a mark. */
export const withoutMiddle = (text: string, bytes: number): string =>
  `${firstBytes(text, bytes / 2)}…${tokensOf(byteLength(text) - bytes)} tokens truncated…${lastBytes(text, bytes / 2)}`;
