// A browser drops the focus on the body when its control is removed or disabled, and the user loses their place.
import { onCleanup } from 'solid-js';

const CONTROLS = 'a, button, input, select, summary, textarea';

/** Where the focus may go, nearest first. It is noted beforehand, since a removed element has no neighbours. */
let places: HTMLElement[] = [];

/** Another control is no such place: a key that was meant for the lost one would press it. */
function placesAround(focused: Element | null): HTMLElement[] {
  if (!(focused instanceof HTMLElement) || focused === document.body) return [];
  const around: (Element | null)[] = [];
  for (let at: Element | null = focused; at && at !== document.body; at = at.parentElement)
    around.push(at, at.nextElementSibling, at.previousElementSibling);
  return around.filter(
    (one): one is HTMLElement => one instanceof HTMLElement && (one === focused || !one.matches(CONTROLS)),
  );
}

const isLost = () => document.activeElement === document.body || document.activeElement?.matches(':disabled');

function notePlaces(): void {
  places = placesAround(document.activeElement);
}

function tryToFocus(place: HTMLElement): boolean {
  if (!place.offsetHeight || place.matches(':disabled')) return false;
  if (!place.matches(`${CONTROLS}, [tabindex]`)) {
    place.tabIndex = -1;
    // Leaving the window is a blur too, but keeps the focus.
    const release = () => document.activeElement === place || place.removeAttribute('tabindex');
    place.addEventListener('blur', release);
  }
  place.focus({ preventScroll: true });
  return document.activeElement === place;
}

/** Whenever the page takes the focus away, gives it to the nearest thing that is left. */
export function keepFocus(): void {
  addEventListener('focusin', notePlaces);
  // A press on the background drops the focus on purpose.
  addEventListener('pointerdown', () => (places = []), true);
  new MutationObserver(() => {
    if (isLost()) places.some(tryToFocus);
    notePlaces();
  }).observe(document.body, { subtree: true, childList: true, attributeFilter: ['disabled'] });
  addEventListener('click', notePlaces, true);
}

/** For a dialog or a form that opens away from its button: if it closes with the focus in it, that goes back there. */
export function returnFocusOnClose(): void {
  const atOpener = placesAround(document.activeElement);
  onCleanup(() => (places = [...atOpener, ...places]));
}
