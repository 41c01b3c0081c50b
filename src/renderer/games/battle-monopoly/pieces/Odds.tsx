// Chances that the main process has worked out.
import type { BattleOdds, FightOdds, Musters, Prospects } from '@shared/battle-monopoly/aids';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { averageForceInWords } from '@shared/battle-monopoly/phrases';
import { percent } from '@shared/words';
import './Odds.css';

const OUTCOMES = ['win', 'tie', 'lose'] as const;

export function FightChances({ odds }: { odds: FightOdds }) {
  return (
    <p className="row fight-odds">
      <span className="bar" aria-hidden>
        {OUTCOMES.map((outcome) => (
          <i key={outcome} className={outcome} style={{ flexGrow: odds[outcome] }} />
        ))}
      </span>
      {OUTCOMES.map((outcome) => `${outcome} ${percent(odds[outcome])}`).join(' · ')}
    </p>
  );
}

interface BattleProps {
  caption: string;
  sides: Musters;
  prospects: Prospects;
}

export function BattleChances({ caption, sides: { attack, defence }, prospects }: BattleProps) {
  const { asItStands, ifSupported } = prospects;
  const cases: [string, BattleOdds][] = ifSupported
    ? [
        ['Alone', asItStands],
        ['With support', ifSupported],
      ]
    : [['As it stands', asItStands]];
  const mayRefuse = cases.some(([, odds]) => odds.mercsRefuse > 0);
  return (
    <table className="battle-odds" aria-label="Odds of the battle">
      <thead>
        <tr>
          <th scope="col">{caption}</th>
          <th scope="col">Taken</th>
          <th scope="col">Held</th>
          <th scope="col">{nameOf(attack.player)} wiped out</th>
          {mayRefuse && <th scope="col">Mercs quit</th>}
          <th scope="col">{nameOf(attack.player)}'s average loss</th>
          <th scope="col">{nameOf(defence.player)}'s</th>
        </tr>
      </thead>
      <tbody>
        {cases.map(([label, odds]) => (
          <tr key={label}>
            <th scope="row">{label}</th>
            <td className="headline">{percent(odds.win)}</td>
            <td>{percent(odds.holds)}</td>
            <td>{percent(odds.wipedOut)}</td>
            {mayRefuse && <td>{percent(odds.mercsRefuse)}</td>}
            <td>{averageForceInWords(odds.attackerLosses, sideOf(attack.player), attack.areMercs)}</td>
            <td>{averageForceInWords(odds.defenderLosses, sideOf(defence.player), odds.areDefendersMercs)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
