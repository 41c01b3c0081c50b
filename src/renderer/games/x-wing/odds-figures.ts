// The one figure that each shot or change of dice is judged by, and the rest in a line.
import type { ShotOdds } from '@shared/x-wing/aids';
import { percent } from '@shared/words';
import type { Figure } from '../../ui/OptionList';

type AtShip = Extract<ShotOdds, { at: 'ship' }>;
type Measure = 'destroy' | 'eject' | 'mean';

/** Below this, a kill or an ejection is too remote to choose by. */
const WORTH_HOPING = 0.2;

const CAPTIONS: Record<Measure, [attacking: string, defending: string]> = {
  destroy: ['to destroy', 'to be lost'],
  eject: ['to eject', 'to be ejected'],
  mean: ['damage', 'damage'],
};

/** The odds of a decision's options, and of the one that Enter would take. */
interface Field {
  all: ShotOdds[];
  favoured?: ShotOdds;
  isDefending: boolean;
}

const isAtShip = (odds: ShotOdds | undefined): odds is AtShip => odds?.at === 'ship' && odds.lethal > 0;

/** The same for every option, so that they can be compared. It must tell them apart, and not make Enter's look worse. */
function measureFor({ all, favoured, isDefending }: Field): Measure {
  const serves = (measure: 'destroy' | 'eject') => {
    const chances = all.filter(isAtShip).map((odds) => odds[measure] ?? 0);
    const [least, most] = [Math.min(...chances), Math.max(...chances)];
    const isBest = !isAtShip(favoured) || (favoured[measure] ?? 0) === (isDefending ? least : most);
    return most >= WORTH_HOPING && (chances.length === 1 || least < most) && isBest;
  };
  return serves('destroy') ? 'destroy' : serves('eject') ? 'eject' : 'mean';
}

export function figureOf(odds: ShotOdds, field: Field): Figure {
  if (odds.at === 'port') return { value: percent(odds.win), caption: 'to win' };
  if (odds.lethal === 0) return { value: '–', caption: 'already lost' };
  const measure = measureFor(field);
  return {
    value: measure === 'mean' ? odds.mean.toFixed(2) : percent(odds[measure] ?? 0),
    caption: CAPTIONS[measure][field.isDefending ? 1 : 0],
  };
}

export function oddsInWords(odds: ShotOdds): string {
  if (odds.at === 'port') return `${percent(odds.win)} to win`;
  if (odds.lethal === 0) return 'Already destroyed';
  const eject = odds.eject === null ? [] : [`${percent(odds.eject)} eject`];
  return [`${odds.mean.toFixed(2)} damage`, `${percent(odds.destroy)} destroy`, ...eject].join(' · ');
}
