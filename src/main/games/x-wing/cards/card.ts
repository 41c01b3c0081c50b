// A card is data plus hooks. Hooks read the public table and return plain frames; they change nothing themselves.
import type { Reason, Side } from '@shared/play';
import type {
  Attack,
  BaseSize,
  CardId,
  Difficulty,
  Face,
  Maneuver,
  Pool,
  Ship,
  ShipId,
  Shot,
  Table,
} from '@shared/x-wing/table';
import type { Frame, Moment } from '../rules/frames';
import type { Entry } from '../rules/prompt';

export type BarAction = 'focus' | 'lock' | 'barrel-roll' | 'evade' | 'boost';
export type ChassisId =
  | 'xwing'
  | 'ywing'
  | 'awing'
  | 'yt1300'
  | 'tiefighter'
  | 'tieadvanced'
  | 'tieinterceptor'
  | 'firespray31'
  | 'turbolaser';
export type UpgradeSlot =
  'Elite' | 'Astromech' | 'Torpedo' | 'Missile' | 'Turret' | 'Cannon' | 'Bomb' | 'Crew' | 'Modification' | 'Title';

export interface Chassis {
  name: string;
  side: Side;
  base: BaseSize;
  attack: number;
  agility: number;
  hull: number;
  shields: number;
  actions: BarAction[];
  /** Its primary weapon fires in any direction. */
  allRound?: boolean;
  /** Its primary weapon also fires through a mirror of the front arc. */
  rearArc?: boolean;
  /** Besides a pilot's Elite slot, and the Modification and Title that every ship may take. */
  slots: UpgradeSlot[];
  dial: (Maneuver & { difficulty: Difficulty })[];
}

export interface Weapon {
  dice: number;
  minRange: number;
  maxRange: number;
  allRound?: boolean;
  rearArc?: boolean;
  /** It needs a lock on the target, which it spends or keeps. */
  lock?: 'spend' | 'keep';
  discarded?: boolean;
  /** A hit is exactly 1 damage and 1 ion token. */
  ion?: boolean;
  /** How many times it rolls at its target, if more than once. */
  rolls?: number;
  /** Crits in the first roll become hits. */
  critsBecomeHits?: boolean;
  /** A hit also does 1 damage to the ships around the target. */
  splashes?: boolean;
  attacksPort?: boolean;
}

/** `ship` is the one that holds the card. */
export interface CardContext {
  table: Table;
  ship: Ship;
}

/** What an ability may ask of the rules. These rules import the cards, so a card cannot import them. */
export interface Rules {
  pilot(id: CardId): Pilot;
  damageCard(id: CardId): DamageCard;
  skillOf(table: Table, ship: Ship): number;
  maxShieldsOf(ship: Ship): number;
  actionBarOf(ship: Ship): BarAction[];
  difficultyOf(ship: Ship, maneuver: Maneuver): Difficulty;
  mindsStress(ship: Ship): boolean;
  reactsTo(ship: Ship, moment: Moment['name']): boolean;
  isDestroyed(ship: Ship): boolean;
  isDueForRemoval(table: Table, ship: Ship): boolean;
  isFatal(table: Table, ship: Ship, damage: { hits: number; crits: number }): boolean;
  mayYetFight(table: Table, ship: Ship): boolean;
  hasShot(table: Table, ship: Ship, weapons: CardId[]): boolean;
  lockTargets(table: Table, ship: Ship): ShipId[];
  whyNoLock(context: AbilityContext): Reason | null;
  whyNoFreeAction(context: AbilityContext, among?: string[]): Reason | null;
  whyActionBarred(ship: Ship, action: BarAction): Reason | undefined;
}

export type AbilityContext = CardContext & { rules: Rules };
export type TriggerContext<M extends Moment> = AbilityContext & { moment: M };

/**
 * A hook on one moment, in one of three forms.
 * - `effects` must happen, and the log says that the card was used.
 * - `frames` must happen too, but log nothing themselves: they ask a question, or announce their own event.
 * - `offers` are optional. The hook is `harmless` if its one offer can never hurt, and `isIdle` when no offer could
 *   change how the game goes (RU-53).
 */
export type Trigger<M extends Moment> = { when?: (context: TriggerContext<M>) => boolean } & (
  | { effects: (context: TriggerContext<M>) => Frame[] }
  | { frames: (context: TriggerContext<M>) => Frame[] }
  | {
      offers: (context: TriggerContext<M>) => Entry[];
      harmless?: boolean;
      isIdle?: (context: TriggerContext<M>) => boolean;
      highestSkillFirst?: boolean;
    }
);

