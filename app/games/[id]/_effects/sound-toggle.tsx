import { type ReactNode, useState } from "react";
import { feel, hasSound, setSound } from "@/app/_ui/feel";
import { Icon } from "@/app/_ui/icon";
import { useInBrowser } from "@/app/_ui/use-in-browser";

export function SoundToggle({ turnOn, turnOff }: { turnOn: string; turnOff: string }): ReactNode {
  const [chosen, choose] = useState<boolean>();
  const stored = useInBrowser(hasSound);
  const isOn = chosen ?? stored;
  function toggle(): void {
    setSound(!isOn);
    choose(!isOn);
    feel("roll");
  }
  return (
    useInBrowser(() => "AudioContext" in window) && (
      <button type="button" className="item" onClick={toggle}>
        <Icon name="sound" />
        {isOn ? turnOff : turnOn}
      </button>
    )
  );
}
