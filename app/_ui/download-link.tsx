import type { ReactNode } from "react";

/** In a new window, because an app on the iPhone's home screen has no way back from a file shown in its own. */
export function DownloadLink({
  href,
  className = "quiet",
  children,
}: {
  href: string;
  className?: string;
  children: ReactNode;
}): ReactNode {
  return (
    <a className={className} href={href} target="_blank" download>
      {children}
    </a>
  );
}
