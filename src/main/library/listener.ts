// Where the app listens for guests. A browser remembers its seat by the address and the port, so both are kept.
import { messageOf } from '@engine/refusal';
import type { Address } from '@shared/protocol/party';
import { isLoopback } from '@shared/protocol/library';
import type { ListenAt, Listening, Network } from './services';

/** The year of the film, above the ports that need root. */
export const USUAL_PORT = 4977;
/** A busy port gives way to the next ones in order, so that a restart on the same evening finds the same one. */
const PORTS_TRIED = 10;

/** What was used before, or chosen since. */
export interface Kept {
  address: string | null;
  port: number | null;
  publicUrl: string | null;
}

export class Listener {
  addresses: Address[] = [];
  /** Null if listening has failed. */
  at: ListenAt | null = null;
  private failure = '';
  private listening: Listening | null = null;

  constructor(private readonly network: Network) {}

  /**
   * Listens where it should now, which may be where it already does. It leaves a working address for the kept one only
   * if `mayMove`, since that cuts guests off.
   */
  async settle(kept: Kept, mayMove: boolean): Promise<void> {
    this.addresses = await this.network.addresses();
    const own = this.addresses.map(({ address }) => address);
    const current = this.at?.address;
    const reachable = current && !isLoopback(current) ? current : null;
    const wishes = [mayMove ? null : current, kept.address, reachable, own[0]];
    const address = wishes.find((each) => each && own.includes(each));
    if (address && address === current) return;
    await this.close();
    try {
      if (!address) throw new Error('this computer is on no network');
      await this.listen({ address, port: kept.port ?? USUAL_PORT, publicUrl: kept.publicUrl });
    } catch (error) {
      this.failure = `Guests cannot join: ${messageOf(error)}.`;
    }
  }

  async close(): Promise<void> {
    const { listening } = this;
    this.listening = this.at = null;
    await listening?.close();
  }

  /** Why guests cannot join, or why the link is not the kept one. */
  problemWith({ address, port }: Kept): string | null {
    const { at } = this;
    if (!at) return this.failure;
    const rescan = 'A device that joined there must scan this code and ask for its seat.';
    if (address !== null && address !== at.address) return `The usual address, ${address}, is not in use. ${rescan}`;
    if (port !== null && port !== at.port) return `Another program has the usual port, ${port}. ${rescan}`;
    return null;
  }

  private async listen(wanted: ListenAt): Promise<void> {
    for (let tried = 0; !this.listening; tried++) {
      const isLast = tried === PORTS_TRIED;
      try {
        this.listening = await this.network.listen({ ...wanted, port: isLast ? 0 : wanted.port + tried });
      } catch (error) {
        if (isLast) throw error;
      }
    }
    this.at = { ...wanted, port: this.listening.port };
  }
}
