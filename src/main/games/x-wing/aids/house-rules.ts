// How a game differs from the plain one, for the recap.
import { SIDES, sideName } from '@shared/play';
import type { Fact } from '@shared/story';
import { capitalised, count } from '@shared/words';
import { USUAL_POINTS } from '@shared/x-wing/dogfight';
import { DEFAULT_MAPS, isSameMap } from '@shared/x-wing/maps';
import type { XWingGame } from '@shared/x-wing/mission';
import { HAN_ROUND, USUAL_ROUNDS } from '@shared/x-wing/setup';
import type { View } from '@shared/x-wing/view';

const factIf = (holds: unknown, label: string, text: string): Fact[] => (holds ? [{ label, text }] : []);

const harderTurrets = ({ hardTurrets, turrets }: View) =>
  factIf(hardTurrets && turrets.length > 0, 'Harder turrets', 'Turrets count focus results as hits.');

const roundLimit = ({ mission: { rounds } }: View, usual: number | null = null) =>
  factIf(rounds !== usual, 'Round limit', `The game ends after ${count(rounds ?? 0, 'round')}.`);

function mirror({ seats, factions }: View): Fact[] {
  const flying = SIDES.map(
    (side) => `The ${sideName(side, seats)} fly ${capitalised(factions[side]).slice(0, -1)} ships.`,
  );
  const label = factions.rebels === factions.imperials ? 'Mirror match' : 'Factions';
  return factIf(
    SIDES.some((side) => factions[side] !== side),
    label,
    flying.join(' '),
  );
}

/** RU-55. */
function missingTurrets({ turrets }: View): Fact[] {
  const [onSurface, inTrench] = [turrets.some(({ pose }) => pose), turrets.some(({ slot }) => slot)];
  const where = onSurface ? ' in the trench' : inTrench ? ' on the surface' : '';
  return factIf(!onSurface || !inTrench, 'Turrets', `There are none${where}.`);
}

function trenchRunRules(view: View): Fact[] {
  const { isCustom, map, mission, seats } = view;
  const hanRound = seats.find(({ id }) => id === 'han')?.round ?? HAN_ROUND;
  const isDefaultMap = Object.values(DEFAULT_MAPS).some((usual) =>
    isSameMap(map, map.turrets.length > 0 ? usual : { ...usual, turrets: [] }),
  );
  const replaced = 'Every destroyed Imperial returns as an Obsidian Squadron Pilot with no upgrades.';
  return [
    ...factIf(isCustom, 'Own squads', mission.tiesReturn ? replaced : 'Each seat brought its own.'),
    ...harderTurrets(view),
    ...factIf(!isDefaultMap, 'Own map', map.name),
    ...roundLimit(view, USUAL_ROUNDS),
    ...missingTurrets(view),
    ...factIf(hanRound !== HAN_ROUND, "Han's round", `Han may arrive from round ${hanRound}.`),
    ...factIf(!mission.tiesReturn, 'No returning TIEs', 'A destroyed Imperial stays destroyed.'),
  ];
}

function dogfightRules(view: View): Fact[] {
  const { scoring, rounds } = view.mission;
  const halves = 'A large ship with half its hull and shields gone yields half its cost.';
  return [
    ...factIf(scoring?.limit !== USUAL_POINTS, 'Points', `Each side had ${scoring?.limit} to spend.`),
    ...mirror(view),
    ...roundLimit(view),
    ...factIf(scoring?.halfPoints && rounds !== null, 'Half points', halves),
  ];
}

const scenarioRules = (view: View): Fact[] => [
  ...mirror(view),
  ...roundLimit(view),
  ...harderTurrets(view),
  ...factIf(view.mission.tiesReturn, 'Returning TIEs', 'A destroyed Imperial without a name of its own comes back.'),
];

const RULES: Record<XWingGame, (view: View) => Fact[]> = {
  'trench-run': trenchRunRules,
  dogfight: dogfightRules,
  scenario: scenarioRules,
};

export const houseRulesOf = (view: View): Fact[] => RULES[view.mission.game](view);
