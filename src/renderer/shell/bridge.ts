import type { Bridge, Method, Reply, Request, Responses } from '@shared/ipc';
import { showFailure } from './store';

declare global {
  interface Window {
    yavin: Bridge;
  }
}

export async function tryRequest<M extends Method>(method: M, params: Request<M>): Promise<Reply<Responses[M]>> {
  try {
    return await window.yavin.request(method, params);
  } catch (error) {
    return { ok: false, kind: 'fault', message: String(error) };
  }
}

/** Gives undefined when the request fails, after telling the player why. */
export async function request<M extends Method>(method: M, params: Request<M>): Promise<Responses[M] | undefined> {
  const reply = await tryRequest(method, params);
  if (reply.ok) return reply.value;
  showFailure(reply);
  return undefined;
}

/** Puts a question to the open game. Null if the game has moved on and it no longer makes sense. */
export async function askGame<Answer>(question: Request<'ask'>['question']): Promise<Answer | null> {
  const reply = await tryRequest('ask', { question });
  return reply.ok ? (reply.value as Answer) : null;
}
