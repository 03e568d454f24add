import { z } from 'zod';
import { advice } from './plain/advice';

export const Duration = z
  .string(advice('This is not a duration.', 'Give it a unit, as in "90m" or "2h".'))
  .regex(
    /^(\d{1,4}(\.\d+)? ?[smhdw] ?){1,5}$/,
    advice('This is not a duration.', 'Write it like "90m", "2h" or "1d12h".'),
  );
