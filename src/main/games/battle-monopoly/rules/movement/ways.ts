// How a player may move: dice by territory, single steps and vehicles (BM-12, BR-14, BR-18, BR-19, BR-81).
import { ALIGNMENT_NAMES, SPACES, ahead, spaceAt } from '@shared/battle-monopoly/board';
import { destinationName, reworded, spaceName } from '@shared/battle-monopoly/edition';
import type { Player, Table, Way } from '@shared/battle-monopoly/table';
import type { RuleId } from '@shared/play';
import { itemOf } from '../drawing/belongings';
import type { Frame } from '../frames';
import { currentTurn } from '../players';
import type { Entry } from '../prompt';
import { ownerOf } from '../property/holdings';
import { landingWarning, ruinWarning } from '../warnings';
import { BAIL, JAIL_TURNS } from './jail';
import { diceChoiceInWords, territoryFor } from './territory';

export const canMove = (player: Player): boolean => !player.jail?.isCaptive;

/** The numbers of dice that may be rolled, or none for a step of one space. `why` is empty for the usual two. */
export function diceAllowed(table: Table, player: Player): { counts: readonly number[]; why: string; rule: RuleId } {
  const { startSpace, isStuckInMuck } = currentTurn(table);
  const { alignment } = spaceAt(startSpace);
  if (player.isCrackedDown) {
    const why = 'The Imperial Crack Down holds you to one space a turn until you land on a Rebel space.';
    return { counts: [], why: reworded(table, why), rule: 'BR-81' };
  }
  if (player.isBoggedDown) {
    const [counts, pace] = table.settings.vaderOneSpace ? [[], 'one space'] : [[1], 'one die'];
    return {
      counts,
      why: reworded(table, `Imperial duties hold you to ${pace} until you leave the Death Star.`),
      rule: 'BR-18',
    };
  }
  if (isStuckInMuck)
    return {
      counts: [1],
      why: reworded(table, 'You are stuck in the muck of Dagobah, so you roll one die.'),
      rule: 'BR-18',
    };
  const { kind, dice: counts } = territoryFor(player.id, alignment);
  if (kind === 'neutral') return { counts, why: '', rule: 'BR-10' };
  const began = `Your turn began in ${ALIGNMENT_NAMES[alignment]} territory, ${kind === 'home' ? 'your own' : "the enemy's"}`;
  const why = `${began}, so you ${counts.length > 1 ? 'may roll' : 'roll'} ${diceChoiceInWords(counts)}.`;
  return { counts, why, rule: 'BM-12' };
}

const taking = ({ id }: Player, way: Way): Frame[] => [{ type: 'takeWay', player: id, way }];

export function vehicleEntries(table: Table, player: Player): Entry[] {
  if (player.jail || player.isCrackedDown) return [];
  const { region } = spaceAt(player.space);
  const rides = (by: 'landspeeder' | 'shuttle', name: string, reaches: (space: number) => boolean) =>
    (itemOf(player, by) ? SPACES.filter(reaches) : []).map((to): Entry => ({
      id: `${by}:${to}`,
      verb: by,
      label: `${reworded(table, name)} to ${spaceName(table, to)}`,
      space: to,
      ...landingWarning(table, player.id, to, by === 'shuttle' ? 'jumps' : 'walks'),
      effects: taking(player, { by, to }),
    }));
  const isAheadInRegion = (space: number) =>
    region !== null && space > player.space && spaceAt(space).region === region;
  return [
    ...rides('landspeeder', 'Landspeeder', isAheadInRegion),
    ...rides('shuttle', 'Shuttle', (space) => space !== player.space && ownerOf(table, space) === player.id),
  ];
}

/** The ways that need no vehicle. */
export function ownWays(table: Table, player: Player): Entry[] {
  if (player.jail) {
    const risk = player.jail.turns >= JAIL_TURNS ? ruinWarning(table, player.id, BAIL) : {};
    return [
      { id: 'escape', verb: 'escape', label: 'Try for doubles', ...risk, effects: taking(player, { by: 'escape' }) },
    ];
  }
  const { counts } = diceAllowed(table, player);
  const next = ahead(player.space, 1);
  const own: Entry[] = counts.map((dice) => ({
    id: `roll:${dice}`,
    verb: 'roll',
    label: dice === 1 ? 'Roll one die' : 'Roll two dice',
    dice,
    effects: taking(player, { by: 'dice', dice }),
  }));
  if (counts.length === 0)
    own.push({
      id: 'step',
      verb: 'step',
      label: `Step to ${destinationName(table, next)}`,
      space: next,
      ...landingWarning(table, player.id, next, 'walks'),
      effects: taking(player, { by: 'step' }),
    });
  return own;
}

export const wayEntries = (table: Table, player: Player): Entry[] => [
  ...ownWays(table, player),
  ...vehicleEntries(table, player),
];
