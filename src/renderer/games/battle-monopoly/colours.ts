import type { Alignment, Region } from '@shared/battle-monopoly/board';
import type { CharacterId } from '@shared/battle-monopoly/characters';

export const REGION_COLOURS: Record<Region, number> = {
  dagobah: 0x7a4aa8,
  hoth: 0x9fdcf5,
  tatooine: 0xd9509f,
  yavin: 0xf7931e,
  cloudCity: 0xe0393e,
  deathStar: 0xf5df3b,
  endor: 0x2bab5c,
  coruscant: 0x2f62d8,
};

export const ALIGNMENT_TINTS: Record<Alignment, number> = { rebels: 0x3a261d, imperials: 0x172d47, neutral: 0x1e2532 };

export const PLAYER_COLOURS: Record<CharacterId, number> = {
  luke: 0xff8a4c,
  leia: 0xffb3d1,
  han: 0xf2c14e,
  chewie: 0xc99a6b,
  artoo: 0xff6f6f,
  vader: 0x5cb2ff,
  boba: 0x6fdcae,
  stormtrooper: 0xdfe8f5,
};
