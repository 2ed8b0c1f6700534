declare const content: unique symbol;

/**
 * Plain data for a client component, as JSON text. Next would walk it value by value, once to encode it and once to
 * decode it, and would spell out each `undefined`.
 */
export type Packed<T> = string & { readonly [content]: T };

export function pack<T>(value: T): Packed<T> {
  return JSON.stringify(value) as Packed<T>;
}

export function unpack<T>(packed: Packed<T>): T {
  return JSON.parse(packed) as T;
}
