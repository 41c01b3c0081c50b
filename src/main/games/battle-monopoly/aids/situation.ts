// The recap for players who come back to a game.
import { sum } from '@engine/statistics';
import { ALIGNMENT_NAMES, PROPERTIES } from '@shared/battle-monopoly/board';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { regionName, reworded, spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import { AMOUNTS, DEALT_DEEDS, SWITCHES, switchesIn } from '@shared/battle-monopoly/house-rules';
import { dollars, winnerAtLimit } from '@shared/battle-monopoly/phrases';
import { DEFAULT_SETTINGS, type Settings } from '@shared/battle-monopoly/setup';
import { billedOn, deedIn, type Held, type Player, type Table } from '@shared/battle-monopoly/table';
import type { View } from '@shared/battle-monopoly/view';
import type { Fact, Situation } from '@shared/story';
import { count, listed } from '@shared/words';
import { cardTitle } from '../cards/faces';
import { TERRITORIES } from '../rules/drawing/belongings';
import { owned } from '../rules/property/holdings';
import { binds } from '../rules/spans';
import { correctionFacts } from './corrections';
import { effectsOn } from './effects';
import { conditionsOf } from './sheets';

function houseRulesIn(table: Table): Fact[] {
  const { settings, isTimeUp } = table;
  const differs = (key: keyof Settings) => settings[key] !== DEFAULT_SETTINGS[key];
  const switches = switchesIn(settings)
    .filter(differs)
    .map((key) => {
      const [label, text] = [reworded(table, SWITCHES[key][0]), reworded(table, SWITCHES[key][1])];
      return { label: settings[key] ? label : `${label}: off`, text };
    });
  const amounts = (Object.keys(AMOUNTS) as (keyof typeof AMOUNTS)[]).filter(differs).map((key) => {
    const [label, text] = AMOUNTS[key];
    return {
      label: `${label} ${dollars(settings[key])}`,
      text: `${text} It is usually ${dollars(DEFAULT_SETTINGS[key])}.`,
    };
  });
  const { roundLimit, dealtDeeds } = settings;
  const dealt = { label: `${DEALT_DEEDS[0]}: ${dealtDeeds}`, text: DEALT_DEEDS[1] };
  const limit = {
    label: isTimeUp ? 'Time is up' : 'Round limit',
    text: `After round ${roundLimit}, ${winnerAtLimit(settings)} wins.`,
  };
  return [...switches, ...amounts, ...(dealtDeeds > 0 ? [dealt] : []), ...(roundLimit === null ? [] : [limit])];
}

function battleFacts(table: Table): Fact[] {
  const { battle } = table;
  if (!battle) return [];
  const { attacker, defender, from, target, exchanges } = battle;
  const attacked = `${nameOf(attacker)}'s fleet from ${regionName(table, from)} attacked ${nameOf(defender)}'s ${spaceName(table, target)}`;
  const progress = exchanges > 0 ? `${count(exchanges, 'exchange')} so far` : 'No shot has been fired';
  return [{ label: 'Battle under way', text: `${attacked}. ${progress}.`, side: sideOf(attacker) }];
}

function heldSentence({ as }: Held): string {
  const territory = TERRITORIES[as];
  if (territory) return `Has ${as === 'escort' ? 'an escort' : 'a guide'} for ${ALIGNMENT_NAMES[territory]} territory.`;
  return `Holds a ${as === 'jailCard' ? 'jail card' : 'Docking Pass'}.`;
}

function playerFacts(table: Table, player: Player): Fact[] {
  const { id } = player;
  const own = owned(table, id);
  const claimed = PROPERTIES.filter((space) => binds(deedIn(table, space).claim, id));
  const sabotaged = own.filter((space) => deedIn(table, space).sabotage);
  const billed = own.filter((space) => deedIn(table, space).bills.length > 0);
  const due = sum(billed.map((space) => billedOn(deedIn(table, space))));
  const naming = (spaces: number[], sentence: (names: string) => string) =>
    spaces.length > 0 ? [sentence(listed(spaceNames(table, spaces)))] : [];
  const sentences = [
    ...conditionsOf(table, player).map(({ label, text }) => `${label}: ${text}`),
    ...naming(claimed, (names) => `Has a claim from battle on ${names}, free on landing there before it lapses.`),
    ...naming(sabotaged, (names) => `Sabotaged: no rent at the ${names} until repaired.`),
    ...naming(billed, (names) => `Owes ${dollars(due)} in bills: no rent at ${names} until paid.`),
    ...player.held.map((held) => reworded(table, heldSentence(held))),
  ];
  return sentences.length > 0 ? [{ label: nameOf(id), text: sentences.join(' '), side: sideOf(id) }] : [];
}

function boardFacts(table: Table): Fact[] {
  const { deeds } = table;
  const sabotaged = deeds.flatMap(({ sabotage }, space) => {
    if (!sabotage || sabotage === 'untilRepaired') return [];
    const text = `Nobody can buy it until the next turn of ${listed(sabotage.binds.map(nameOf))} is over.`;
    return { label: `${spaceName(table, space)} sabotaged`, text };
  });
  const meets = deeds.flatMap(({ meet }, space) =>
    meet ? [`${cardTitle(table, meet)} on ${spaceName(table, space)}`] : [],
  );
  return [...sabotaged, ...(meets.length > 0 ? [{ label: 'Meet cards', text: `${listed(meets)}.` }] : [])];
}

const effectsIn = (table: Table): Fact[] => [
  ...battleFacts(table),
  ...effectsOn(table),
  ...table.players.flatMap((player) => playerFacts(table, player)),
  ...boardFacts(table),
];

export const situationOf = (view: View): Situation => ({
  houseRules: [...houseRulesIn(view), ...correctionFacts(view)],
  effects: view.phase === 'over' ? [] : effectsIn(view),
});
