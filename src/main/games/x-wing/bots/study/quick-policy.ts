// What every seat does in a playout: much as `cadet` does, but with no thought for a better place.
import type { Chance } from '@engine/chance';
import type { BotMove } from '@engine/game';
import { optionsWith } from '@engine/menu';
import { COMMIT, DECLINE, type XWingDecision } from '@shared/x-wing/decision';
import { PORT, type Table } from '@shared/x-wing/table';
import { piece } from '../../rules/pieces';
import { STAY_ON_TARGET } from '../../scenarios/terms';
import { isAtPort } from '../../scenarios/trench-run/zones';
import { phaseOf, type State } from '../../stepping';
import { viewOf } from '../../view';
import { attackScore } from '../attacks';
import { cadet } from '../cadet';
import { diceScore } from '../dice';
import { canSpareAction, portTorpedoes } from '../port';
import { isPaidWithStress } from '../stress';

const topOf = <T>(items: T[], scoreOf: (item: T) => number): T | undefined =>
  items.map((item) => ({ item, score: scoreOf(item) })).sort((a, b) => b.score - a.score)[0]?.item;

/** A runner serves the port, and any other ship takes a token. */
function quickAction(table: Table, decision: XWingDecision): string {
  const ship = piece(table, decision.ship ?? null);
  const offered = (verb: string) => optionsWith(decision, verb).find((option) => !isPaidWithStress(option));
  const lock = () => optionsWith(decision, 'lock').find(({ target }) => target === PORT && !ship.locks.includes(PORT));
  const forPort =
    ship.slot && portTorpedoes(table, ship) > 0
      ? ((isAtPort(table, ship) && !canSpareAction(table, ship) ? lock() : undefined) ?? offered(STAY_ON_TARGET))
      : undefined;
  return (forPort ?? offered('focus') ?? offered('evade') ?? offered(DECLINE) ?? decision.options[0])?.id ?? DECLINE;
}

export function quickMove(state: State, decision: XWingDecision, chance: Chance): BotMove {
  const { table } = state.context;
  const { kind, routine, pool = 'red' } = decision;
  const ship = () => piece(table, decision.ship ?? null);
  const option =
    routine?.option ??
    (kind === 'plan' && state.context.committed.length === table.seats.length - 1 ? COMMIT : undefined) ??
    (kind === 'action'
      ? quickAction(table, decision)
      : kind === 'attack'
        ? topOf(decision.options, (shot) => attackScore(table, ship(), shot))?.id
        : kind === 'dice'
          ? topOf(decision.options, (change) => diceScore(table, ship(), pool, change))?.id
          : undefined);
  if (option) return { option };
  const side = table.seats.find(({ id }) => id === decision.seat)?.side ?? null;
  return cadet.choose({ decision, view: () => viewOf(state.context, phaseOf(state), side), chance: { ...chance } });
}
