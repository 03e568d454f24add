import { claude } from './claude';
import { codex } from './codex';
import type { Harness } from './harness';

export const HARNESSES: readonly Harness[] = [claude, codex];

export const harnessById = (id: string): Harness | undefined => HARNESSES.find((harness) => harness.id === id);
