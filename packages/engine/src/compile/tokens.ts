import { estimateTokenCount } from 'tokenx';

/** Common characters that only Traditional Chinese has. */
const TRADITIONAL = /[這們來對會檔數將與說應體麼]/;
/** Tokenizers hold many Simplified Chinese words whole, which tokenx prices too high by about this much a character. */
const SIMPLIFIED_DISCOUNT = 0.15;

export function estimateTokens(text: string): number {
  const han = TRADITIONAL.test(text) ? 0 : (text.match(/[\u4e00-\u9fff]/g)?.length ?? 0);
  return Math.round(estimateTokenCount(text) - han * SIMPLIFIED_DISCOUNT);
}
