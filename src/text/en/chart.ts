import { formatsFor } from '../format.js';

const { number, counted } = formatsFor('en');

/** What a chart says of a map with an exit. */
export const chart = {
  escaped: 'Escaped',
  altWithExit: (humans: number, escaped: number, infected: number, left: number, turns: number): string =>
    `A chart of ${counted(humans, 'human')} over ${counted(turns, 'turn')}: ${number(escaped)} escaped, ${number(infected)} infected and ${number(left)} still on the board.`,
};
