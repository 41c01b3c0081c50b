// How the search plays a round of X-Wing out: the secrets that it samples, where it stops, and what it makes of the end.
import { randomBelow, seededChance, type Chance } from '@engine/chance';
import type { SearchBriefing, Study } from '@engine/game';
import { once } from '@engine/memory';
import { sum } from '@engine/statistics';
import { otherSide, type Side } from '@shared/play';
import { MAX, PORT, type Dial, type ShipId } from '@shared/x-wing/table';
import { hidden } from '../../hidden';
import { choosesDial } from '../../rules/dials';
import { dialFor } from '../../rules/maneuvers';
import { allPieces, piece, shipsInPlay } from '../../rules/pieces';
import type { Types } from '../../rules/state';
import { phaseOf, type State } from '../../stepping';
import { viewOf } from '../../view';
import { LIKELY_MOVE } from '../dogfight';
import { planTrench } from '../lanes';
import { LOST_SHIP, riskAt } from '../tactics/edges';
import type { EnemyPlan } from '../tactics/enemy-moves';
import type { Expectations } from '../tactics/expectations';
import { Strategy } from '../tactics/strategy';
import { chanceAt } from '../values/danger';
import { outlookOf, type Outlook } from '../values/outlook';
import type { Tactician } from '../tactics/wave-book';
import { quickMove } from './quick-policy';

const FINENESS = 2 ** 20;

/** Undefined, if the chances add up to less than 1 and the draw falls beyond them. */
function drawn<T>(chance: Chance, chances: Iterable<[T, number]>): T | undefined {
  let left = randomBelow(chance, FINENESS) / FINENESS;
  for (const [item, share] of chances) if ((left -= share) < 0) return item;
  return undefined;
}

/** Once the game is over, the odds are infinite. */
export function outlookIn(state: State, bot: Tactician): Outlook {
  const { result } = state.context;
  if (result) return { odds: { rebels: Infinity, imperials: -Infinity, draw: 0 }[result.winner], slope: 0, margin: 0 };
  return outlookOf(new Strategy(viewOf(state.context, phaseOf(state), null), { ...bot, isBroad: false }));
}

export interface Scene {
  expectations: Expectations;
  side: Side;
  /** The ships whose places the candidates change. */
  movers: ShipId[];
  plans: EnemyPlan[];
  /** The dials of teammates who have yet to set theirs. */
  friends: () => Record<ShipId, Dial>;
}

export function playingOn(
  { seen, decision: asked }: SearchBriefing<Types>,
  { expectations, side, movers, plans, friends }: Scene,
  { slope, margin }: Outlook,
): Pick<Study<Types>, 'sample' | 'policy' | 'value'> {
  const { strategy, foes, prospects } = expectations;
  const { view, bot } = strategy;
  const isPlanning = view.phase === 'planning';
  const [start, theirs] = [seen(), { ...view, side: otherSide(side), dials: {}, wing: undefined }];
  const setDials = once(() => ({ ...planTrench(theirs), ...friends() }));

  return {
    sample(chance) {
      const state = hidden.withFreshChance(start, chance);
      const { table, secrets } = state.context;
      const plan = drawn(
        chance,
        plans.map(({ dials, chance: share }) => [dials, share]),
      );
      for (const ship of isPlanning || view.phase === 'activation' ? shipsInPlay(table) : []) {
        if (ship.activated || view.dials[ship.id] || !choosesDial(table, ship)) continue;
        const guessed = foes.find(({ model }) => model.ship.id === ship.id)?.dials ?? [];
        secrets.dials[ship.id] =
          plan?.[ship.id] ?? setDials()[ship.id] ?? drawn(chance, guessed) ?? dialFor(LIKELY_MOVE);
      }
      if (isPlanning) state.context.committed = table.seats.flatMap(({ id }) => (id === asked.seat ? [] : id));
      return state;
    },

    policy(state, decision, chance) {
      const { table, secrets } = state.context;
      if (table.round > view.round) return null;
      if (decision.kind === 'attack') {
        // The value knows the exact chance of this shot, which one roll would only blur.
        if (decision.options.some(({ target }) => target === PORT)) return null;
        // Each ship rolls its own dice, so that a change elsewhere on the table leaves them as they were.
        const place = allPieces(table).findIndex(({ id }) => id === decision.ship);
        const nth = decision.options[0]?.shot?.nth ?? 1;
        secrets.chance = seededChance(chance.generator[0] ?? 0, place + nth * (MAX.ships + MAX.turrets));
      }
      return quickMove(state, decision, chance);
    },

    value(state) {
      const { table } = state.context;
      const prospect = sum(
        movers.map((id) => {
          const { pose, tokens, area } = piece(table, id);
          if (!pose || area !== 'surface') return 0;
          const spot = { pose, stress: tokens.stress };
          const model = strategy.model(id);
          return prospects(model)(spot) - Math.min(1, LOST_SHIP * riskAt(view, model.ship, spot));
        }),
      );
      const after = outlookIn(state, bot);
      return chanceAt((side === 'rebels' ? 1 : -1) * (after.odds + slope * (after.margin - margin)) + slope * prospect);
    },
  };
}
