import { SECOND } from "@/lib/base/time";

/** Reports on standard error: in place on a terminal, and as an occasional line in a log. */
export function progress(what: string): (done: number, total: number) => void {
  const { isTTY } = process.stderr;
  let last = Date.now();
  return (done, total) => {
    if (done < total && Date.now() - last < (isTTY ? SECOND / 5 : 5 * SECOND)) return;
    last = Date.now();
    process.stderr.write(
      `${isTTY ? "\r" : ""}${what}: ${done} of ${total}${isTTY && done < total ? "" : "\n"}`,
    );
  };
}
