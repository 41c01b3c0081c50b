// The thread that bots think on. It is sent a seat's view and decision, and never the game's state.
import { parentPort } from 'node:worker_threads';
import { messageOf } from '@engine/refusal';
import { thinkAbout, type BotReply, type BotRequest } from './desktop/bot-thread';

function think(request: BotRequest): BotReply {
  try {
    return { move: thinkAbout(request) };
  } catch (error) {
    return { error: messageOf(error) };
  }
}

parentPort?.on('message', (request: BotRequest) => parentPort?.postMessage(think(request)));
