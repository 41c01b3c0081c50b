// How someone on another device gets in and takes a seat, and what they are told of who is here.
import { z } from 'zod';
import { personSchema, type Seat, type SeatId } from '../play';
import { settingsSchema, type Settings } from '../settings';

/** Socket.IO's names for a `Call` and a `Message`. */
export const [CALL, MESSAGE] = ['call', 'message'] as const;
/** The host acknowledges it at once, which shows that the connection is alive. */
export const PROBE = 'probe';

/** The most bytes of JSON in one call. */
export const MAX_CALL_BYTES = 32_000;
export const TOO_LARGE = `A message to the host can have at most ${MAX_CALL_BYTES / 1000} kB.`;

/** The build sets it. A page or a program works only with a host of the same version. */
export const VERSION: string = import.meta.env.YAVIN_VERSION ?? 'unbuilt';

const TOKEN_BYTES = 16;

/** The device makes its own token, so that it has it even if the host's answer is lost. */
export const newToken = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(TOKEN_BYTES)), (byte) => byte.toString(16).padStart(2, '0')).join(
    '',
  );

export const isToken = (text: string): boolean => text.length === TOKEN_BYTES * 2 && /^[0-9a-f]+$/.test(text);

export const handshakeSchema = z.object({
  version: z.string().max(200),
  /** From the link's fragment. */
  key: z.string().max(200),
  token: z.string().max(200),
  /** The token has never been let in, so the host is not expected to know it. */
  isNew: z.boolean(),
  /** It draws nothing, so it is sent no previews, holds nobody up, and is asked even its routine choices. */
  isProgram: z.boolean(),
});
export type Handshake = z.infer<typeof handshakeSchema>;

/** Why a connection is refused or ended. It is not worth trying again unchanged, unless the table is `full`. */
export interface TurnedAway {
  cause: 'version' | 'key' | 'token' | 'locked' | 'full' | 'limit' | 'address';
  message: string;
}

const seatIds = z.array(z.string().min(1).max(200)).max(16);

/** Control characters, line breaks, halves of a character, and the codes that turn the text after them around. */
const UNSAFE = /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
/** The blank Braille pattern counts as a symbol, but draws nothing. */
const VISIBLE = /[^\p{Z}\p{M}\p{Cf}\p{Default_Ignorable_Code_Point}\u2800]/u;

/** A stranger types it, and every screen and terminal shows it. */
const guestNameSchema = personSchema
  .refine((name) => !UNSAFE.test(name), 'a name cannot have control characters')
  .refine((name) => VISIBLE.test(name), 'a name needs a character that can be seen');

export const partySchemas = {
  /** A seat that is not free is asked of the host. With no seats, the guest watches. */
  takeSeats: z.strictObject({ name: guestNameSchema.optional(), seats: seatIds }),
  setRoutine: settingsSchema.pick({ routine: true }),
};

export type PartyReplies = Record<keyof typeof partySchemas, null>;

export interface Place extends Seat {
  /** Who plays it: nobody yet, a guest, someone at the host's screen, or the computer. */
  heldBy: 'nobody' | 'guest' | 'host' | 'computer';
  /** The person's name. Before the game begins, a free seat has the one that the host typed, if any. */
  name: string | null;
  /** Its guest is not connected. */
  isAway: boolean;
  /** Who plays it until its guest is back. */
  cover: Cover | null;
}

export type Cover = 'host' | 'computer';

/** The game that guests are invited to. */
export interface Gathering {
  game: string;
  /** The campaign's name, or else the game's. */
  title: string;
  /** Until then there is no table to join. */
  hasBegun: boolean;
  places: Place[];
}

/** What a guest is sent on arriving, and whenever it changes. */
export interface PartyView {
  /** Null while the host has nothing open for guests. */
  gathering: Gathering | null;
  /** There is a host at a screen, who can give away a seat that is not free. */
  hasHost: boolean;
  /** The link that this device came by still lets newcomers in. */
  isLinkOpen: boolean;
  you: {
    name: string | null;
    seats: SeatId[];
    /** The seats that the host has yet to give or refuse. */
    asksFor: SeatId[];
    isWatching: boolean;
    routine: Settings['routine'];
  };
}

export interface GuestSummary {
  id: number;
  name: string | null;
  seats: SeatId[];
  asksFor: SeatId[];
  isHere: boolean;
  isWatching: boolean;
  cover: Cover | null;
}

/** One of this computer's addresses, and the network that it is on. */
export interface Address {
  address: string;
  label: string;
}

/** What the host's own windows are sent. */
export interface HostingView {
  /** Null if listening has failed. */
  link: string | null;
  /** Why guests cannot join, or why the link is not the usual one. */
  problem: string | null;
  address: string | null;
  port?: number | null;
  /** The host has the invitation open, so the TV shows it too. */
  isInviting?: boolean;
  addresses: Address[];
  /** Where guests reach this computer through a tunnel. */
  publicUrl: string | null;
  /** Nobody new is let in. */
  isLocked: boolean;
  gathering: Gathering | null;
  /** Those who are here, or have a seat. */
  guests: GuestSummary[];
}

export type PartyMessage =
  | { type: 'party'; party: PartyView }
  | { type: 'turnedAway'; why: TurnedAway }
  /** The host chose to stop hosting. The link goes on trying, since they may invite again. */
  | { type: 'hostingStopped' }
  | { type: 'hosting'; hosting: HostingView | null };

/** The key is in the fragment, which a browser sends to no server and no proxy logs. */
export function linkTo(at: { address: string; port: number; publicUrl: string | null }, key: string): string {
  const host = at.address.includes(':') ? `[${at.address}]` : at.address;
  return new URL(`/#${key}`, at.publicUrl ?? `http://${host}:${at.port}`).href;
}
