import { estimateTokenCount } from 'tokenx';

export const estimateTokens = (text: string): number => estimateTokenCount(text);
