// The stores and the table's answers as one game reads them, with its own types.
import type { GameEvent, GameTypes } from '@shared/play';
import type { Update } from '@shared/protocol/table';
import { useEffect, useState } from 'react';
import { afterAnswer } from './answer-first';
import { useRecord } from './record';
import { tryRequest } from './requests';
import { useAnimation, useApp, type AppState } from './store';

type Shown = Pick<AppState, 'update' | 'log'>;

const NO_EVENTS: never[] = [];

/** While another game is on the table, this one sees none. */
export function storesOf<T extends GameTypes>(...games: T['id'][]) {
  type Event = T['event'];
  type Answer<Question extends T['question']> = T['answers'][Question['type'] & keyof T['answers']];

  const isOwn = (update: Update | null): update is Update<T> => update !== null && games.includes(update.game);
  const updateIn = ({ update }: Shown) => (isOwn(update) ? update : null);
  const isOwnEvent = (event: GameEvent | null): event is Event => event !== null && isOwn(useApp.getState().update);
  const logIn = ({ update, log }: Shown): Event[] => (isOwn(update) ? log : NO_EVENTS);

  async function askJson<Question extends T['question']>(json: string) {
    await new Promise<void>(afterAnswer);
    const reply = await tryRequest('ask', { question: JSON.parse(json) });
    return reply.ok ? (reply.value as Answer<Question>) : null;
  }

  return {
    shownUpdate: () => updateIn(useApp.getState()),
    useUpdate: () => useApp(updateIn),
    /** These two are a frame or two behind, for panels that only keep the record. */
    useRecordedUpdate: () => useRecord(updateIn),
    useRecordedLog: () => useRecord(logIn),
    shownLog: () => logIn(useApp.getState()),
    useLog: () => useApp(logIn),
    animation() {
      const { event, progress } = useAnimation.getState();
      return { event: isOwnEvent(event) ? event : null, progress };
    },
    /** The event being played, if it is of one of these types or none is given. */
    usePlaying: (types?: Event['type'][]) =>
      useAnimation(({ event }) => (isOwnEvent(event) && (!types || types.includes(event.type)) ? event : null)),

    /** Null if the game has moved on, and the question no longer makes sense. */
    ask: <Question extends T['question']>(question: Question) => askJson<Question>(JSON.stringify(question)),

    /** Asks again at each new `step`. It is null until the answer to this very question has come. */
    useAnswer<Question extends T['question']>(question: Question | null, step?: number): Answer<Question> | null {
      const asked = JSON.stringify(question);
      const [reply, setReply] = useState<{ asked: string; step?: number; answer: Answer<Question> | null } | null>(
        null,
      );
      useEffect(() => {
        if (asked !== 'null') void askJson<Question>(asked).then((answer) => setReply({ asked, step, answer }));
      }, [asked, step]);
      return reply?.asked === asked && reply.step === step ? reply.answer : null;
    },
  };
}
