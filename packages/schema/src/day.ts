import { z } from 'zod';
import { advice } from './plain/advice';

const YEAR_FIRST =
  /^(\d{4})[-/.年](\d{1,2})[-/.月](\d{1,2})日?(?:[T ]\d{1,2}:\d{2}(?::\d{2}(?:\.\d+)?)? ?(?:Z|UTC|[+-]\d{2}:?\d{2})?)?$/i;
const YEAR_LAST = /^(\d{1,2})[-/.](\d{1,2})[-/.](\d{4})$/;
const NAMED_MONTH = /^(?:(\d{1,2})[ -])?([a-z]{3})[a-z]*\.?(?: (\d{1,2}))?,?[ -](\d{4})$/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

/** Year, month and day, if the text can be read in only one way. */
function partsOf(text: string): (string | number | undefined)[] {
  const [, first, second, year] = YEAR_LAST.exec(text) ?? [];
  if (Number(first) > 12 || (year && Number(first) === Number(second))) return [year, second, first];
  if (Number(second) > 12) return [year, first, second];
  const [, dayBefore, month, dayAfter, namedYear] = NAMED_MONTH.exec(text) ?? [];
  if (month) return [namedYear, MONTHS.indexOf(month.toLowerCase()) + 1, dayBefore ?? dayAfter];
  return YEAR_FIRST.exec(text)?.slice(1) ?? [];
}

function asDay(value: unknown): unknown {
  const parts = typeof value === 'string' ? partsOf(value.trim()) : [];
  return parts.length && parts.every(Boolean) ? parts.map((part) => String(part).padStart(2, '0')).join('-') : value;
}

/** A calendar day, stored as YYYY-MM-DD. */
export const Day = z.preprocess(
  asDay,
  z.iso.date({
    error: ({ input }) =>
      advice(
        typeof input === 'string' && YEAR_LAST.test(input)
          ? `${input} is ambiguous: either number could be the month.`
          : 'This is not a date.',
        'Write it as YYYY-MM-DD.',
      ),
  }),
);
