// Validates each request from the window, serves it, and turns whatever goes wrong into a reply.
import { Refusal, messageOf, parseOrRefuse } from '@engine/refusal';
import { requestSchemas, type Failure, type Method, type Reply } from '@shared/ipc';
import type { z } from 'zod';
import { causeOf, hasKnownCause, isCorruption } from '../storage/failures';
import { AwaitingRecovery } from '../storage/saves-folder';
import { campaignHandlers } from './campaign-requests';
import { helpHandlers } from './help-requests';
import type { Handlers, Services } from './services';
import { squadFileHandlers } from './squad-file-requests';
import { squadHandlers } from './squad-requests';
import { tableHandlers } from './table-requests';

const isMethod = (method: unknown): method is Method =>
  typeof method === 'string' && Object.hasOwn(requestSchemas, method);

/** These go through every step of a campaign, so the damage that they meet can be one game's alone. */
const WHOLE_CAMPAIGN: unknown[] = ['duplicateCampaign', 'exportCampaign', 'destroyCampaign'] satisfies Method[];

/** The function it returns never throws. */
export function requestServer(services: Services) {
  const { saves, onFault } = services;
  const handlers: Handlers = {
    ...tableHandlers(services),
    ...campaignHandlers(services),
    ...squadHandlers(services),
    ...squadFileHandlers(services),
    ...helpHandlers(services),
  };

  function failureFor(method: unknown, error: unknown): Failure {
    if (isCorruption(error)) {
      try {
        if (WHOLE_CAMPAIGN.includes(method) && saves.isUsable())
          return {
            ok: false,
            kind: 'refusal',
            message: 'That cannot be done, since a game in that campaign is damaged.',
          };
        void handlers.closeGame({});
        saves.setAside();
      } catch (cause) {
        return {
          ok: false,
          kind: 'fault',
          message: `The saved games in ${saves.file} are damaged, and cannot be set aside: ${causeOf(cause)}.`,
        };
      }
    }
    if (isCorruption(error) || error instanceof AwaitingRecovery)
      return { ok: false, kind: 'damaged', message: 'The saved games are damaged.' };
    if (error instanceof Refusal) return { ok: false, kind: 'refusal', message: error.message };
    onFault(error);
    return {
      ok: false,
      kind: 'fault',
      message: hasKnownCause(error) ? `That could not be saved: ${causeOf(error)}.` : messageOf(error),
    };
  }

  /** A backup that fails must not fail the request that it followed. */
  function backUp(): { warning?: string } {
    try {
      saves.backUpIfDue();
      return {};
    } catch (error) {
      onFault(error);
      return { warning: `Your game is saved, but the automatic backup could not be made: ${causeOf(error)}.` };
    }
  }

  return async (method: unknown, params: unknown): Promise<Reply<unknown>> => {
    try {
      if (!isMethod(method)) throw new Refusal('That is not a known request.');
      const valid = parseOrRefuse(requestSchemas[method] as z.ZodType, params, 'That request');
      saves.verify();
      const value = await (handlers[method] as (params: unknown) => unknown)(valid);
      return { ok: true, value, ...backUp() };
    } catch (error) {
      return failureFor(method, error);
    }
  };
}
