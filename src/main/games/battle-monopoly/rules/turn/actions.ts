// The one Action of a move: an attack or a special ability (BM-15, BR-13).
import { gather } from '@engine/memory';
import { AT, LOTS, SPACES, STARSHIPS, isProperty, spaceAt, stepsBetween } from '@shared/battle-monopoly/board';
import { hasAbility, nameOf, sideOf, type Ability, type CharacterId } from '@shared/battle-monopoly/characters';
import type { Contender, Verb } from '@shared/battle-monopoly/decision';
import { spaceName } from '@shared/battle-monopoly/edition';
import { dollars } from '@shared/battle-monopoly/phrases';
import { deedIn, type Player, type Table } from '@shared/battle-monopoly/table';
import { ATTACK_FINE, DOGFIGHT_FINE, attackContenders, dogfightContenders, duelContenders } from '../fights/attacks';
import { trainingEntry } from '../fights/growth';
import type { Attack, Frame } from '../frames';
import { BREAK_OUT_FEE } from '../movement/jail';
import { currentMove, isAtLarge, isInRange, rivalsOf } from '../players';
import { offerUnless, type Entry } from '../prompt';
import { ownerOf, ownsAny } from '../property/holdings';
import { abilityUsed, announcing, noting } from '../state';
import { ruinWarning } from '../warnings';

const MARKSMAN_REACH = 3;
const DEATH_STAR = SPACES.filter((space) => spaceAt(space).region === 'deathStar');

const targetsOf = (table: Table, { id }: Player) => rivalsOf(table, id).filter(({ jail }) => !jail);
const targetsInRange = (table: Table, player: Player) =>
  targetsOf(table, player).filter((rival) => isInRange(player, rival));
const prisoners = (table: Table, { id }: Player) => rivalsOf(table, id).filter(({ jail }) => jail);
const using = (id: CharacterId, ability: Ability, did = ''): Frame => announcing(abilityUsed(id, ability, did));

function attackEntry(table: Table, id: CharacterId, attack: Attack): Entry {
  const { target, distance } = attack;
  const [own, defending] = attackContenders(table, id, attack, false);
  const answers: Contender[] = [{ ...defending, label: `${defending.label} defending` }];
  if (distance === 0)
    answers.push({ ...attackContenders(table, id, attack, true)[1], label: `${defending.label} aggressive` });
  const opening =
    distance > 0
      ? using(id, 'marksmanship', `took a long shot at ${nameOf(target)}`)
      : noting(id, 'BM-24', `${nameOf(id)} attacked ${nameOf(target)}.`);
  return {
    id: `attack:${target}`,
    verb: 'attack',
    label: `${distance > 0 ? 'Long shot at' : 'Attack'} ${nameOf(target)}`,
    detail: `Win, and take ${dollars(ATTACK_FINE)}, an Item or their turn.${distance > 0 ? '' : ' Lose to an aggressive defence, and you lose a turn.'}`,
    target,
    contenders: [own, ...answers],
    effects: [opening, { type: 'defence', player: id, ...attack }],
  };
}

/** BM-24, BR-44. */
function attacks(table: Table, player: Player): Entry[] {
  const entries = gather(targetsOf(table, player), (rival) => {
    if (isInRange(player, rival)) return [attackEntry(table, player.id, { target: rival.id, distance: 0 })];
    const distance = Math.min(stepsBetween(player.space, rival.space), stepsBetween(rival.space, player.space));
    return hasAbility(player.id, 'marksmanship') && distance <= MARKSMAN_REACH
      ? [attackEntry(table, player.id, { target: rival.id, distance })]
      : [];
  });
  if (entries.length > 0) return entries;
  const reason = 'Nobody that you can attack is in your region or on your space.';
  return [{ id: 'attack', verb: 'attack', label: 'Attack a character', reason, rule: 'BR-35' }];
}

/** BM-29, BR-42. */
function dogfights(table: Table, player: Player): Entry[] {
  const isAboard = ({ id, space }: Player) => STARSHIPS.includes(space) && ownerOf(table, space) === id;
  if (!table.settings.fighterCombat || !isAboard(player)) return [];
  const { id } = player;
  return targetsOf(table, player)
    .filter(isAboard)
    .map(({ id: target }) => ({
      id: `dogfight:${target}`,
      verb: 'dogfight',
      label: `Fight ${nameOf(target)} ship to ship`,
      detail: `The loser loses two turns, or a turn and ${dollars(DOGFIGHT_FINE)}.`,
      ...ruinWarning(table, id, DOGFIGHT_FINE),
      target,
      contenders: dogfightContenders(table, id, target),
      effects: [
        noting(id, 'BM-29', `${nameOf(id)} attacked ${nameOf(target)} ship to ship.`),
        { type: 'dogfight', player: id, target },
      ],
    }));
}

function freeing(id: CharacterId, ability: Ability, target: CharacterId, fee: number): Entry {
  const name = nameOf(target);
  if (fee === 0) {
    const effects: Frame[] = [using(id, ability), { type: 'release', player: target, cause: 'breakOut' }];
    return { id: `free:${target}`, verb: 'free', label: `Free ${name} from Jail`, target, effects };
  }
  return {
    id: `ransom:${target}`,
    verb: 'free',
    label: `Offer to free ${name} for ${dollars(fee)}`,
    detail: `${name} may refuse.`,
    target,
    cash: fee,
    effects: [using(id, ability, `offered to free ${name} for ${dollars(fee)}`), { type: 'breakOut', player: target }],
  };
}

