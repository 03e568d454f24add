// Released names that have been replaced. They stay for the programs that use them.
import { formatNumber } from './wording';

/** @deprecated Use `formatNumber`. */
export const grouped = formatNumber;
