import { createSignal } from 'solid-js';

export function Code(props: { text: string; label: string }) {
  const [copied, setCopied] = createSignal<string>();
  const copy = (text: string) =>
    void navigator.clipboard.writeText(text).then(
      () => setCopied(text),
      () => undefined,
    );
  return (
    <div class="code">
      <pre tabindex="0" role="group" aria-label={props.label}>
        {props.text}
      </pre>
      <button type="button" class="small" aria-label={`Copy ${props.label}`} onClick={() => copy(props.text)}>
        {copied() === props.text ? 'Copied' : 'Copy'}
      </button>
    </div>
  );
}
