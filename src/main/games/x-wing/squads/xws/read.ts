import { Refusal } from '@engine/refusal';
import type { Squad, SquadReading } from '@shared/x-wing/squad';
import { capitalised } from '@shared/words';
import { parseJson } from '@engine/files/json';
import { cutTo } from '@engine/files/spelling';
import { readText } from '@engine/files/text';
import { factionNamed, type Faction } from './dialects';
import { hasSecondEditionLabels, isSecondEdition, isSecondEditionFaction } from './edition';
import { lookUp, type Mention, type ShipMentions } from './lookup';
import * as say from './messages';
import { nameIn, outlineOf, squadsIn, type Outline } from './outline';
import { hasLink } from './text-lines';
import { squadsInText } from './text-list';

type Refused = Extract<SquadReading, { ok: false }>;

/** As much of a refused squad as could be made out. */
interface PartialReading {
  faction: Exclude<Faction, 'scum'> | null;
  pilots: string[];
  /** By printed costs, if every card is known. */
  points: number | null;
}

export type XwsRefusal = Refused & PartialReading;
export type XwsReading = Exclude<SquadReading, Refused> | XwsRefusal;

const LONGEST_ID = 80;
const UNNAMED = 'Unnamed squad';
/** Broken JSON too, so that its fault is named. A forum's [b] does not start a list. */
const JSON_LIKE = /^\s*(?:\{|\[(?![a-z]))|^(?!\s*https?:)[^]*?\{\s*"/i;

const asId = (typed: string) => cutTo(typed.trim().toLowerCase(), LONGEST_ID);
const idOf = ({ listing, typed }: Mention) => listing?.xws ?? asId(typed);
const distinct = (ids: string[]) => [...new Set(ids)];

function refusal(name: string, cause: Refused['cause'], message: string, known: Partial<XwsRefusal> = {}): XwsRefusal {
  const nothing = { unsupported: [], withoutThem: null, faction: null, pilots: [], points: null };
  return { ...nothing, ...known, ok: false, name, cause, message };
}

function secondEdition(name: string, { faction, pilots }: Outline): XwsRefusal {
  const cards = distinct(pilots.flatMap((pilot) => [pilot, ...pilot.upgrades].map((card) => asId(card.name))));
  const factions = [faction].filter(isSecondEditionFaction);
  return refusal(name, 'second-edition', say.secondEditionMessage(factions[0], cards), {
    unsupported: [...factions.map(asId), ...cards],
    pilots: pilots.map((pilot) => asId(pilot.name)),
  });
}

/** With those upgrades that the game has. Null if it lacks a pilot. */
function squadOf(name: string, faction: Faction, ships: ShipMentions[]): Squad | null {
  const members = ships.flatMap(({ pilot, upgrades }) => {
    const id = pilot.listing?.id;
    return id === undefined ? [] : [{ pilot: id, upgrades: upgrades.flatMap(({ listing }) => listing?.id ?? []) }];
  });
  if (members.length < ships.length) return null;
  return { name, side: faction === 'rebel' ? 'rebels' : 'imperials', ships: members };
}

function firstEdition(name: string, faction: Faction, outline: Outline): XwsReading {
  const ships = outline.pilots.map((pilot) => lookUp(pilot, faction));
  const mentions = ships.flatMap(({ pilot, upgrades }) => [pilot, ...upgrades]);
  const lacking = mentions.filter(({ listing }) => listing?.id === undefined);
  const missing = [...new Map(lacking.map((mention) => [mention.listing ?? idOf(mention), mention])).values()];
  const [later, unknown] = [missing.filter(({ listing }) => listing), missing.filter(({ listing }) => !listing)];

  const points = unknown.length > 0 ? null : mentions.reduce((sum, { listing }) => sum + (listing?.points ?? 0), 0);
  const partial = { points, pilots: ships.map(({ pilot }) => idOf(pilot)), unsupported: distinct(missing.map(idOf)) };
  if (faction === 'scum') {
    const unsupported = [faction, ...partial.unsupported];
    return refusal(name, 'faction', say.scumMessage(missing, points), { ...partial, unsupported });
  }

  const squad = squadOf(name, faction, ships);
  if (squad && missing.length === 0) return { ok: true, squad };
  const known = { ...partial, faction, withoutThem: squad };
  return unknown.length > 0
    ? refusal(name, 'unknown-cards', say.unknownCardsMessage(unknown, later), known)
    : refusal(name, 'later-cards', say.laterCardsMessage(later, points), known);
}

function readSquad(entry: unknown, isLabelledSecond = false): XwsReading {
  const name = nameIn(entry);
  let outline: Outline;
  try {
    outline = outlineOf(entry);
  } catch (error) {
    if (error instanceof Refusal) return refusal(name ?? UNNAMED, 'not-a-squad', error.message);
    throw error;
  }
  if (isLabelledSecond || isSecondEdition(outline)) return secondEdition(name ?? UNNAMED, outline);

  const faction = factionNamed(outline.faction);
  if (faction) return firstEdition(name ?? `${capitalised(faction)} squad`, faction, outline);
  return refusal(name ?? UNNAMED, 'faction', say.unknownFactionMessage(outline.faction), {
    unsupported: [asId(outline.faction)],
  });
}

/** One reading for each squad in a file or a pasted text. Refuses a file that cannot be read at all. */
export function readXws(source: Uint8Array | string): XwsReading[] {
  const text = readText(source, 'squad');
  if (JSON_LIKE.test(text)) return squadsIn(parseJson(text)).map((squad) => readSquad(squad));
  const lists = squadsInText(text);
  if (lists.length === 0)
    return [hasLink(text) ? refusal(UNNAMED, 'link', say.LINK) : refusal(UNNAMED, 'not-a-squad', say.NO_SQUAD)];
  const isLabelledSecond = hasSecondEditionLabels(text);
  return squadsIn(lists).map((squad) => readSquad(squad, isLabelledSecond));
}
