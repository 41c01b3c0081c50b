// Short ways to write a custom table in a test. A ship is its pilot's id and then its upgrades', with spaces between.
import type { Side } from '@shared/play';
import type { Squad } from '@shared/x-wing/squad';

export const ARMED = 'rookiepilot protontorpedoes';

export const squadOf = (side: Side, ...ships: string[]): Squad => ({
  name: '',
  side,
  ships: ships.map((ship) => ship.split(' ')).map(([pilot = '', ...upgrades]) => ({ pilot, upgrades })),
});

export const rebel = (...ships: string[]) => squadOf('rebels', ...ships);
export const imperial = (...ships: string[]) => squadOf('imperials', ...ships);

export const own = <Seat>(rebels: Seat[], imperials: Seat[]) => ({ squads: { rebels, imperials }, hardTurrets: false });
