import { z } from "zod";

const text = z.string().max(40).optional().catch(undefined);

const remarkSchema = z.object({
  /** The move count that it is about. All but a notice and a reminder lapse with the next move. */
  at: text,
  /** The positions that were ticked, and the faces that were typed, as digits. */
  hold: text,
  dice: text,
  /** The box to ask about. */
  confirm: text,
  hint: text,
  /** The box to write in or to correct, and the points that it has refused. */
  box: text,
  points: text,
  /** The code of a refusal or a confirmation. */
  notice: text,
  /** The seat of a nudged player whom alerts cannot reach. */
  remind: text,
  /** The seat whose face was tapped. */
  card: text,
});

/** What an action leaves for the board to ask or say. Without JavaScript it travels in the address, so it holds only codes. */
export type Remark = z.infer<typeof remarkSchema>;

export function readRemark(query: URLSearchParams): Remark {
  return query.size === 0 ? {} : remarkSchema.parse(Object.fromEntries(query));
}
