import type { CharacterId } from '@shared/battle-monopoly/characters';
import { GAME_ID } from '@shared/battle-monopoly/setup';
import type { MonopolyTypes } from '@shared/battle-monopoly/types';
import { lazily, type GameUi } from '../../ui/game-ui';
import { css } from '../../table/palette';
import { viewAfter, viewDuring } from './interim-view';
import { PLAYER_COLOURS } from './colours';
import { quick } from './quick-game';
import { useUi } from './state';
import { durationOf } from './timing';

export const battleMonopolyUi: GameUi<MonopolyTypes> = {
  id: GAME_ID,
  shortTitle: 'Battle Monopoly',
  quick,
  SetupScreen: lazily(async () => (await import('./setup/SetupScreen')).SetupScreen),
  Thumbnail: lazily(async () => (await import('./Thumbnail')).Thumbnail),
  duration: (event) => durationOf(event, useUi.getState().screen !== null),
  viewDuring,
  viewAfter,
  loadTable: async () => (await import('./table-ui')).monopolyTable,
  loadSounds: async () => (await import('./sounds')).soundtrack,
  loadFinale: async () => (await import('./finale')).filmFor,
  loadPosters: async () => (await import('./posters')).posters,
  loadRulebook: async () => (await import('./rules/book')).battleMonopolyRules,
  loadTv: async () => (await import('./tv')).monopolyTv,
  loadPhone: async () => (await import('./phone')).monopolyPhone,
  loadReview: async () => (await import('./review')).monopolyReview,
  loadSeatArt: async () => ({ of: (await import('./art/portraits')).portraitOf }),
  shortcuts: [
    ['B, M', 'Build, mortgage'],
    ['T, A', 'Trade, attack a property'],
    ['[ and ]', 'Look at each deed; Esc stops'],
  ],
  colourOf: (seat: CharacterId) => css(PLAYER_COLOURS[seat]),
  landmarks: {
    deed: '.middle .deed',
    card: '.middle .game-card',
    player: '[data-player="ID"]',
    errand: '[data-errand="ID"]',
    option: 'button[data-option="ID"]:enabled',
    property: 'input[data-space="ID"]:not(:checked)',
  },
};
