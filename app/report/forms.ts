import { z } from "zod";
import { REPORTS_AT_ONCE } from "@/lib/moderation/reports";
import { repeated } from "../_web/fields";

export const placeForm = z.union([
  z.object({ game: z.string().max(40) }),
  z.object({ club: z.string().max(40) }),
  z.object({ player: z.string().max(200) }),
]);

export const reportForm = z
  .object({
    about: repeated(z.string().max(40))
      .refine((ids) => ids.length > 0, "report-missing")
      .refine((ids) => ids.length <= REPORTS_AT_ONCE, "report-too-many"),
  })
  .and(placeForm)
  .transform(({ about, ...place }) => ({ place, ids: about }));
