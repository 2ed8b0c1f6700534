/** The power that the odds are raised to against three rivals or more, fitted to games of four Champions. */
const ODDS_EXPONENT = 0.93;

/**
 * Among three or more somebody behind always gambles, so a lead is less safe than play for the average makes it look.
 * This draws an estimate towards an even share. It keeps the order of chances, and leaves a duel's alone.
 */
export function calibrate(chance: number, rivals: number): number {
  if (rivals < 2) return chance;
  const power = rivals === 2 ? (1 + ODDS_EXPONENT) / 2 : ODDS_EXPONENT;
  const own = chance ** power;
  return own / (own + rivals * ((1 - chance) / rivals) ** power);
}
