// The choices of Property Combat: declaring, support, pressing on, and regrouping (BR-58, BR-64, BR-66, BR-67).
import { gather } from '@engine/memory';
import { LOTS, PROPERTIES, REGIONS, groupOf } from '@shared/battle-monopoly/board';
import { nameOf, sideOf, type CharacterId } from '@shared/battle-monopoly/characters';
import { regionName, spaceName } from '@shared/battle-monopoly/edition';
import { dollars, forceInWords, numberInWords } from '@shared/battle-monopoly/phrases';
import { deedIn, playerIn, type Player, type Table } from '@shared/battle-monopoly/table';
import type { Reason } from '@shared/play';
import type { FrameOf } from '../frames';
import { currentBattle, shortOf } from '../players';
import { decline, offerUnless, type Entry, type Prompt } from '../prompt';
import { evenShares } from '../property/deeds';
import { UNITS, brokenBans, forceOn, hasMercsOn, hasUnitsOn, lotsOwned, ownerOf } from '../property/holdings';
import type { Play } from '../state';
import { MERC_SURCHARGE, attackingLots, canCallSupport, mercFee, regionLots, whyMercsRefuse } from './musters';

export const MIN_ATTACKERS = 3;
export const FLEET_NEEDED = `${numberInWords(MIN_ATTACKERS)} fighters in one region`;
export const REDIRECT_COST = 200;

/** Each of these spaces that a rival owns, with its owner. */
const rivalsProperty = (table: Table, id: CharacterId, spaces: readonly number[]) =>
  gather(spaces, (target) => {
    const defender = ownerOf(table, target);
    return defender && defender !== id ? [{ target, defender }] : [];
  });

export function battleEntries(table: Table, player: Player): Entry[] {
  const attacker = player.id;
  const barred = (why: Reason): Entry[] => [
    { id: 'battle', verb: 'attackProperty', label: 'Attack a property', ...why },
  ];
  const bases = REGIONS.filter(
    (region) => forceOn(table, lotsOwned(table, attacker, region)).fighters >= MIN_ATTACKERS,
  );
  if (bases.length === 0) return barred({ reason: `You need ${FLEET_NEEDED}.`, rule: 'BM-41' });
  const targets = rivalsProperty(table, attacker, PROPERTIES);
  if (targets.length === 0) return barred({ reason: 'Nobody else owns any property.', rule: 'BR-58' });

  return gather(bases, (from) => {
    const fee = mercFee(table, lotsOwned(table, attacker, from));
    return targets.map(({ target, defender }) =>
      offerUnless(
        (table.settings.lotsOnly && !groupOf(target)
          ? { reason: 'Only lots can be attacked in this game.', rule: 'BR-58' }
          : null) ??
          whyMercsRefuse(table, { attacker, from, target, defender, supported: {} }) ??
          shortOf(player, fee, 'BR-66'),
        {
          id: `battle:${from}:${target}`,
          verb: 'attackProperty',
          label: `Attack ${spaceName(table, target)} from ${regionName(table, from)}`,
          ...(fee > 0 && {
            detail: `The mercs want ${dollars(fee)} to fight: the rent of each of their lots, plus ${dollars(MERC_SURCHARGE)} a lot.`,
            cash: -fee,
          }),
          region: from,
          space: target,
          target: defender,
        },
        [{ type: 'declareBattle', player: attacker, from, target }],
      ),
    );
  });
}

export function supportPrompt({ table }: Play, { player }: FrameOf<'support'>): Prompt {
  const battle = currentBattle(table);
  const { attacker, target } = battle;
  const lots = regionLots(table, battle);
  const all = forceInWords(forceOn(table, lots), sideOf(player), hasMercsOn(table, lots));
  const call: Entry = {
    id: 'support',
    verb: 'support',
    label: 'Call support',
    detail: `Roll another die, and commit all your units in the region: ${all}. If all die, you forfeit every lot there.`,
    effects: [{ type: 'callSupport', player }],
  };
  const alone = {
    ...decline('Defend alone'),
    detail: `Only this lot is at stake, but losing it breaks the region: no ${brokenBans(table)}.`,
  };
  return {
    seat: player,
    kind: 'support',
    rule: 'BR-64',
    prompt: `${nameOf(attacker)} attacks ${spaceName(table, target)}`,
    space: target,
    entries: canCallSupport(table, battle) ? [call, alone] : [],
  };
}

