// The thread that bots think on. It is sent a seat's view and decision, and never the game's state.
import { parentPort } from 'node:worker_threads';
import { messageOf } from '@engine/refusal';
import type { BotReply, BotRequest } from './desktop/bot-thread';
import { gameById } from './games/registry';

function think({ game, level, decision, view, chance }: BotRequest): BotReply {
  try {
    return { move: gameById(game).bots[level].choose({ decision, view: () => view, chance }) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

parentPort?.on('message', (request: BotRequest) => parentPort?.postMessage(think(request)));
