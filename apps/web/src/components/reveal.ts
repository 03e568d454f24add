const PROBLEMS = ['[aria-invalid="true"]', '[role="alert"]'];

/** Brings the problem nearest to what the user just did into view. A field at fault gets the focus too. */
export function revealProblem(): void {
  for (let scope = document.activeElement; scope; scope = scope.parentElement) {
    const found = PROBLEMS.map((selector) => scope.querySelector<HTMLElement>(selector)).find(Boolean);
    if (!found) continue;
    found.focus({ preventScroll: true });
    return found.scrollIntoView({ block: found.role === 'alert' ? 'nearest' : 'center' });
  }
}
