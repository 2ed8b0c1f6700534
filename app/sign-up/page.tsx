import type { ReactNode } from "react";
import { offersMail } from "@/lib/base/settings";
import { scope } from "@/server/scope";
import { signUpAction } from "../_account/actions";
import { Entrance } from "../_entrance/entrance";
import { TimeZoneGuess } from "./time-zone-guess";
import { Field } from "../_ui/form";
import type { PageProps } from "../_web/paths";

export default async function SignUpPage({ searchParams }: PageProps): Promise<ReactNode> {
  return (
    <Entrance
      title="Create your account"
      query={await searchParams}
      action={signUpAction}
      nameHint="What other players will call you, in any script."
      other={{ question: "Played before?", link: "Sign in instead", path: "/sign-in" }}
    >
      <Field
        name="password"
        label="Password"
        hint="At least 8 characters."
        type="password"
        autoComplete="new-password"
        required
      />
      {offersMail(scope().context.settings) && (
        <Field
          name="email"
          label="Mail address (optional)"
          hint="To hear when it is your turn, and in case you forget your password."
          type="email"
          autoComplete="email"
        />
      )}
      <TimeZoneGuess />
      <button className="primary">Create account</button>
    </Entrance>
  );
}
