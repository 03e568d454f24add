import { estimateTokenCount } from 'tokenx';
import { BoundedCache } from '../bounded-cache';
import { remembered } from '../remembered';

/** Common characters that only Traditional Chinese has. */
const TRADITIONAL = /[這們來對會檔數將與說應體麼]/;
/** Tokenizers hold many Simplified Chinese words whole, which tokenx prices too high by about this much a character. */
const SIMPLIFIED_DISCOUNT = 0.15;

const REMEMBERED_CHARACTERS = 200_000;

// Each line is counted for its item, again for the whole text, and again at the next explain.
const counted = new BoundedCache<number>(REMEMBERED_CHARACTERS);

const countLine = (line: string) => counted.get(line) ?? counted.set(line, estimateTokenCount(line), line.length + 20);

function countText(text: string): number {
  const han = TRADITIONAL.test(text) ? 0 : (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0);
  const tokens = text.split(/(?<=\n)(?=\S)/).reduce((sum, line) => sum + countLine(line), 0);
  return Math.round(tokens - han * SIMPLIFIED_DISCOUNT);
}

export const estimateTokens = remembered('tokens', countText, { quotesText: false });
