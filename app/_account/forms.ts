import { z } from "zod";
import { emailSchema } from "@/lib/accounts/email-schema";
import { nameSchema } from "@/lib/accounts/names";
import { newPasswordSchema } from "@/lib/accounts/passwords";
import { isTimeZone } from "@/lib/base/time-zones";
import { onwardPath } from "../_web/paths";

const typedPassword = z.string("password-missing").max(1024, "password-too-long");

export const signInForm = z.object({
  username: z.string("name-missing").trim().min(1, "name-missing").max(254, "name-too-long"),
  password: typedPassword.min(1, "password-missing"),
});

/** Filled in by the browser where it can be. */
export const guessedTimeZone = z.string().max(60).refine(isTimeZone).catch("UTC");

/** A guest's name follows the rules of a username, but need not be free. */
export const guestName = z.string("guest-name-missing").trim().min(1, "guest-name-missing").pipe(nameSchema);

export const newGuestForm = z.object({ name: guestName, timeZone: guessedTimeZone });

export const signUpForm = z.object({
  username: nameSchema,
  password: newPasswordSchema,
  email: emailSchema,
  timeZone: guessedTimeZone,
});

/** Asks for the current password, which an account may not have. */
export const guardedForm = z.object({ password: typedPassword.default("") });

export const resetRequestForm = z.object({
  account: z
    .string("account-missing")
    .trim()
    .regex(/^\P{Cc}{1,254}$/u, "account-missing"),
  next: z.string().optional().transform(onwardPath),
});

export const tokenForm = z.object({ token: z.string().catch("") });
export const resetForm = tokenForm.extend({
  username: z.string().max(200).catch(""),
  password: newPasswordSchema,
});
