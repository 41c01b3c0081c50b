// A choice may be worked out ahead of time, which must make no difference but to its speed.
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { Screen, openRoom } from '../testing/room';

const STEPS = 80;

/** Plays on with each decision's last option. `rehearsed` gives the options to rehearse first. */
async function play(game, rehearsed) {
  const { table, saved } = openRoom(game, [0, 1]);
  const screen = new Screen(table, 'all');
  for (let step = 0; step < STEPS; step++) {
    await vi.advanceTimersByTimeAsync(5000);
    screen.read();
    const { decisions, epoch, curtain } = screen.update;
    const act = (name, params) => screen.connection.act({ id: String(step), epoch, name, params });
    const decision = decisions.find(({ optional }) => !optional);
    if (curtain) act('liftCurtain', {});
    if (!decision) continue;
    const choiceOf = ({ id }) => ({ seat: decision.seat, decision: decision.id, option: id });
    for (const option of rehearsed(decision.options, step)) table.session.rehearse(choiceOf(option), table.sides);
    table.publish();
    expect(screen.unread).toEqual([]);
    act('choose', choiceOf(decision.options.at(-1)));
  }
  const stored = saved.steps.path(saved.head).map(({ id }) => saved.steps.load(id).position);
  return { position: saved.match.position, stored, sent: screen.sent };
}

describe.each(['trench-run', 'battle-monopoly'])('a rehearsal in %s', (game) => {
  it('changes nothing that is saved or sent, whether it guessed right, guessed wrong or was illegal', async () => {
    const plain = await play(game, () => []);
    const guesses = (options, step) => [[options.at(-1)], [options.at(-1), options[0]], [{ id: 'nonsense' }]][step % 3];
    expect(plain.position.step).toBeGreaterThan(STEPS / 2);
    expect(await play(game, guesses)).toEqual(plain);
  });

  it('leaves the choice itself no rule or preview to work out', () => {
    const { table, saved } = openRoom(game, [0, 1]);
    const screen = new Screen(table, 'all');
    const [{ seat, id, options }] = saved.match.waiting;
    const choice = { seat, decision: id, option: options[0].id };
    table.session.rehearse(choice, table.sides);
    const spies = ['choose', 'aids'].map((name) => vi.spyOn(saved.match.game, name));
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    screen.connection.act({ id: 'one', epoch: table.epoch, name: 'choose', params: choice });
    expect(saved.match.position.step).toBe(1);
    for (const spy of spies) expect(spy).not.toHaveBeenCalled();
  });
});
