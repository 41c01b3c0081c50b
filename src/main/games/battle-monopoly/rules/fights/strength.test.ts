import { ABILITIES, CHARACTERS } from '@shared/battle-monopoly/characters';
import { describe, expect, it } from 'vitest';
import { adventure, scores } from '../../testing/adventuring';
import { scenario } from '../../testing/scenario';

describe.each([
  ['luke', 4, 2, true, true, ['Jedi Adept'], ['Jedi Training', 'Lightsaber Duel', 'Rescue']],
  [
    'leia',
    3,
    3,
    true,
    true,
    ['Noble'],
    ['Jedi Training', 'Lightsaber Duel', 'We Have the Princess', 'There Is Another'],
  ],
  [
    'han',
    4,
    3,
    false,
    true,
    ['Underground'],
    ['Carbon Freezing', 'Falcon Die', 'Marksmanship', 'Break Out', 'Wanted by Jabba'],
  ],
  ['chewie', 3, 4, true, true, ['Underground'], ['Falcon Die', 'Break Out', 'Wanted by Jabba', 'Imperial Scum']],
  [
    'artoo',
    1,
    5,
    false,
    false,
    ['Droid'],
    ['Break Anyone Out', 'Stuck in the Muck', 'Just a Droid', 'Jail Break', 'Sabotage'],
  ],
  [
    'vader',
    5,
    4,
    true,
    false,
    ['Imperial Official', 'Dark Jedi', 'Dark Lord of the Sith'],
    ['Lightsaber Duel', 'Bogged Down', 'Rebel Scum'],
  ],
  ['boba', 4, 4, false, false, ['Bounty Hunter'], ['Bounty Hunt', 'Bounty Claim', 'Rebel Scum']],
  ['stormtrooper', 2, 3, false, false, ['Soldier'], ['Jailer', 'Blockade']],
])("%s's sheet", (id, attack, defence, isForceSensitive, isWanted, traits, abilities) => {
  const deck = CHARACTERS[id].side === 'rebels' ? 'IA' : 'RA';
  const draw = (number, ...dice) =>
    adventure(scenario({ [id]: {}, [id === 'han' ? 'boba' : 'han']: {} }), `${deck}-${number}`, ...dice);

  it(`BM-81: ATT ${attack} and DEF ${defence}`, () => {
    const totals = ['fight-back', 'defend'].map((stance) => scores(draw(18, 6, 1).choose(stance))[0]);
    expect(totals).toEqual([6 + attack, 6 + defence]);
  });

  it(`BM-81: ${isForceSensitive ? '' : 'not '}Force Sensitive, and ${isWanted ? '' : 'not '}Wanted`, () => {
    expect(draw(11, 4).options.includes('train')).toBe(isForceSensitive);
    expect(draw(13, 1).player(id).space === 10).toBe(isWanted);
  });

  it('BM-81: traits and abilities', () => {
    const sheet = CHARACTERS[id];
    expect(sheet.traits).toEqual(traits);
    expect(sheet.abilities.map((ability) => ABILITIES[ability][0]).toSorted()).toEqual(abilities.toSorted());
  });
});
