declare module "roundrobin" {
  /** Rounds of pairs of the numbers from 1 to `players`. With an odd number, one sits out each round. */
  export default function roundRobin(players: number): [number, number][][];
}