export function pressOnPrompt({ table }: Play, { player }: FrameOf<'pressOn'>): Prompt {
  const battle = currentBattle(table);
  const region = groupOf(battle.target);
  const isStanding = ownerOf(table, battle.target) === battle.defender;
  const stop = decline(isStanding ? 'Break off' : 'End the battle', [{ type: 'stopBattle' }]);
  const about = { seat: player, kind: 'pressOn', rule: 'BM-52', space: battle.target } as const;
  const prompt = `${spaceName(table, battle.target)} ${isStanding ? 'holds' : 'has fallen'}`;
  if (!hasUnitsOn(table, attackingLots(table, battle))) return { ...about, prompt, entries: [stop] };

  const again = offerUnless(
    whyMercsRefuse(table, battle),
    { id: 'press-on', verb: 'pressOn', label: 'Attack again', space: battle.target },
    [],
  );
  const redirects = rivalsProperty(table, player, region ? LOTS[region] : [])
    .filter(({ target }) => target !== battle.target)
    .map(({ target, defender }) =>
      offerUnless(
        whyMercsRefuse(table, { ...battle, target, defender }) ??
          shortOf(playerIn(table, player), REDIRECT_COST, 'BR-67'),
        {
          id: `redirect:${target}`,
          verb: 'redirect',
          label: `Switch to ${spaceName(table, target)} for ${dollars(REDIRECT_COST)}`,
          space: target,
          target: defender,
          cash: -REDIRECT_COST,
        },
        [{ type: 'redirect', player, target }],
      ),
    );
  return { ...about, prompt, entries: isStanding ? [again, stop, ...redirects] : [stop, ...redirects] };
}

/** BR-64: the lot last attacked comes first, then board order. */
export function regroupingLots(table: Table, id: CharacterId): number[] {
  const battle = currentBattle(table);
  const target = battle.supported[id] ?? battle.target;
  const lots = regionLots(table, { ...battle, defender: id, target });
  return [...lots.filter((lot) => lot === target), ...lots.filter((lot) => lot !== target)];
}

export function regroupPrompt({ table }: Play, { player }: FrameOf<'regroup'>): Prompt {
  const lots = regroupingLots(table, player);
  const { fighters, capitals } = forceOn(table, lots);
  const [fighterShares, capitalShares] = [evenShares(lots, fighters), evenShares(lots, capitals)];
  const spread = lots.map((lot, place) => ({
    lot,
    fighters: fighterShares[place] ?? 0,
    capitals: capitalShares[place] ?? 0,
  }));
  const asTheyAre = lots.map((lot) => ({ lot, ...deedIn(table, lot) }));
  const isSpreadAlready = asTheyAre.every((held, place) => UNITS.every((unit) => held[unit] === spread[place]?.[unit]));
  const inWords = (layout: typeof spread) =>
    `${layout.map((force) => `${spaceName(table, force.lot)}: ${forceInWords(force, sideOf(player), hasMercsOn(table, lots))}`).join('. ')}.`;
  const entries: Entry[] = [
    {
      id: 'regroup',
      verb: 'regroup',
      label: 'Spread them evenly',
      detail: inWords(spread),
      effects: [{ type: 'redistribute', player }],
    },
    { ...decline('Leave them'), detail: inWords(asTheyAre) },
  ];
  const prompt = 'Regroup your survivors?';
  return { seat: player, kind: 'regroup', rule: 'BM-48', prompt, entries: isSpreadAlready ? [] : entries };
}
