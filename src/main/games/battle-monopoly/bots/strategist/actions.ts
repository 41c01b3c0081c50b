// The move's one Action: an attack or an ability.
import { sum } from '@engine/statistics';
import { ahead, stepsBetween } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, sideOf } from '@shared/battle-monopoly/characters';
import type { MonopolyOption } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { playerIn, type Player } from '@shared/battle-monopoly/table';
import type { Advice } from '@shared/play';
import { count } from '@shared/words';
import { fightOdds } from '../../odds/fights';
import { blockadeContenders } from '../../rules/abilities/blockade';
import { TRAINING_GAIN, gainInWords } from '../../rules/fights/growth';
import { BAIL } from '../../rules/movement/jail';
import { isAtLarge, rivalsOf } from '../../rules/players';
import { ownerOf } from '../../rules/property/holdings';
import { MEAN_REPAIR } from '../common/charges';
import { gainWorth } from '../common/items';
import { STEP_WORTH, jailingWorth } from '../common/landings';
import { ACTIONS, offered } from '../common/scoring';
import { bestAbove, type Weighed } from './advice';
import type { Evaluator } from './evaluator';
import { fadedByLimit, lostTurnWorth, weighAttack, weighShowdown } from './fighting';
import { totalsOn, usualDice, type DiceTotal } from '../../odds/landings';
import { landingWorths, moveWorth } from './landings';

/** It skips an Action that is worth less, so as not to slow the game down. */
const LEAST_WORTH = 5;

const POINTLESS: Weighed = { worth: 0, reason: '' };

export const weighTraining = (evaluator: Evaluator): Weighed => ({
  worth: fadedByLimit(evaluator, gainWorth(TRAINING_GAIN)) + lostTurnWorth(evaluator, evaluator.me),
  reason: `One lost turn buys ${gainInWords(TRAINING_GAIN)} for the rest of the game.`,
});

/** The rolls that would take this player past a blockade here. */
function rollsPast({ me }: Evaluator, player: Player): DiceTotal[] {
  const distance = stepsBetween(player.space, me.space);
  if (distance === 0 || !isAtLarge(player)) return [];
  return totalsOn(usualDice(sideOf(player.id), player.space)).filter(({ steps }) => steps > distance);
}

/** What a blockade here does to this player's next roll, if he stops or runs it as suits him. */
function hindrance(evaluator: Evaluator, player: Player): number {
  const { view, me, forecast } = evaluator;
  const passing = rollsPast(evaluator, player);
  if (passing.length === 0) return 0;
  const distance = stepsBetween(player.space, me.space);
  const landings = landingWorths(forecast, player);
  const stopping = landings[me.space] ?? 0;
  const { win, tie, lose } = fightOdds(...blockadeContenders(view, player.id));
  const caught = jailingWorth(view, player, me.space) + Math.min(0, stopping);
  return sum(
    passing.map(({ steps, chance }) => {
      const free = (steps - distance) * STEP_WORTH + (landings[ahead(player.space, steps)] ?? 0);
      return chance * (Math.max(stopping, win * free + tie * stopping + lose * caught) - free);
    }),
  );
}

function weighBlockade(evaluator: Evaluator): Weighed {
  const { view, me, forecast, weightOf } = evaluator;
  const effects = rivalsOf(view, me.id).map((player) => ({
    player,
    worth: weightOf(player.id) * hindrance(evaluator, player),
  }));
  const reason = () => {
    const { player } = effects.reduce((most, effect) => (effect.worth > most.worth ? effect : most));
    const name = nameOf(player.id);
    return forecast.areAllies(me.id, player.id)
      ? `A blockade lets your ally ${name} stop here, short of worse spaces.`
      : `${name} may run into it on the next roll, and must then stop here or risk Jail.`;
  };
  return { worth: sum(effects.map(({ worth }) => worth)), reason };
}

function weighAction(evaluator: Evaluator, option: MonopolyOption): Weighed {
  const { view, me, forecast, weightOf } = evaluator;
  const target = playerIn(view, option.target ?? me.id);
  const [name, here] = [nameOf(target.id), spaceName(view, me.space)];
  if (option.target && option.verb !== 'free' && forecast.areAllies(me.id, target.id)) return POINTLESS;
  switch (option.verb) {
    case 'attack':
      return weighAttack(evaluator, option, target);
    case 'duel':
    case 'dogfight':
      return weighShowdown(evaluator, option, target);
    case 'arrest': {
      const losesItems = target.items.length > 0 && !hasAbility(target.id, 'droid');
      const items = losesItems ? `, who loses ${count(target.items.length, 'Item')}` : '';
      const reason = `An arrest needs no roll, and sets back ${name}${items}.`;
      return { worth: weightOf(target.id) * jailingWorth(view, target), reason };
    }
    case 'train':
      return weighTraining(evaluator);
    case 'free': {
      const fee = option.cash ?? 0;
      const relief = moveWorth(forecast, target) > 0 ? BAIL : 0;
      if (fee > 0 && relief === 0) return POINTLESS;
      // Of two ways to free an ally, it takes the one that asks no fee.
      const income = forecast.areAllies(me.id, target.id) ? -Math.sign(fee) : fee * (1 - weightOf(target.id));
      const reason =
        fee > 0
          ? `${name} should gladly pay you ${dollars(fee)} to get out.`
          : `Your side gains by having ${name} on the move again.`;
      return { worth: weightOf(target.id) * relief + income, reason };
    }
    case 'sabotage': {
      const owner = ownerOf(view, me.space);
      const reason = `The ${here} will earn no rent until its owner pays for a repair.`;
      return { worth: owner ? -weightOf(owner) * MEAN_REPAIR : 0, reason };
    }
    default:
      return weighBlockade(evaluator);
  }
}

export const act = (evaluator: Evaluator): Advice | undefined =>
  bestAbove(evaluator, LEAST_WORTH, offered(evaluator, ...ACTIONS), (option) => weighAction(evaluator, option));
