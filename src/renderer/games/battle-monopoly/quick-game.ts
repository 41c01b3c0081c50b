import { sideOf } from '@shared/battle-monopoly/characters';
import type { PresetId } from '@shared/battle-monopoly/presets';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import { YOU } from '../../ui/holders';
import type { QuickGame } from '../../ui/quick-game';

const NOTES: Record<PresetId, string> = {
  family: 'The shortest game, with fewer rules. Everyone starts with a region.',
  evening: 'Every rule, with deeds dealt out and auctions to get it going.',
  full: 'The longest game, by the fan rules as written.',
};

const size = (preset: PresetId, title: string, players: number) => ({
  id: `${preset}-${players}`,
  label: `${title} for ${players}`,
  words: `${title} for ${players}`,
  note: NOTES[preset],
  preset,
  players,
});

const USUAL = size('full', 'Full', 4);
const SIZES = [
  size('family', 'Family', 2),
  size('family', 'Family', 4),
  size('evening', 'Evening', 4),
  USUAL,
  size('full', 'Full', 8),
];

export const quick: QuickGame = {
  sizeTitle: 'Length and players',
  sizes: SIZES,
  usualSize: USUAL.id,
  async request({ side, level, size: picked }) {
    const [{ presetSetup }, { keptEdition }] = await Promise.all([
      import('@shared/battle-monopoly/presets'),
      import('./figures/kept'),
    ]);
    const { preset, players } = SIZES.find(({ id }) => id === picked) ?? USUAL;
    const setup = { ...presetSetup(preset, players), ...(await keptEdition()) };
    const own = setup.characters.find((id) => sideOf(id) === side);
    const holders = Object.fromEntries(
      setup.characters.map((id) => [id, id === own ? YOU : ({ type: 'computer', level } as const)]),
    );
    return { game: GAME_ID, setup, holders };
  },
};
