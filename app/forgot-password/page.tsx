import type { ReactNode } from "react";
import { offersMail } from "@/lib/base/settings";
import { scope } from "@/server/scope";
import { requestResetAction } from "../_account/link-actions";
import { Field, Form } from "../_ui/form";
import { Sheet } from "../_frame/sheet";

export default function ForgotPasswordPage(): ReactNode {
  return (
    <Sheet title="Forgotten password">
      {offersMail(scope().context.settings) && (
        <Form action={requestResetAction}>
          <Field
            name="account"
            label="Username or mail address"
            hint="If the account has a confirmed address, we send a link there."
            autoComplete="username"
            autoCapitalize="none"
            required
          />
          <button className="primary">Send me a link</button>
        </Form>
      )}
      <p>Whoever runs this server can give you a link for choosing a new password.</p>
    </Sheet>
  );
}
