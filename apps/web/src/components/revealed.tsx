import { splitAtInvisibleCharacters } from '@bindery/schema';
import { Index } from 'solid-js';

/** An agent's text, with each character that could hide or reorder a part of it shown as its code. */
export const Revealed = (props: { text: string }) => (
  <Index each={splitAtInvisibleCharacters(props.text)}>
    {(part) => <>{part().isCode ? <mark class="unseen">{part().text}</mark> : part().text}</>}
  </Index>
);
