// News of battles, fights and changes of fortune.
import { sideOf } from '@shared/battle-monopoly/characters';
import { spaceName, spaceNames } from '@shared/battle-monopoly/edition';
import type { FightKind, MonopolyEvent } from '@shared/battle-monopoly/events';
import { winnerOf } from '@shared/battle-monopoly/outcomes';
import { forceInWords } from '@shared/battle-monopoly/phrases';
import { capitalised, count, listed } from '@shared/words';
import { ofType } from '../../../ui/log-lines';
import { names, plays, spacesIn, you, type News, type Reader } from './reader';

export function battles(events: MonopolyEvent[], reader: Reader): News[] {
  return events.flatMap((event, place) => {
    if (event.type !== 'battleBegan' || !plays(reader, event.defender)) return [];
    const rest = events.slice(place + 1);
    const end = rest.findIndex(({ type }) => type === 'battleBegan' || type === 'battleEnded');
    const battle = end < 0 ? rest : rest.slice(0, end);
    const fleets = ofType(battle, 'exchanged').map(({ defence }) => defence);
    const lost = (unit: 'fighters' | 'capitals') => fleets.reduce((sum, fleet) => sum + fleet.lost[unit], 0);
    const force = { fighters: lost('fighters'), capitals: lost('capitals') };
    const units =
      force.fighters + force.capitals > 0 ? [forceInWords(force, sideOf(event.defender), fleets[0]?.areMercs)] : [];
    const lots = ofType(battle, 'deedsChanged')
      .filter(({ rule }) => rule === 'BM-53' || rule === 'BM-47')
      .flatMap(spacesIn);
    const defender = capitalised(you(reader, event.defender));
    const detail =
      lots.length > 0
        ? `${defender} lost ${listed([...spaceNames(reader.view, lots), ...units])}`
        : [`${defender} held it`, ...units].join(', and lost ');
    return { who: event.player, did: `attacked ${spaceName(reader.view, event.target)}`, detail };
  });
}

const FIGHTS: Partial<Record<FightKind, string>> = { duel: 'duelled', blockade: 'tried to run past' };

export function fights(events: MonopolyEvent[], reader: Reader): News[] {
  return ofType(events, 'fought').flatMap(({ kind, fighters }) => {
    const [rival, own] = fighters;
    if (!rival.player || !own.player || !plays(reader, own.player)) return [];
    const winner = winnerOf(fighters);
    const name = you(reader, own.player);
    const outcome = winner === own ? 'won' : winner ? 'lost' : 'tied';
    const detail = `${capitalised(name)} ${outcome}, ${own.total} to ${rival.total}`;
    return { who: rival.player, did: `${FIGHTS[kind] ?? 'attacked'} ${name}`, detail };
  });
}

export function fates(events: MonopolyEvent[], reader: Reader): News[] {
  return events.flatMap((event, place): News[] => {
    const { player: who, rule } = event;
    if (!who) return [];
    const line = (did: string, detail = '') => [{ who, did, detail }];
    if (event.type === 'bankrupt') {
      const estate = ofType(events.slice(place), 'deedsChanged').find((change) => change.rule === rule);
      const left = Object.values(estate?.deeds ?? {}).flatMap(({ owner }) =>
        owner && plays(reader, owner) ? owner : [],
      );
      const detail = left[0] && `${count(left.length, 'property', 'properties')} went to ${you(reader, left[0])}`;
      return line(event.hasConceded ? 'conceded' : 'went bankrupt', detail);
    }
    if (event.type === 'deedsChanged') {
      const spaces = spacesIn(event).filter((space) => plays(reader, event.deeds[space]?.owner));
      const deed = event.deeds[spaces[0] ?? -1];
      if (!deed) return [];
      if (rule === 'BR-56' && deed.sabotage)
        return line(`sabotaged the ${names(reader, spaces)}`, 'It earns no rent until repaired');
      if (rule === 'BM-69') return line('lost units in a disaster', names(reader, spaces));
      return rule === 'BR-82' && deed.bills.length > 0 ? line('got a bill', names(reader, spaces)) : [];
    }
    if (event.type === 'jailed') return line('got locked up');
    if (!plays(reader, who)) return [];
    if (event.type === 'freed') return line('got free');
    return event.type === 'turnSkipped' ? line('missed a turn') : [];
  });
}
