import { unstable_rethrow } from "next/navigation";
import { type SubmitEvent, useOptimistic, useTransition } from "react";

/** Heard on the document when a form got no answer. */
export const UNANSWERED = "unanswered";

/** For a request of an action that has failed. What Next throws in order to redirect goes on. */
export function tellUnanswered(error: unknown, tell: () => void = announce): undefined {
  unstable_rethrow(error);
  tell();
}

function announce(): void {
  document.dispatchEvent(new Event(UNANSWERED));
}

interface Sender {
  /** The form that is on its way to the server. */
  readonly sending?: FormData;
  /** Sends the form that is being submitted, unless one is on its way. */
  readonly send: (event: SubmitEvent<HTMLFormElement>, action: (form: FormData) => Promise<unknown>) => void;
}

/**
 * The one way in which JavaScript sends a form. Left to React, a request that fails would replace the page with an
 * error, and all that was typed would be gone.
 */
export function useSender(onUnanswered?: () => void, isAnswered?: (form: FormData) => boolean): Sender {
  const [sent, setSending] = useOptimistic<FormData | undefined>(undefined);
  // The answer can be on show a moment before React counts the request as ended, and a tap on it must not be lost.
  const sending = sent && isAnswered?.(sent) ? undefined : sent;
  const [, startTransition] = useTransition();

  return {
    sending,
    send(event, action) {
      event.preventDefault();
      if (sending) return;
      const form = new FormData(event.currentTarget, event.nativeEvent.submitter);
      startTransition(async () => {
        setSending(form);
        await action(form).catch((error: unknown) => tellUnanswered(error, onUnanswered));
      });
    },
  };
}
