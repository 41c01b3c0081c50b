// What an option shows of the fight or battle that it leads to.
import type { OptionOdds } from '@shared/battle-monopoly/aids';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { sumInWords } from '@shared/parts';
import { percent } from '@shared/words';
import { StrengthLine } from '../pieces/Dice';
import { FightChances } from '../pieces/Odds';
import { useAnswer } from '../state';

interface Props {
  option: MonopolyOption;
  odds: OptionOdds | undefined;
}

export function Contenders({ option: { contenders = [] }, odds }: Props) {
  const { fights = [], note } = odds ?? {};
  if (contenders.length === 0 && !note) return null;
  return (
    <ul className="contenders">
      {contenders.map((contender, place) => {
        const against = fights[place - 1];
        return (
          <li key={contender.label}>
            <span>{contender.label}</span> <StrengthLine of={contender} />
            {contender.parts.length > 1 && <small>{sumInWords(contender.parts)}</small>}
            {against && <FightChances odds={against} />}
          </li>
        );
      })}
      {note && (
        <li>
          {contenders.length === 0 && fights[0] && <FightChances odds={fights[0]} />}
          <small>{note}</small>
        </li>
      )}
    </ul>
  );
}

/** For the middle of the board: the turn's list is too long to keep a fight's detail in sight. */
export function FightPreview({ option }: Pick<Props, 'option'>) {
  const odds = useAnswer({ type: 'odds', options: [option.id] })?.[option.id];
  return (
    <section className="plaque fight-preview" aria-label="Odds of the fight">
      <h3 className="spread">
        {option.label}
        <span className="tag">{odds && `${percent(odds.chance)} ${odds.of}`}</span>
      </h3>
      <Contenders option={option} odds={odds} />
    </section>
  );
}
