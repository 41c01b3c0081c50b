import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readXws } from '.';
import { imperial, rebel } from '../../testing/custom-tables';
import { allPilots, allUpgrades, sideOf } from '../legality';

const read = (text: string) => readXws(text)[0];
const shipsIn = (text: string) => read(text).squad?.ships ?? read(text).message;

const FALCON = rebel('hansolo chewbaccacrew lukeskywalkercrew', 'wedgeantilles r2d2');
const A_SHIP_A_LINE = 'Han Solo + Chewbacca + Luke Skywalker (57)\nWedge Antilles + R2-D2 (33)\n';
const CARDS = ['Han Solo (46)', 'Chewbacca (4)', 'Luke Skywalker (7)', '', 'Wedge Antilles (29)', 'R2-D2 (4)'];
const A_CARD_A_LINE = `${CARDS.join('\n')}\n\nTotal: 90\nView in Yet Another Squad Builder\n`;
const marked = (mark: (card: string) => string) => CARDS.map((card) => card && mark(card));
const ADDRESS = 'https://builder.example/xwing/?f=Rebel%20Alliance&d=v4!s!1:-1,3:-1:;&sn=Red';

describe('text lists give the same squad', () => {
  it.each([
    ['a ship a line', A_SHIP_A_LINE],
    ['a card a line', A_CARD_A_LINE],
    ['no costs', A_CARD_A_LINE.replace(/ \(\d+\)/g, '')],
    ['no costs, a ship a line', A_SHIP_A_LINE.replace(/ \(\d+\)/g, '')],
    ['no blank lines', CARDS.filter(Boolean).join('\n')],
    ['double spacing', CARDS.join('\n\n')],
    ['Windows line ends', A_CARD_A_LINE.replaceAll('\n', '\r\n')],
    ['upper case and hard spaces', A_SHIP_A_LINE.toUpperCase().replaceAll(' ', '\u00a0')],
    ['commas', A_SHIP_A_LINE.replaceAll(' +', ',')],
    ['lost line breaks', CARDS.join(' ')],
    ['a code fence', `\`\`\`${A_SHIP_A_LINE}\`\`\``],
    ['a link below', `${A_SHIP_A_LINE}\n${ADDRESS}`],
    ['bullets', marked((card) => `• ${card}`).join('\n')],
    ['Markdown', `${marked((card) => `**${card}**    `).join('\n')}\n**Total:** *90*`],
    ['BBCode', `${marked((card) => `[b]${card}[/b]`).join('\n')}\n[b][i]Total: 90[/i][/b]\n[url=${ADDRESS}]View[/url]`],
    ['HTML', `${marked((card) => `<i>${card}</i>`).join('<br />')}\n<br />\n<b>Total: 90</b>`],
    [
      'a table',
      'Han Solo — YT-1300\t46\nChewbacca\t4\nLuke Skywalker\t7\nShip Total: 57\nWedge Antilles — X-Wing\t29\nR2-D2\t4',
    ],
    [
      'the ship below its pilot',
      '90 points\n\nPILOTS\n\nHan Solo (57)\nYT-1300 (46), Chewbacca (4), Luke Skywalker (7)\n\nWedge Antilles (33)\nX-Wing (29), R2-D2 (4)',
    ],
  ])('%s', (_form, text) => {
    expect(readXws(text)).toEqual([{ ok: true, squad: { ...FALCON, name: 'Rebel squad' } }]);
  });

  it.each(['Kessel Run\n\n', 'Kessel Run (90)\n', 'Rebel Alliance\n# Kessel Run\n----\n', 'Kessel Run\n90 points\n'])(
    'under the heading %j',
    (heading) => expect(read(heading + A_SHIP_A_LINE).squad).toEqual({ ...FALCON, name: 'Kessel Run' }),
  );
});

it('finds every pilot, with its side, and every upgrade', () => {
  for (const flyer of allPilots()) {
    const ships = [{ pilot: flyer.id, upgrades: [] }];
    for (const text of [flyer.name, `${flyer.name} (${flyer.points})`])
      expect(read(text).squad).toMatchObject({ side: sideOf(flyer), ships });
  }
  for (const { id, name, points } of allUpgrades())
    expect(shipsIn(`Rookie Pilot (21)\n${name} (${points})`)).toEqual(rebel(`rookiepilot ${id}`).ships);
});

