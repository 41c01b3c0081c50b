import type { LessonPage, Pointer } from '@shared/lesson';
import { useState } from 'react';
import { createPortal } from 'react-dom';
import { startQuickGame } from '../../home/quick-game';
import { goHome, sitDown } from '../../../client/navigation';
import { tell, watchFinale } from '../../../client/playback';
import { keepFocus, firstClickOnly } from '../../../ui/input';
import { openRules } from '../../../ui/rule-links';
import { useApp } from '../../../client/store';
import { useEarlyInputGuard } from '../../../ui/early-input';
import { ShipRing } from './ShipRing';
import { usePointing } from './pointing';
import { useCoachKeys } from './use-coach-keys';
import './coach.css';

const NOWHERE: Pointer[] = [];

function turnPage(): void {
  if (useApp.getState().busy) return;
  useApp.setState({ notice: null, paused: false });
  tell('lessonNext', {});
}

export function CoachCard({ game, page }: { game: string; page: LessonPage }) {
  const { number, total, earlier } = page;
  const isPlaying = useApp(({ busy, update }) => busy && update?.decisions.length === 0);
  const step = `${number}:${useApp((state) => state.update?.step)}`;
  useEarlyInputGuard(step);
  // Looking back ends by itself when the game moves on.
  const [lookingBack, setLookingBack] = useState({ step, pages: 0 });
  const back = lookingBack.step === step ? lookingBack.pages : 0;
  const lookBack = (pages: number) => setLookingBack({ step, pages });
  const waitsFor = back > 0 ? 'rereading' : isPlaying ? 'table' : page.waitsFor;
  const { title, text, rule } = earlier[number - 1 - back] ?? page;

  const pointers = waitsFor === 'reading' || waitsFor === 'choice' ? page.pointers : NOWHERE;
  const [first] = pointers;
  const { target, screen, isWrongScreen, ending } = usePointing(game, pointers);
  const [main, setMain] = useState<HTMLElement | null>(null);
  const pressed = screen || waitsFor === 'choice' ? target : main;
  // A ship's tile shows the ship's previews while it has the keyboard.
  useCoachKeys(first?.at === 'tile' ? target : pressed, pressed, step);

  const forward = {
    rereading: { label: 'Next', act: () => lookBack(back - 1) },
    reading: { label: 'Next', act: turnPage },
    nothing: { label: 'Play a quick game', act: () => void startQuickGame(game) },
    choice: null,
    table: null,
  }[waitsFor];

  const card = (
    <section className="panel floating coach" aria-label="Lesson" data-waits={waitsFor} data-page={number - back}>
      <progress value={number} max={total} aria-label="Lesson progress" />
      <div className="coach-words" role="status">
        <h2>
          {title}{' '}
          <small>
            {number - back} of {total}
          </small>
        </h2>
        <p>{text}</p>
        {waitsFor === 'choice' && <p className="coach-task">{page.task}</p>}
        {waitsFor === 'table' && (
          <p className="muted" aria-hidden>
            Watch the table…
          </p>
        )}
      </div>
      <div className="coach-buttons" onMouseDown={keepFocus}>
        <div className="row">
          <button disabled={number - back === 1} onClick={() => lookBack(back + 1)}>
            Back
          </button>
          {forward && (
            <button ref={setMain} className="primary" onClick={firstClickOnly(forward.act)}>
              {forward.label} <kbd aria-hidden>↵</kbd>
            </button>
          )}
        </div>
        <div className="row">
          {rule && (
            <button className="link" onClick={() => openRules(rule)}>
              Read the rule
            </button>
          )}
          {waitsFor === 'nothing' && (
            <button className="link" onClick={watchFinale}>
              Watch the finale
            </button>
          )}
          <button className="link" onClick={() => void sitDown('startLesson', { game })}>
            Restart
          </button>
          <button className="link" onClick={() => void goHome()}>
            Leave
          </button>
        </div>
      </div>
    </section>
  );
  const note = (
    <p className="coach-task coach-note" role="status">
      {isWrongScreen ? 'Close this screen to go on with the lesson.' : page.task}
    </p>
  );
  return (
    <>
      {ending ? createPortal(card, ending) : card}
      {screen && createPortal(note, screen)}
      {first?.at === 'ship' && <ShipRing id={first.id} />}
    </>
  );
}
