// How the search plays a round of X-Wing out: the secrets that it samples, its quick policy, and what it makes of the end.
import { pickOne, randomBelow, seededChance, type Chance } from '@engine/chance';
import type { BotMove, SearchBriefing, Study } from '@engine/game';
import { optionsWith } from '@engine/menu';
import { once } from '@engine/memory';
import { sum } from '@engine/statistics';
import { otherSide, type Side } from '@shared/play';
import { COMMIT, DECLINE, type XWingDecision } from '@shared/x-wing/decision';
import { PORT, type Dial, type ShipId, type Table } from '@shared/x-wing/table';
import { hidden } from '../../hidden';
import { choosesDial, dialEntries } from '../../rules/dials';
import { piece, shipsInPlay } from '../../rules/pieces';
import type { Types } from '../../rules/state';
import { STAY_ON_TARGET } from '../../scenarios/terms';
import { isAtPort } from '../../scenarios/trench-run/zones';
import { phaseOf, type State } from '../../stepping';
import { viewOf } from '../../view';
import { attackScore } from '../attacks';
import { cadet } from '../cadet';
import { diceScore } from '../dice';
import { planTrench } from '../lanes';
import { canSpareAction, portTorpedoes } from '../port';
import { isPaidWithStress } from '../stress';
import { LOST_SHIP, riskAt } from '../tactics/edges';
import type { EnemyPlan } from '../tactics/enemy-moves';
import type { Expectations } from '../tactics/expectations';
import { Strategy, type Tactician } from '../tactics/strategy';
import { chanceAt, outlookOf, type Outlook } from '../values/outlook';

const FINENESS = 2 ** 20;

/** Undefined, if the chances add up to less than 1 and the draw falls beyond them. */
function drawn<T>(chance: Chance, chances: Iterable<[T, number]>): T | undefined {
  let left = randomBelow(chance, FINENESS) / FINENESS;
  for (const [item, share] of chances) if ((left -= share) < 0) return item;
  return undefined;
}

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

function quickMove(state: State, decision: XWingDecision, chance: Chance): BotMove {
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
  const setDials = once(() => ({ ...(isPlanning ? planTrench(theirs) : {}), ...friends() }));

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
        const anyDial = () =>
          pickOne(
            chance,
            dialEntries(table, ship).filter(
              ({ barred, maneuver }) => !barred && (maneuver?.bearing ?? 'straight') === 'straight',
            ),
          ).dial;
        secrets.dials[ship.id] = plan?.[ship.id] ?? setDials()[ship.id] ?? drawn(chance, guessed) ?? anyDial();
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
        const { number, id } = piece(table, decision.ship ?? null);
        secrets.chance = seededChance(
          chance.generator[0] ?? 0,
          1000 * number + id.charCodeAt(id.length - 1) + id.length + (table.attack?.nth ?? 0),
        );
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
