// Two who face each other: before a fight, in it, and over money or a trade.
import { sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import type { FightKind } from '@shared/battle-monopoly/events';
import { winnerOf } from '@shared/battle-monopoly/outcomes';
import type { Account } from '@shared/battle-monopoly/table';
import { easeOut, mix, within } from '../../../client/tween';
import type { Art } from '../../../table/art';
import { modelOf } from '../../../table/models';
import { COLOURS } from '../../../table/palette';
import { portraitOf } from '../art/portraits';
import { useUi } from '../state';
import { CUES } from '../timing';
import { cornersOf, type ActOf } from './act';
import { throwDice } from './dice';
import { SABRE_REACH, SPARKS, blasterOf, boltOf, explode, haloOf, sabreOf } from './effects';
import { POT, VAULT, chevronOf, foeOf } from './props';
import { CORNERS, SET, type Put } from './set';

const CENTRE = { x: SET.width / 2, y: CORNERS[0].y };
const PORTRAIT = 1.6;
const SIDES = [0, 1] as const;
type Corner = (typeof SIDES)[number];

const [RED, GREEN, BLUE] = [0xff3428, 0x3cf070, 0x3c9cff];
const BLADES: Partial<Record<CharacterId, number>> = { luke: BLUE, vader: RED };
const BOLTS: Partial<Record<CharacterId, number>> = { chewie: GREEN, artoo: BLUE, boba: 0xffa020 };

/** A fight names its foe as this game does, and the portraits go by the printed titles. */
const foeCalled = (name: string) =>
  foeOf(Object.values(useUi.getState().faces).find(({ title, foe }) => foe && title === name)?.foe ?? name);
const faceOf = (who: Account) => (who === 'bank' ? VAULT : who === 'pot' ? POT : portraitOf(who));

/** 1 for the left corner, which faces right. */
const facingOf = (corner: Corner) => 1 - corner * 2;

function face(put: Put, portrait: Art, corner: Corner, back = 0, scale = PORTRAIT): void {
  const { x, y } = CORNERS[corner];
  put(portrait, { x: x - facingOf(corner) * back, y, scale, lift: 7 });
}

/** `swing` is 0 on guard and 1 as the weapons meet. `shot` is how far a bolt has flown, if one has been fired. */
function wield(put: Put, who: CharacterId | null, corner: Corner, kind: FightKind, swing: number, shot = 0): void {
  const facing = facingOf(corner);
  const hand = { x: CENTRE.x - facing * 100, y: CENTRE.y };
  const blade = kind === 'dogfight' ? undefined : ((who && BLADES[who]) ?? (kind === 'duel' ? GREEN : undefined));
  if (blade) {
    const rotation = -Math.PI / 2 + facing * mix(0.35, 0.95, swing);
    const [x, y] = [hand.x + Math.cos(rotation) * SABRE_REACH, hand.y + 71 + Math.sin(rotation) * SABRE_REACH];
    return put(sabreOf(blade), { x, y, rotation });
  }
  if (shot > 0) put(boltOf((who && BOLTS[who]) ?? RED), { x: CENTRE.x - facing * mix(56, 22, shot), y: hand.y });
  const at = { x: hand.x + facing * (18 - (shot > 0 ? (1 - shot) * 8 : 0)), y: hand.y };
  if (kind !== 'dogfight') return put(blasterOf(facing), { ...at, scale: 0.9 });
  const ship = modelOf(who && sideOf(who) === 'rebels' ? 'xwing' : 'tiefighter');
  put(ship, { ...at, scale: 80 / ship.width, rotation: corner * Math.PI });
}

export function drawStandoff(put: Put, act: ActOf<'standoff'>): void {
  const { verb, contenders } = act.option;
  for (const corner of SIDES) {
    const who = cornersOf(act)[corner];
    face(put, who ? faceOf(who) : foeCalled(contenders?.[1]?.label ?? ''), corner);
    wield(put, who, corner, verb === 'duel' || verb === 'dogfight' ? verb : 'attack', 0.3);
  }
}

export function drawDuel(put: Put, { event: { fighters, kind } }: ActOf<'duel'>, progress: number): void {
  const { landed, clashes, verdict } = CUES.fought;
  const next = clashes.findIndex((clash) => progress < clash);
  const beat = next < 0 ? 1 : within(progress, clashes[next - 1] ?? 0, clashes[next] ?? 1);
  const swing = next === 0 ? beat ** 3 : Math.abs(beat * 2 - 1) ** 2;
  const decided = easeOut(within(progress, verdict, verdict + 0.1));
  const winner = winnerOf(fighters);
  for (const corner of SIDES) {
    const fighter = fighters[corner];
    const hasLost = winner !== null && winner !== fighter;
    const entering = (1 - easeOut(within(progress, 0, 0.1))) * 30;
    if (winner === fighter) put(haloOf(COLOURS.gold), { ...CORNERS[corner], scale: 1.45, alpha: decided * 0.8 });
    face(
      put,
      fighter.player ? faceOf(fighter.player) : foeCalled(fighter.label),
      corner,
      entering,
      PORTRAIT - (hasLost ? decided * 0.2 : 0),
    );
    if (hasLost) explode(put, CORNERS[corner], within(progress, verdict, verdict + 0.2), 1.3);
    wield(put, fighter.player, corner, kind, swing, beat > 0.5 ? beat * 2 - 1 : 0);
    const size = fighter.faces.length > 1 ? 38 : 52;
    throwDice(put, fighter.faces, { x: CORNERS[corner].x - 38, y: 321 }, size, progress / landed, facingOf(corner));
  }
  const flash = next < 0 ? mix(1.3, 0.9, decided) : next === 0 ? 0 : (1 - beat * 2) * 1.3;
  if (flash > 0) put(SPARKS, { ...CENTRE, scale: Math.max(0.9, flash), alpha: flash });
}

function arrows(put: Put, y: number, facing: number, colour: number, progress: number): void {
  for (let arrow = 0; arrow < 5; arrow++) {
    const alpha = progress < 1 ? 0.3 + 0.7 * within(progress * 7 - arrow, 0, 1) : 0.4 + arrow * 0.15;
    put(chevronOf(colour), { x: CENTRE.x + (arrow - 2) * 28 * facing, y, rotation: facing < 0 ? Math.PI : 0, alpha });
  }
}

export function drawPayment(put: Put, { from, to, event }: ActOf<'payment'>, progress: number): void {
  if (event) put(haloOf(COLOURS.gold), { ...CORNERS[1], scale: 1.45, alpha: within(progress, 0.5, 0.8) * 0.6 });
  face(put, faceOf(from), 0);
  face(put, faceOf(to), 1);
  arrows(put, CENTRE.y + 42, 1, event ? COLOURS.gold : COLOURS.danger, progress);
}

export function drawTrade(put: Put, { trade, event }: ActOf<'trade'>, progress: number): void {
  const [isMade, isRefused] = [event?.type === 'traded', event?.type === 'tradeRefused'];
  const back = easeOut(within(progress, 0, 0.4)) * (isMade ? -20 : isRefused ? 16 : 0);
  const colour = isMade ? COLOURS.green : isRefused ? COLOURS.muted : COLOURS.gold;
  for (const corner of SIDES) {
    face(put, faceOf(corner ? trade.with : trade.from), corner, back, 1.4);
    arrows(put, CENTRE.y - 20 * facingOf(corner), facingOf(corner), colour, progress);
  }
}
