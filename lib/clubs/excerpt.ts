/** The first rows of a list, with mine wherever it is. */
export interface Excerpt<Row> {
  readonly rows: readonly Row[];
  readonly hasMore: boolean;
}

/** Only what is shown is made into a row, so that a large club's page costs what a small one's does. */
export function excerptOf<Item, Row>(
  all: readonly Item[],
  most: number,
  isAlwaysShown: (item: Item) => boolean,
  rowOf: (item: Item) => Row,
): Excerpt<Row> {
  const rows = all.filter((item, index) => index < most || isAlwaysShown(item)).map(rowOf);
  return { rows, hasMore: rows.length < all.length };
}
