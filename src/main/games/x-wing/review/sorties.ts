// What each ship did in each round, from the fields of the events.
import { remembered } from '@engine/memory';
import type { PlayedStep } from '@engine/reviewing';
import type { XWingEvent } from '@shared/x-wing/events';
import { PORT, type CardId, type Dial, type ShipId, type Table } from '@shared/x-wing/table';
import { damageIn } from '../aids/story';
import { findPiece } from '../rules/pieces';

/** One ship's round. */
export interface Sortie {
  ship: ShipId;
  round: number;
  /** That of its latest deed. */
  step: number;
  dial?: Dial;
  /** An enemy's id for each point of damage that it dealt. */
  victims: ShipId[];
  kills: ShipId[];
  taken: number;
  /** Enemy attacks that missed it. */
  dodged: number;
  feat?: 'trench' | 'escape' | 'port';
}

/** Whose doing any damage now is. `card` is set unless it is an attack, and `only` where it can reach only these. */
interface Blame {
  ship: ShipId;
  card?: CardId | null;
  only?: ShipId[];
}

function blameAfter(event: XWingEvent, blame: Blame | null): Blame | null {
  switch (event.type) {
    case 'attackResolved':
      return { ship: event.ship };
    case 'bombExploded':
      return { ship: event.bomb.owner, card: event.bomb.card, only: event.caught };
    case 'crashed':
      return { ship: event.ship, card: null, only: [event.target] };
    case 'dieRolled':
      // Such as a fire on board, which flares up after the bombs have gone off.
      return blame?.card === undefined || blame.card === event.card ? blame : null;
    case 'dialRevealed':
    case 'moved':
    case 'attackDeclared':
    case 'struckAsteroids':
    case 'roundEnded':
      return null;
    default:
      return blame;
  }
}

export function sortiesIn(table: Table, steps: PlayedStep<unknown, XWingEvent>[]): Sortie[] {
  const sorties = new Map<string, Sortie>();
  const lastHitBy = new Map<ShipId, Sortie | null>();
  let [round, blame, atPort]: [number, Blame | null, Sortie | null] = [steps[0]?.round ?? 1, null, null];

  for (const { step, events } of steps) {
    const of = (ship: ShipId) =>
      remembered(sorties, `${round} ${ship}`, () => ({
        ship,
        round,
        step,
        victims: [],
        kills: [],
        taken: 0,
        dodged: 0,
      }));
    const note = (ship: ShipId, deed: Partial<Sortie> = {}): Sortie => Object.assign(of(ship), deed, { step });

    for (const event of events) {
      blame = blameAfter(event, blame);
      if (event.type === 'roundBegan') ({ round } = event);
      else if (event.type === 'dialRevealed') note(event.ship, { dial: event.dial });
      else if (event.type === 'enteredTrench') note(event.ship, { feat: 'trench' });
      else if (event.type === 'escaped') note(event.ship, { feat: 'escape' });
      else if (event.type === 'destroyed') {
        if (event.cause === 'damage') lastHitBy.get(event.ship)?.kills.push(event.ship);
      } else if (event.type === 'attackResolved') {
        const { target, outcome, rollsLeft } = event.attack;
        if (target === PORT) atPort = note(event.ship);
        else if (!outcome?.landed && rollsLeft === 0) of(target).dodged++;
      } else if (event.type === 'gameEnded') {
        if (atPort && event.result.ending === 'portDestroyed') atPort.feat = 'port';
      } else if ('ship' in event && damageIn(event) > 0) {
        const { ship } = event;
        const isEnemy = blame && findPiece(table, blame.ship)?.side !== findPiece(table, ship)?.side;
        const culprit = blame && isEnemy && (blame.only?.includes(ship) ?? true) ? note(blame.ship) : null;
        of(ship).taken += damageIn(event);
        culprit?.victims.push(...Array<ShipId>(damageIn(event)).fill(ship));
        lastHitBy.set(ship, culprit);
      }
    }
  }
  return [...sorties.values()];
}
