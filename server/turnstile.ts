/**
 * Lets waiting work through one piece for each turn of the event loop. A page takes several turns, so a
 * crowd that is let in at once is all half-rendered together and fills the heap. Here it waits instead,
 * at next to no cost. Nothing holds a slot, so nothing that is slow can block the rest.
 */
export function turnstile(): (work: () => void) => void {
  const waiting: (() => void)[] = [];
  let isTurning = false;

  function turn(): void {
    const work = waiting.shift();
    isTurning = work !== undefined;
    if (!work) return;
    setImmediate(turn);
    work();
  }

  return (work) => {
    waiting.push(work);
    if (!isTurning) turn();
  };
}
