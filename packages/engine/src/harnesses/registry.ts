import { claude } from './claude';
import { codex } from './codex';
import type { Harness } from './harness';
import { opencode } from './opencode';

export const HARNESSES: readonly Harness[] = [claude, codex, opencode];

export const harnessById = (id: string): Harness | undefined => HARNESSES.find((harness) => harness.id === id);
