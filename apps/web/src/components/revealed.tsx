import { Index } from 'solid-js';

// Controls other than a line feed and a tab, direction marks, and all else that is blank or passes for a space.
const UNSEEN = /((?![ \n\t])[\p{C}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

const codeOf = (character: string) => `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0')}`;

/** An agent's text, with each character that could hide or reorder a part of it shown as its code. */
export const Revealed = (props: { text: string }) => (
  <Index each={props.text.split(UNSEEN)}>
    {(part, index) => <>{index % 2 ? <mark class="unseen">{codeOf(part())}</mark> : part()}</>}
  </Index>
);
