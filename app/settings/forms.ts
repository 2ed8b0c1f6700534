import { ECDH } from "node:crypto";
import { z } from "zod";
import { emailSchema } from "@/lib/accounts/email-schema";
import { newPasswordSchema } from "@/lib/accounts/passwords";
import { isTimeZone } from "@/lib/base/time-zones";
import { COLOURS, EMOJIS } from "@/lib/core/game/players";
import { guardedForm, guestName } from "../_account/forms";
import { checkbox, yesOrNo } from "../_web/fields";

function isPublicKey(key: string): boolean {
  try {
    return ECDH.convertKey(key, "prime256v1", "base64url", "base64url", "uncompressed") === key;
  } catch {
    return false;
  }
}

export const subscriptionForm = z.object({
  endpoint: z
    .string()
    .max(2000)
    .regex(/^[!-~]+$/),
  p256dh: z.string().refine(isPublicKey),
  auth: z.base64url().length(22),
});

function fromJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return null;
  }
}

const shownForm = z.object({
  shown: z.string().max(2000).transform(fromJson).pipe(z.record(z.string(), z.unknown())).optional(),
});

/**
 * The settings that the form showed (see `Shown`) and the player changed, so that a stale tab undoes nothing. A form
 * that does not say what it showed, as from an earlier release or a program, sets them all.
 */
function changesOf<Settings extends object>(settings: z.ZodType<Settings>): z.ZodType<Partial<Settings>> {
  return shownForm.and(settings).transform(({ shown, ...sent }) => {
    const changed = Object.entries(sent).filter(
      ([name, value]) => !shown || (name in shown && shown[name] !== value),
    );
    return Object.fromEntries(changed) as Partial<Settings>;
  });
}

export const preferencesForm = changesOf(
  z.object({
    timeZone: z.string().max(60).refine(isTimeZone, "bad-choice"),
    isPrivate: checkbox,
    alertByMail: checkbox,
    alertByPush: checkbox,
  }),
);

export const guestNameForm = changesOf(z.object({ name: guestName }));
export const emailForm = guardedForm.and(changesOf(z.object({ email: emailSchema })));
export const passwordForm = guardedForm.extend({ newPassword: newPasswordSchema });

export const deleteForm = guardedForm.extend({ isSure: checkbox });

export const blockForm = z
  .object({ player: z.string("no-such-player"), blocked: yesOrNo })
  .transform(({ player, blocked }) => ({ player, isBlocked: blocked }));

export const tableForm = changesOf(
  z.object({
    colour: z.enum(COLOURS.map(String), "bad-choice").transform(Number),
    emoji: z.enum(["", ...EMOJIS], "bad-choice").transform((emoji) => emoji || null),
    confirmsScores: checkbox,
  }),
);
