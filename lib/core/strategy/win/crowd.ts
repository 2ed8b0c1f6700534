/** The power that the odds are raised to against three rivals or more, fitted to games of four Champions. */
const IN_A_CROWD = 0.93;

/**
 * In a crowd somebody behind always gambles, so a lead is less safe than play for the average makes it look.
 * This draws an estimate towards an even share. It keeps the order of chances, and leaves a duel's alone.
 */
export function amongRivals(chance: number, rivals: number): number {
  if (rivals < 2) return chance;
  const power = rivals === 2 ? (1 + IN_A_CROWD) / 2 : IN_A_CROWD;
  const own = chance ** power;
  return own / (own + rivals * ((1 - chance) / rivals) ** power);
}
