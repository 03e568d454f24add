// Controls other than a line feed and a tab, direction marks, and all else that is blank or passes for a space.
const INVISIBLE = /((?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

const codeOf = (character: string) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** Runs of plain text, and between them the code of each character that could hide or reorder a part of it. */
export const splitAtInvisibleCharacters = (text: string): { text: string; isCode: boolean }[] =>
  text
    .split(INVISIBLE)
    .map((part, index) => (index % 2 ? { text: codeOf(part), isCode: true } : { text: part, isCode: false }));
