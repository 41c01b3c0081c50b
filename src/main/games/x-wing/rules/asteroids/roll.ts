import { rollFace, uncancelled } from '../combat/dice';
import type { FrameOf } from '../frames';
import { isInPlay, piece } from '../pieces';
import { announce, interrupt, type Play } from '../state';

/** DF-17 and DF-18. */
export function rollForAsteroid(play: Play, { ship, asteroid }: FrameOf<'rollForAsteroid'>): void {
  if (!isInPlay(piece(play.table, ship))) return;
  const face = rollFace(play, 'red');
  announce(play, { type: 'asteroidRolled', ship, asteroid, face, rule: 'DF-17' });
  interrupt(play, { type: 'suffer', ship, ...uncancelled([face], []) });
}
