"use client";

import type { ComponentProps, ReactNode } from "react";
import { Form, useFormValue } from "./form";
import { Icon } from "./icon";
import { Share, type ShareWords } from "./share";

export interface LinkWords {
  readonly button: string;
  readonly label: string;
  readonly share: ShareWords;
}

interface Props {
  readonly action: ComponentProps<typeof Form>["action"];
  readonly fields?: Readonly<Record<string, string | number>>;
  readonly className: string;
  readonly said: LinkWords;
}

/** A button that makes a link for another browser. The link is shown once, and only here, so that it lands in no address bar. */
export function LinkForm({ action, fields = {}, className, said }: Props): ReactNode {
  return (
    <Form action={action}>
      {Object.entries(fields).map(([name, value]) => (
        <input key={name} type="hidden" name={name} value={value} />
      ))}
      <button className={className}>
        <Icon name="phone" />
        {said.button}
      </button>
      <MadeLink said={said} />
    </Form>
  );
}

export function MadeLink({ said }: { said: Omit<LinkWords, "button"> }): ReactNode {
  const url = useFormValue("link");
  return url && <Share key={url} shared={{ url }} label={said.label} said={said.share} autoFocus />;
}
