/** In characters as limits count them, where `length` would count an emoji twice. */
export function lengthOf(text: string): number {
  return Array.from(text).length;
}
