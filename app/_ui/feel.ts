import { ifAllowed } from "./storage";

export type Effect = "tap" | "roll" | "cheer";

const BUZZES: Readonly<Record<Effect, number[]>> = {
  tap: [8],
  roll: [12, 40, 8],
  cheer: [20, 60, 20, 60, 50],
};
const SOUND_KEY = "mini-dice.sound";

export function hasSound(): boolean {
  return ifAllowed(() => localStorage.getItem(SOUND_KEY)) === "on";
}

export function setSound(isOn: boolean): void {
  ifAllowed(() => localStorage.setItem(SOUND_KEY, isOn ? "on" : "off"));
}

/** A light vibration, and a sound for those who chose to have them. */
export function feel(effect: Effect): void {
  const mayBuzz =
    "vibrate" in navigator && "userActivation" in navigator && navigator.userActivation.hasBeenActive;
  if (mayBuzz && !matchMedia("(prefers-reduced-motion: reduce)").matches) navigator.vibrate(BUZZES[effect]);
  if (hasSound())
    import("./sounds").then(
      ({ SOUNDS }) => SOUNDS[effect](),
      () => undefined,
    );
}
