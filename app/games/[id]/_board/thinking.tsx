import { useEffect } from "react";
import { pollAgain } from "@/app/_live/schedule-polls";

const ASK_EVERY_MS = 1500;

/** While house rules are being solved, no event tells of their end. So the board asks, and then gives the hint that was wanted. */
export default function Thinking({ isThinking, awaitsHint }: { isThinking?: true; awaitsHint?: true }): null {
  useEffect(() => {
    if (!isThinking && awaitsHint) document.querySelector<HTMLElement>("button[name=hint]")?.click();
    const timer = setInterval(pollAgain, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, [isThinking, awaitsHint]);
  return null;
}
