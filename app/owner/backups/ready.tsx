"use client";

import type { ReactNode } from "react";
import { DownloadLink } from "@/app/_ui/download-link";
import { useFormValue } from "@/app/_ui/form";
import { InView } from "@/app/_ui/in-view";

/** The file's link, once the form around it has been answered with one. */
export function ReadyFile({ label }: { label: string }): ReactNode {
  const [href, name] = [useFormValue("link"), useFormValue("name")];
  return (
    href && (
      <InView key={href}>
        <div className="stack">
          <code>{name}</code>
          <DownloadLink className="primary" href={href}>
            {label}
          </DownloadLink>
        </div>
      </InView>
    )
  );
}
