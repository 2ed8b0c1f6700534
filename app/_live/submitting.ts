/** An action that is refused beside its field renders no page, so its end cannot be seen from here. */
const MAX_ACTION_TIME = 3000;

let submittedAt = -Infinity;
let renderedAt = -Infinity;

export function noteSubmit(): void {
  submittedAt = performance.now();
}

export function noteRender(): void {
  renderedAt = performance.now();
}

/**
 * Whether a form of the visitor's is on its way. Its answer brings its own news, and to render the page again
 * right after it would wipe what the answer has to say.
 */
export function isSubmitting(): boolean {
  const isRecent = submittedAt > renderedAt && performance.now() - submittedAt < MAX_ACTION_TIME;
  return isRecent || document.querySelector("[data-sending]") !== null;
}

export function hasRenderedSince(time: number): boolean {
  return renderedAt > time;
}