export interface Modification {
  label: string;
  detail?: string;
  changes?: { die: number; face: Face }[];
  /** Any of these dice, all of them together, or just `one`. */
  reroll?: { among: number[]; all: boolean; one?: boolean };
  cost?: Frame[];
  /** Free, and can never hurt. */
  harmless?: boolean;
}

type ShotContext = CardContext & { target: Ship; targetChassis: Chassis; shot: Shot };

export interface Card {
  /** The XWS id, unless a pilot already has it. */
  id: CardId;
  name: string;
  text: string;
  /** In place of `text` in open space, where that speaks of a trench, a turret or a port. */
  plainText?: string;
  /** What the log says after the ship's name when the card works, in place of "used" and the card. */
  logText?: string;

  /** The skill that it gives the ship, if it changes it. */
  skill?: (context: CardContext & { printed: number }) => number | undefined;
  agility?: (context: CardContext) => number;
  primaryAttack?: (context: CardContext) => number;
  extraShields?: number;
  extraDamage?: number;
  /** Face-up damage cards dealt to the ship turn face down unresolved. */
  shrugsOffCrits?: boolean;
  /** Lethal damage does not remove the ship. One of the card's own hooks removes it later. */
  lingers?: boolean;
  silences?: (other: AnyCard) => boolean;

  makesRed?: (maneuver: Maneuver) => boolean;
  mayMakeGreen?: (maneuver: Maneuver) => boolean;

  addsAction?: BarAction;
  barsActionBar?: boolean;
  actionsPerStep?: number;
  actsWhenStressed?: boolean;
  /** What comes before and after a free action that this card grants its own ship. */
  aroundFreeAction?: (context: AbilityContext) => { before: Frame[]; after: Frame[]; detail: string; warning?: Reason };
  holdsTwoLocks?: boolean;
  action?: (context: AbilityContext) => Entry[];

  weapon?: Weapon;
  /** Why `target` may not be attacked. Asked of every card of the defending side. */
  forbidsTarget?: (context: CardContext & { target: Ship; couldFireAt: (other: Ship) => boolean }) => string | null;
  attacksWhenTouching?: boolean;
  focusStandsForLock?: boolean;
  /** How many damage cards the attacker draws for each face-up one, to pick from. */
  drawsCrits?: number;
  extraAttackDice?: (context: ShotContext) => number;
  defenderAgility?: (context: ShotContext) => number;
  rollsNoAttackDice?: boolean;
  /** Changes that the other ship may not make to its own dice. Asked of the defender's cards, and of the weapon. */
  denies?: { pool: Pool; holds: (source: Modification & { id: string }) => boolean; reason: string };
  modifies?: {
    pool: Pool;
    by: 'attacker' | 'defender';
    /** Also asked when `actor`, the ship modifying the dice, is not the card's own. */
    helpsOthers?: boolean;
    offer: (context: CardContext & { actor: Ship; attack: Attack }) => Modification | null;
  };

  on?: { [Name in Moment['name']]?: Trigger<Extract<Moment, { name: Name }>> };
}

export interface Pilot extends Card {
  type: 'pilot';
  chassis: ChassisId;
  /** What the table calls the ship. One that is not unique has its number added. */
  callSign: string;
  unique: boolean;
  /** "His", unless it says otherwise. */
  possessive?: 'her';
  printedSkill: number;
  points: number;
  /** The pilot has an Elite slot. */
  elite?: boolean;
  /** Figures printed in place of the ship's usual ones. */
  own?: Pick<Chassis, 'attack' | 'agility' | 'hull' | 'shields' | 'slots'>;
}

export interface Upgrade extends Card {
  type: 'upgrade';
  slot: UpgradeSlot;
  points: number;
  unique?: boolean;
  /** Its id in XWS files, where a pilot has the same one. */
  xws?: string;
  only?: { side?: Side; chassis?: ChassisId; base?: BaseSize };
  addsSlot?: UpgradeSlot;
}

export interface DamageCard extends Card {
  type: 'damage';
  trait: 'Pilot' | 'Ship';
  copies: number;
  /** Resolves as the card is dealt, after which it turns face down. */
  atOnce?: (context: CardContext) => Frame[];
}

export type AnyCard = Pilot | Upgrade | DamageCard;
