// Events that strike everyone or a whole region (BM-68 to BM-70, BR-80 to BR-83).
import { LOTS, spaceAt, type Region } from '@shared/battle-monopoly/board';
import { nameOf, sideOf } from '@shared/battle-monopoly/characters';
import { amountOn, regionName, spaceName } from '@shared/battle-monopoly/edition';
import { dollars, forceInWords } from '@shared/battle-monopoly/phrases';
import { listed } from '@shared/words';
import { adventureCard } from '../../cards/adventures';
import { cardTitle } from '../../cards/faces';
import { inflict } from '../battle/casualties';
import { rollAndLog } from '../dice';
import type { FrameOf } from '../frames';
import { currentTurn, playersLeft } from '../players';
import { issueBill } from '../property/bills';
import { logDeeds } from '../property/deeds';
import { hasMercsOn, owned, ownsAny, unitsIn } from '../property/holdings';
import { interrupt, note, type Play } from '../state';

export function crackDown(play: Play): void {
  const caught = playersLeft(play.table).filter(({ space }) => spaceAt(space).alignment !== 'rebels');
  for (const player of caught) player.isCrackedDown = true;
  const names = listed(caught.map(({ id }) => nameOf(id)));
  const slowed = `${names} can move only one space a turn, until landing on a Rebel space.`;
  note(play, null, 'BR-81', names ? slowed : 'Everyone is safe in Rebel territory.');
  const turn = currentTurn(play.table);
  if (!turn.rollsAgain || !caught.some(({ id }) => id === turn.player)) return;
  turn.rollsAgain = false;
  note(play, turn.player, 'BR-81', `${nameOf(turn.player)} loses the extra roll for doubles.`);
}

/** BR-83: the die runs from the highest-numbered lot down. */
function rollLot(play: Play, region: Region): number[] {
  const lots = LOTS[region].toReversed();
  const lotFor = (die: number) => lots[Math.floor(((die - 1) * lots.length) / 6)] ?? 0;
  const tell = (face: string, die: number) => `The die for the lot is ${face}: ${spaceName(play.table, lotFor(die))}.`;
  return [lotFor(rollAndLog(play, null, 1, 'BR-83', tell))];
}

export function disaster(play: Play, { card }: FrameOf<'disaster'>): void {
  const { table } = play;
  const event = adventureCard(card);
  if (event.type !== 'regional') throw new Error(`${card} is not a Regional Event.`);
  const { regions, damage, bill, strikesOneLot } = event;
  const regionFor = (die: number) => regions[die - 1] ?? regions[0];
  const tellRegion = (face: string, die: number) =>
    `The die for the region is ${face}: ${regionName(table, regionFor(die))}.`;
  const region = regionFor(rollAndLog(play, null, 1, 'note:regionsstruckbyevents', tellRegion));
  const lots = strikesOneLot ? rollLot(play, region) : LOTS[region];
  const owners = playersLeft(table).filter(({ id }) => ownsAny(table, id, lots));
  const [rule, struck] = strikesOneLot ? ['BR-83', 'that lot'] : ['BR-82', 'a lot there'];
  if (owners.length === 0) return note(play, null, rule, `Nobody owns ${struck}, so nothing happens.`);

  if (damage) {
    const plus = damage.plus > 0 ? `, plus ${damage.plus}` : '';
    const tell = (faces: string, total: number) => `The damage is ${total + damage.plus} (rolled ${faces}${plus}).`;
    const points = damage.plus + rollAndLog(play, null, damage.dice, 'BR-82', tell);
    let destroyed = 0;
    for (const { id } of owners) {
      const own = owned(table, id, lots);
      const areMercs = hasMercsOn(table, own);
      const lost = inflict(table, own, sideOf(id), points);
      destroyed += unitsIn(lost);
      const text = `${nameOf(id)} lost ${forceInWords(lost, sideOf(id), areMercs)} to the ${cardTitle(table, card)}.`;
      if (unitsIn(lost) > 0) logDeeds(play, own, id, 'BM-69', text);
    }
    if (destroyed === 0) note(play, null, 'BR-82', 'No units were destroyed.');
  }
  const perPip = bill ? amountOn(table, card, 'perPip', bill.perPip) : 0;
  // A bill of nothing could never be paid off.
  if (bill && perPip > 0) {
    const tell = (faces: string, total: number) =>
      `The bill is ${dollars(total * perPip)}${strikesOneLot ? '' : ' a lot'} (rolled ${faces}).`;
    const each = perPip * rollAndLog(play, null, bill.dice, 'BR-82', tell);
    interrupt(play, ...owners.map(({ id }) => issueBill(play, id, owned(table, id, lots), each)));
  }
}
