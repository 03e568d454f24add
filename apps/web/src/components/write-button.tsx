import { createSignal, type JSX } from 'solid-js';
import { token } from '../api/token';
import { usePending } from './loaded';

/** A little over the longest gap that systems count as a double click. */
const REST_MS = 550;

const [resting, setResting] = createSignal(false);
let timer: number | undefined;
let lastPress: Event | undefined;

// Whatever follows a click elsewhere, or typing, is no repeat.
for (const type of ['click', 'input']) addEventListener(type, (event) => event === lastPress || setResting(false));

function rest(press: Event): void {
  lastPress = press;
  setResting(true);
  clearTimeout(timer);
  timer = window.setTimeout(() => setResting(false), REST_MS);
}

/**
 * A button that changes something, and so is off until the browser is unlocked. Without `onClick` it submits its form.
 *
 * A change often puts another button under the pointer, such as the next row's or a confirmation's. So after a press of any
 * of them, all rest for a moment, and the second half of a double click does nothing. A form's own needs no rest.
 * Inside `Loaded`, it also waits while the page shows what the user has already switched away from.
 */
export function WriteButton(props: {
  children: JSX.Element;
  class?: string;
  busy?: boolean;
  disabled?: boolean;
  label?: string;
  describedBy?: string;
  onClick?: () => void;
}) {
  const isPending = usePending();
  const mustWait = () => isPending() || (resting() && props.onClick !== undefined);
  function press(event: MouseEvent): void {
    const isIgnored = mustWait() || event.detail > 1;
    rest(event);
    if (isIgnored) event.preventDefault();
    else props.onClick?.();
  }
  return (
    <button
      type={props.onClick ? 'button' : 'submit'}
      class={props.class}
      aria-label={props.label}
      aria-describedby={props.describedBy}
      aria-busy={props.busy}
      aria-disabled={mustWait() || undefined}
      disabled={!token() || props.disabled}
      title={token() ? undefined : 'Run "bindery open" to unlock this browser'}
      onClick={press}
    >
      {props.children}
    </button>
  );
}