const fromJustVisiting =
  (ability: Ability, fee: number, helps: (prisoner: CharacterId) => boolean) => (table: Table, player: Player) =>
    (player.space === AT.jail ? prisoners(table, player) : [])
      .filter(({ id }) => helps(id))
      .map(({ id }) => freeing(player.id, ability, id, fee));

/** The abilities that take the Action. */
const ABILITY_ENTRIES: Partial<Record<Ability, (table: Table, player: Player) => Entry[]>> = {
  training: (table, { id, space }) =>
    LOTS.dagobah.includes(space) ? [trainingEntry(table, id, [using(id, 'training')])] : [],

  duel: (table, player) =>
    targetsInRange(table, player)
      .filter(({ id }) => hasAbility(id, 'duel') && sideOf(id) !== sideOf(player.id))
      .map(({ id: target }) => ({
        id: `duel:${target}`,
        verb: 'duel',
        label: `Duel ${nameOf(target)}`,
        detail: 'Lightsabers, ATT against ATT. The loser loses two turns.',
        target,
        contenders: duelContenders(table, player.id, target),
        effects: [
          using(player.id, 'duel', `challenged ${nameOf(target)} to a lightsaber duel`),
          { type: 'duel', player: player.id, target },
        ],
      })),

  arrest: (table, player) =>
    targetsInRange(table, player)
      .filter((rival) => sideOf(rival.id) === 'rebels' && isAtLarge(rival))
      .map(({ id: target }) => ({
        id: `arrest:${target}`,
        verb: 'arrest',
        label: `Send ${nameOf(target)} to Jail`,
        detail: 'No roll is needed.',
        target,
        effects: [
          using(player.id, 'arrest', `arrested ${nameOf(target)}, which needs no roll`),
          { type: 'sendToJail', player: target, cause: 'arrest' },
        ],
      })),

  rescue: fromJustVisiting('rescue', 0, (prisoner) => prisoner === 'leia'),
  breakOut: fromJustVisiting('breakOut', 0, (prisoner) => hasAbility(prisoner, 'breakOut')),
  jailBreak: fromJustVisiting('jailBreak', BREAK_OUT_FEE, () => true),

  breakAnyoneOut: (table, player) =>
    (DEATH_STAR.includes(player.space) || ownsAny(table, player.id, DEATH_STAR) ? prisoners(table, player) : [])
      .filter(({ id }) => sideOf(id) === 'rebels')
      // On Just Visiting, Jail Break already offers the fee.
      .flatMap(({ id }) =>
        (player.space === AT.jail ? [0] : [0, BREAK_OUT_FEE]).map((fee) =>
          freeing(player.id, 'breakAnyoneOut', id, fee),
        ),
      ),

  sabotage(table, { id, space }) {
    if (!STARSHIPS.includes(space)) return [];
    const { owner, sabotage } = deedIn(table, space);
    const reason = owner === id ? 'It is your own.' : sabotage === 'untilRepaired' ? 'It is already sabotaged.' : null;
    const detail = owner
      ? 'It earns no rent and cannot be traded until it is repaired.'
      : 'Nobody can buy it for a turn, you included.';
    const label = `Sabotage the ${spaceName(table, space)}`;
    const option = { id: 'sabotage', verb: 'sabotage', label, detail, space } as const;
    const effects: Frame[] = [using(id, 'sabotage'), { type: 'sabotage', player: id, space }];
    return [offerUnless(reason ? { reason, rule: 'BR-56' } : null, option, effects)];
  },

  blockade: (table, { id, space }) => [
    offerUnless(
      isProperty(space) ? null : { reason: 'A blockade goes on a property.', rule: 'BM-101' },
      {
        id: 'blockade',
        verb: 'blockade',
        label: `Blockade ${spaceName(table, space)}`,
        detail: 'In their next turn the others must stop here, or fight their way past.',
        space,
      },
      [{ type: 'placeBlockade', player: id }],
    ),
  ],
};

const ACTION_ABILITIES = Object.keys(ABILITY_ENTRIES) as Ability[];

export const ACTION_VERBS: Verb[] = ['train', 'duel', 'arrest', 'free', 'sabotage', 'blockade', 'attack', 'dogfight'];

export function actionEntries(table: Table, player: Player): Entry[] {
  if (!table.settings.actions) return [];
  if (currentMove(table).hasDrawnCard) {
    const reason = "A Rebel or Imperial card takes up the move's Action.";
    return [{ id: 'action', verb: 'attack', label: 'Attack or use an ability', reason, rule: 'BR-13' }];
  }
  const abilities = ACTION_ABILITIES.filter((ability) => hasAbility(player.id, ability));
  return [
    ...gather(abilities, (ability) => ABILITY_ENTRIES[ability]?.(table, player) ?? []),
    ...attacks(table, player),
    ...dogfights(table, player),
  ];
}
