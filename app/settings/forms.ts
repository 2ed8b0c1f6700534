import { ECDH } from "node:crypto";
import { z } from "zod";
import { emailSchema } from "@/lib/accounts/mail-address";
import { newPasswordSchema } from "@/lib/accounts/passwords";
import { isTimeZone } from "@/lib/base/time-zones";
import { COLOURS, EMOJIS } from "@/lib/core/game/players";
import { guardedForm } from "../_account/forms";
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

export const preferencesForm = z.object({
  timeZone: z.string().max(60).refine(isTimeZone, "bad-choice"),
  isPrivate: checkbox,
  alertByMail: checkbox,
  alertByPush: checkbox,
});

export const emailForm = guardedForm.extend({ email: emailSchema });
export const passwordForm = guardedForm.extend({ newPassword: newPasswordSchema });

export const deleteForm = guardedForm.extend({ isSure: checkbox });

export const blockForm = z
  .object({ player: z.string("no-such-player"), blocked: yesOrNo })
  .transform(({ player, blocked }) => ({ player, isBlocked: blocked }));

export const tableForm = z.object({
  colour: z.enum(COLOURS.map(String), "bad-choice").transform(Number),
  emoji: z.enum(["", ...EMOJIS], "bad-choice").transform((emoji) => emoji || null),
  confirmsScores: checkbox,
});
