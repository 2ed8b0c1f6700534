import type { ReactNode } from "react";
import { resetPasswordAction } from "@/app/_account/link-actions";
import { Field, Form } from "@/app/_ui/form";
import { Message, Sheet } from "@/app/_frame/sheet";
import type { PageProps } from "@/app/_web/paths";
import { linkOwner } from "@/lib/accounts/links";
import { wordRefusal } from "@/lib/base/refusals";
import { scope } from "@/server/scope";

export default async function ResetPasswordPage({ params }: PageProps<"token">): Promise<ReactNode> {
  const { token } = await params;
  const name = await linkOwner(scope().context, token, "reset");
  if (!name)
    return (
      <Message
        title="This link no longer works"
        text={wordRefusal("bad-link")}
        href="/forgot-password"
        link="Get a new link"
      />
    );
  return (
    <Sheet title="Choose a new password">
      <Form action={resetPasswordAction}>
        <input type="hidden" name="token" value={token} />
        <Field name="username" label="Username" defaultValue={name} autoComplete="username" readOnly />
        <Field
          name="password"
          label="New password"
          hint="At least 8 characters."
          type="password"
          autoComplete="new-password"
          required
        />
        <button className="primary">Set password</button>
      </Form>
    </Sheet>
  );
}
