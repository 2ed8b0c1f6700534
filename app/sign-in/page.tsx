import type { ReactNode } from "react";
import { signInAction } from "../_account/actions";
import { Entrance } from "../_entrance/entrance";
import { Field } from "../_ui/form";
import type { PageProps } from "../_web/paths";

export default async function SignInPage({ searchParams }: PageProps): Promise<ReactNode> {
  return (
    <Entrance
      title="Sign in"
      query={await searchParams}
      action={signInAction}
      other={{ question: "New here?", link: "Create an account", path: "/sign-up" }}
    >
      <Field name="password" label="Password" type="password" autoComplete="current-password" required />
      <button className="primary">Sign in</button>
      <a className="quiet" href="/forgot-password">
        Forgot your password?
      </a>
    </Entrance>
  );
}
