import { claude } from './claude';
import { codex } from './codex';
import { copilot } from './copilot';
import { gemini } from './gemini';
import type { Harness } from './harness';
import { hermes } from './hermes';
import { opencode } from './opencode';

export const HARNESSES: readonly Harness[] = [claude, codex, opencode, copilot, gemini, hermes];

export const harnessById = (id: string): Harness | undefined => HARNESSES.find((harness) => harness.id === id);
