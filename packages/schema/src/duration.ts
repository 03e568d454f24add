import { z } from 'zod';
import { advice } from './advice';

const UNIT_SECONDS: Record<string, number> = { s: 1, m: 60, h: 3600, d: 86_400, w: 604_800 };

export const Duration = z
  .string(advice('This is not a duration.', 'Give it a unit, as in "90m" or "2h".'))
  .regex(
    /^(\d{1,4}(\.\d+)? ?[smhdw] ?){1,5}$/,
    advice('This is not a duration.', 'Write it like "90m", "2h" or "1d12h".'),
  );

export const durationSeconds = (duration: string): number =>
  [...duration.matchAll(/([\d.]+) ?(\w)/g)].reduce(
    (sum, [, amount, unit = '']) => sum + Number(amount) * (UNIT_SECONDS[unit] ?? 0),
    0,
  );
