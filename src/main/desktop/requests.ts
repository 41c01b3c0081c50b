// Validates each request from the window, serves it, and turns whatever goes wrong into a reply.
import { Refusal, messageOf, parseOrRefuse } from '@engine/refusal';
import { requestSchemas, type Failure, type Method, type Reply } from '@shared/ipc';
import type { z } from 'zod';
import { causeOf, hasKnownCause, isCorruption } from '../storage/failures';
import { AwaitingRecovery } from '../storage/saves-folder';
import { campaignHandlers } from './campaign-requests';
import type { Handlers, Services } from './services';
import { tableHandlers } from './table-requests';

const isMethod = (method: unknown): method is Method =>
  typeof method === 'string' && Object.hasOwn(requestSchemas, method);

/** The function it returns never throws. */
export function requestServer(services: Services) {
  const { saves, onFault } = services;
  const handlers: Handlers = { ...tableHandlers(services), ...campaignHandlers(services) };

  function failureFor(error: unknown): Failure {
    if (isCorruption(error)) {
      try {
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
  function backUp(): void {
    try {
      saves.backUpIfDue();
    } catch (error) {
      onFault(error);
    }
  }

  return async (method: unknown, params: unknown): Promise<Reply<unknown>> => {
    try {
      if (!isMethod(method)) throw new Refusal('That is not a known request.');
      const valid = parseOrRefuse(requestSchemas[method] as z.ZodType, params, 'That request');
      const value = await (handlers[method] as (params: unknown) => unknown)(valid);
      backUp();
      return { ok: true, value };
    } catch (error) {
      return failureFor(error);
    }
  };
}
