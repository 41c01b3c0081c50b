// Owners stay apart from each other and from the regions under colour blindness too, which colours.test.ts measures.
import type { Region } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';

/** For bands and swatches. Most are too dark for text. */
export const REGION_COLOURS: Record<Region, number> = {
  dagobah: 0x6a3a98,
  hoth: 0x81c4e1,
  tatooine: 0xb03088,
  yavin: 0xb74c00,
  cloudCity: 0xad0023,
  deathStar: 0xddc759,
  endor: 0x1f6123,
  coruscant: 0x2848d0,
};

/** Light enough to be text on a panel, and to lie under dark text. */
export const PLAYER_COLOURS: Record<CharacterId, number> = {
  luke: 0xfd8504,
  leia: 0xbc74b3,
  han: 0xffeb00,
  chewie: 0xbeaa90,
  artoo: 0x4f9bf8,
  vader: 0xf14359,
  boba: 0x68f0b2,
  stormtrooper: 0xf4feff,
};
