// Where a scenario may step into the base rules. Like a card's, a hook reads the table and changes nothing.
import type { Span } from '@shared/geometry/plane';
import type { Reason, Routine, RuleId } from '@shared/play';
import type { DialPreview } from '@shared/x-wing/aids';
import type { Ending } from '@shared/x-wing/events';
import type { Standing } from '@shared/x-wing/mission';
import type { Attack, Dial, Face, MoveCause, Ship, ShipId, Shot, Table, TableMap, Tokens } from '@shared/x-wing/table';
import type { Weapon } from '../cards/card';
import type { Frame } from './frames';
import type { Entry, Offer, Prompt } from './prompt';

export interface Action {
  id: string;
  label: string;
  barred?: Reason;
  /** Of its entries, if they are known without listing them. */
  verbs?: string[];
  entries: () => Entry[];
}

export type DialEntry = Pick<DialPreview, 'dial' | 'maneuver' | 'difficulty' | 'barred'>;

/** `span` is the line that was measured, on the surface, whether or not it allows the shot. */
export type Aim = { span: Span | null; isObstructed?: true } & (
  { range: number; refusal: null } | { range: null; refusal: Reason }
);

export const aimedAt = (range: number, span: Span | null = null): Aim => ({ range, span, refusal: null });
export const refusedAim = (reason: string, rule: RuleId, span: Span | null = null): Aim => ({
  range: null,
  span,
  refusal: { reason, rule },
});

/** A hook that gives `undefined` leaves the matter to the base rules. A site is a target that is no piece. */
export interface ScenarioHooks {
  /** The line that formations are centred on, and other labels for them by their ids. */
  formations?(map: TableMap): { y: number; labels: Record<string, string> } | undefined;

  /** The ship's dial, given the printed one. */
  dial?(table: Table, ship: Ship, printed: () => DialEntry[]): DialEntry[];
  /** A dial that the ship has no choice about. */
  forcedDial?(table: Table, ship: Ship): Dial | undefined;
  /** Why a dial that is no manoeuvre can no longer be flown, so that the ship flies straight on. */
  spoilsDial?(table: Table, ship: Ship, dial: Dial): MoveCause | undefined;
  /** Flies a dial that is no manoeuvre. */
  move?(ship: Ship, dial: Dial): Frame;

  actions?(table: Table, ship: Ship): Action[];
  /** These two are asked only about a ship off the surface. The first may reorder its actions, and add warnings. */
  reviewActions?(table: Table, ship: Ship, entries: Entry[]): Entry[];
  actionRule?(entries: Entry[]): RuleId | undefined;

  /** The sites that the ship may lock or attack from where it is. */
  sites?(table: Table, ship: Ship): ShipId[];
  whyLockIsIdle?(table: Table, ship: Ship, target: ShipId): Reason | undefined;
  whyKeepLock?(held: ShipId): Reason | undefined;
  whyNoLockTarget?(ship: Ship): Reason | undefined;

  /** A quick test, which spares aiming at most ships when either is off the surface. False does not mean in reach. */
  isOutOfReach?(attacker: Ship, target: Ship): boolean;
  aim?(table: Table, attacker: Ship, target: ShipId, weapon: Weapon): Aim | undefined;
  /** Whether the one could still fire at the other this round. */
  mayYetFireAt?(attacker: Ship, target: Ship): boolean | undefined;
  /** The routine, and its rule, for a tie among these pieces. */
  firingOrder?(armed: Ship[]): { rule: RuleId; kind: Routine } | undefined;
  targetChoice?(table: Table, ship: Ship, shots: Shot[]): Partial<Pick<Prompt, 'rule' | 'routine'>>;
  /** The ways to take a shot. `offerWith` makes the offer for a number of extra dice. */
  shotOffers?(table: Table, ship: Ship, shot: Shot, offerWith: (extraDice: number) => Offer): Offer[];
  attackRule?(attacker: Ship, attack: Attack): RuleId | undefined;
  dice?(shot: Shot, extraDice: number): Attack['parts'] | undefined;
  /** A face that counts as a hit as soon as it is rolled, and the name of the rule that says so. */
  countsAsHit?(table: Table, attacker: Ship): { face: Face; source: string } | undefined;
  /** What follows a site's being struck by these uncancelled results. */
  siteStruck?(attacker: ShipId, results: { hits: number; crits: number }): Frame[];
  inPlaceOfIon?(ship: Ship): { token: keyof Tokens; rule: RuleId } | undefined;

  /** Of an objective that the scenario has added to the usual ones. */
  standing?(table: Table): Standing;
  /** How the game ends when that objective fails, or when a side holds out against it. */
  endings?: { failed: [Ending, string]; defender: string; heldRule: RuleId };

  violations?(table: Table): string[];
}