it.each([
  ['Lando Calrissian + Nien Nunb\nChewbacca', rebel('landocalrissian niennunb', 'chewbacca')],
  ['Lando Calrissian (44)\nChewbacca (42)', rebel('landocalrissian', 'chewbacca')],
  ['Lando Calrissian\n\nChewbacca', rebel('landocalrissian', 'chewbacca')],
  ['Lando Calrissian\nChewbacca', rebel('landocalrissian chewbaccacrew')],
  ['Wedge Antilles\nLuke Skywalker', rebel('wedgeantilles', 'lukeskywalker')],
  ['Boba Fett + Slave 1\n“Howlrunner”', imperial('bobafett slavei', 'howlrunner')],
  ['Academy Pilot (12) x 2\n2x Academy Pilot (24)', imperial(...Array(4).fill('academypilot'))],
  ['Rookie Pilot + R2 Astromech (22) x 2', rebel('rookiepilot r2astromech', 'rookiepilot r2astromech')],
  [
    'Biggs Darklighter, 2x Rookie Pilot, Luke Skywalker',
    rebel('biggsdarklighter', 'rookiepilot', 'rookiepilot', 'lukeskywalker'),
  ],
  ['YT-1300 - Han Solo\nYT-1300 - Chewbacca (42)', rebel('hansolo', 'chewbacca')],
  ['Gold Squadron Pilot\nProton Torpedoes x2', rebel('goldsquadronpilot protontorpedoes protontorpedoes')],
])('tells the ships apart in %j', (text, { ships }) => expect(shipsIn(text)).toEqual(ships));

it('reads each of several lists for itself', () => {
  const readings = readXws(`${A_CARD_A_LINE}\nSwarm\nAcademy Pilot (12)\nTotal: 12\nThanks for looking!`);
  expect(readings.map(({ squad }) => squad)).toMatchObject([{ ships: FALCON.ships }, { name: 'Swarm' }]);
});

it.each([
  ['Soontir Fel + Predator (30)', 'later-cards', /30-point.*Predator/],
  ['Maarek Stele (35)', 'later-cards', /Maarek Stele in the TIE Defender/],
  ['TIE Defender - Maarek Stele', 'later-cards', /Maarek Stele in the TIE Defender/],
  ['Maarek Stele + Determination (36)', 'later-cards', /Maarek Stele in the TIE Defender/],
  ['Han Solo (TFA) (46)\nMillennium Falcon (TFA) (1)', 'later-cards', /hansolo-swx57.*millenniumfalcon-swx57/],
  ['Chewbacca + R2-D2 (46)', 'later-cards', /the Crew card R2-D2/],
  ['Darth Vader + TIE/x1 (29)', 'later-cards', /TIE\/x1/],
  ['Boba Fett (Scum) (39)', 'faction', /Scum/],
  ['Boba Fett (39)\n\nSunny Bounder (14)', 'faction', /Scum/],
  ['Wedge Antiles (29)\n\nRookie Pilot (21)', 'unknown-cards', /did you mean Wedge Antilles/],
  ['Wedge Antiles\nRookie Pilot', 'unknown-cards', /did you mean Wedge Antilles/],
  ['Wedge Antiles (29)', 'unknown-cards', /did you mean Wedge Antilles/],
  ['Wedge Antiles + Expse (63)\nRookie Pilot (21)', 'unknown-cards', /did you mean Wedge Antilles/],
  ['Biggs Darklighter (25) my favourite\nRookie Pilot (21)', 'unknown-cards', /"my favourite"/],
  ['Rookie Pilot (21)\nR2 Astromeck', 'unknown-cards', /the upgrade "R2 Astromeck"/],
  ['Luke Skywalker (62)\nR2-D2 (8)\n\nTotal: 70', 'second-edition', /second edition/],
  ['Luke Skywalker (6)\nShip Cost: 6  Loadout: (0/24)', 'second-edition', /second edition/],
  [ADDRESS, 'link', /a link.*export the squad as XWS/],
  [`Try this: builder.example.com/view/1`, 'link', /a link/],
  [`[InternetShortcut]\r\nURL=${ADDRESS}`, 'link', /a link/],
  [`https://builder.example/#{"faction":"rebel"}`, 'link', /a link/],
  ['Milk\nEggs (12)', 'not-a-squad', /nor a list of pilots/],
  ['Academy Pilot x999999999', 'not-a-squad', /at most 40/],
])('refuses %j', (text, cause, message) => {
  expect(readXws(text)).toMatchObject([{ ok: false, cause, message: expect.stringMatching(message) }]);
});

it('answers any jumble of a list with a squad that has ships, or a refusal', () => {
  const words = [...CARDS, ...'\n|\n\n| + |, |X-Wing|Total|x0| x2|(3)|Scum|Expose|?'.split('|')];
  const property = fc.property(fc.array(fc.constantFrom(...words)), (parts) => {
    for (const reading of readXws(`${parts.join('')}.`))
      expect(reading.ok ? reading.squad.ships.length : reading.message.length).toBeGreaterThan(0);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
