import type { Face, Pool } from '@shared/x-wing/table';
import { Picture } from '../../../ui/Picture';
import { dieArt } from '../dice-art';
import './Dice.css';

/** While its event plays on the table, a rolled die is kept back until it has landed, and a changed one turns over. */
export type Motion = 'tumbling' | 'changing';

interface DieProps {
  pool: Pool;
  /** Null for a die that is not rolled yet. */
  face: Face | null;
  motion?: Motion;
}

/** Style sheets show it smaller than it is painted. */
const PAINTED_WIDTH = 64;

export const DieFace = ({ pool, face, motion }: DieProps) => (
  <Picture
    className={`die ${pool} ${face ?? 'unrolled'} ${motion ?? ''}`}
    art={dieArt(pool, face)}
    width={PAINTED_WIDTH}
    label={face ?? 'not rolled yet'}
  />
);
