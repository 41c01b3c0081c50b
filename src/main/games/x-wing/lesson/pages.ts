import type { Move, Page, Task } from '@engine/lesson';
import { COMMIT, DECLINE, PLACE, SET_DIALS } from '@shared/x-wing/decision';
import type { AttackFace, DefenseFace, Dial } from '@shared/x-wing/table';
import { STAY_ON_TARGET } from '../scenarios/terms';

export const LUKE = 'luke';
export const PATROL = 'tie1';
export const VADER = 'vader';
export const TURRET = 'turret-a';

type Roll = { red?: AttackFace[]; green?: DefenseFace[] };

const setsDial = (dial: Dial, task: string): Task => ({
  seat: LUKE,
  option: SET_DIALS,
  payload: { dials: { luke: dial } },
  task,
  pointers: [{ at: 'dial', id: dial }],
});

const commits: Task = { seat: LUKE, option: COMMIT, task: 'Commit the dials.', pointers: [{ at: 'main' }] };

/** The wanted option is the only one open, so it is already selected and the main button takes it. */
const picks = (option: string, task: string, dice: Roll = {}): Task => ({
  seat: LUKE,
  option,
  task,
  pointers: [{ at: 'main' }],
  dice,
});

const vader = (option: string, dice: Roll = {}): Move => ({ seat: VADER, option, dice });

const plans = (seat: string, ship: string, dial: Dial): Move[] => [
  { seat, option: SET_DIALS, payload: { dials: { [ship]: dial } } },
  { seat, option: COMMIT },
];
const vaderPlans = (dial: Dial) => plans(VADER, 'vader', dial);
const backstabberPlans = plans(PATROL, 'backstabber', 'straight-2');

/** The Imperials decline their actions, to go easy on the learner. */
const vaderWaits = vader(DECLINE);
const backstabberWaits: Move = { seat: PATROL, option: DECLINE };

const turretFires = (dice: Roll): Move => ({ seat: PATROL, option: 'primary:luke', dice });
const turretMisses = turretFires({ red: ['blank'], green: ['evade', 'blank'] });

const vaderArrives: Move = {
  seat: VADER,
  option: PLACE,
  payload: { placements: [{ ship: 'vader', pose: { x: 1670, y: 420, heading: 180 } }] },
};

export const PAGES: Page[] = [
  {
    title: 'Welcome, Red Five',
    text: 'You fly Luke’s X-wing. The Rebels have ten rounds to put a torpedo into the exhaust port, at the right-hand end of the trench. This practice run has just three ships, and its dice are fixed.',
    rule: 'TR-1',
    pointers: [{ at: 'ship', id: 'luke' }],
  },
  {
    title: 'A round',
    text: 'In Planning, both sides secretly choose a move for each ship. In Activation the ships move and act, lowest pilot skill first. In Combat they fire, highest skill first.',
    rule: 'XW-4',
    pointers: [{ at: 'phases' }],
  },
  {
    title: 'Your first dial',
    text: 'A TIE is on your tail! Each arrow is a move, and its row is its speed. Point at one to see where Luke would end up. The red hook is a K-turn: he flies ahead, then flips round.',
    rule: 'XW-5',
    moves: [setsDial('k-turn-4', 'Choose the red K-turn.')],
  },
  {
    title: 'No going back',
    text: 'The Empire cannot see your dial. Once both sides commit, the ships fly. Backstabber has skill 6, so he moves before Luke, who has 8.',
    rule: 'XW-6',
    moves: [commits, ...backstabberPlans, backstabberWaits],
  },
  {
    title: 'Stress',
    text: 'Now you face him, at a price. A red move gives a stress token, and a stressed ship takes no action and flies no red move.',
    rule: 'XW-10',
    pointers: [{ at: 'ship', id: 'luke' }],
  },
  {
    title: 'Turbolasers',
    text: 'That turn brought you within range of a turret. Turrets fire last, with one die, in any direction, and you cannot shoot back. Brace yourself.',
    rule: 'TR-15',
    pointers: [{ at: 'ship', id: TURRET }],
    moves: [turretFires({ red: ['hit'], green: ['blank', 'evade', 'blank'] }), vaderArrives],
  },
  {
    title: 'Reinforcements',
    text: 'You dodged, but here comes Vader. A new Imperial squad arrives each round until all are in, and unnamed TIEs come back when destroyed. So do not linger.',
    rule: 'TR-12',
    pointers: [{ at: 'ship', id: 'vader' }],
  },
  {
    title: 'Shake it off',
    text: 'A green move sheds one stress token, in time for this round’s action.',
    rule: 'XW-10',
    moves: [
      setsDial('straight-2', 'Choose the green straight 2.'),
      commits,
      ...backstabberPlans,
      ...vaderPlans('straight-5'),
      backstabberWaits,
    ],
  },
  {
    title: 'Take an action',
    text: 'The stress is gone, so Luke takes one action after moving. Focus is the all-rounder: it improves your dice once this round, attacking or defending.',
    rule: 'XW-22',
    moves: [picks('focus', 'Take the Focus action.'), vaderWaits],
  },
  {
    title: 'Arc and range',
    text: 'Luke fires into the wedge ahead of him, out to range 3. Backstabber is inside it, at range 2. At range 1 you would roll an extra attack die; at range 3 he would roll an extra defence die.',
    rule: 'XW-29',
    pointers: [{ at: 'ship', id: 'backstabber' }],
  },
  {
    title: 'Open fire',
    text: 'You roll 3 red attack dice and he rolls 3 green defence dice. Each evade cancels one hit. The panel shows your chances before you decide.',
    rule: 'XW-27',
    moves: [picks('primary:backstabber', 'Attack Backstabber.', { red: ['hit', 'focus', 'hit'] })],
  },
  {
    title: 'Spend your focus',
    text: 'Two hits and a focus. A focus result is a miss, unless you spend a focus token: that turns them all into hits. A TIE fighter has 3 hull and no shields.',
    rule: 'XW-22',
    moves: [picks('focus', 'Spend the focus token.', { green: ['blank', 'focus', 'blank'] })],
  },
  {
    title: 'Into the trench',
    text: 'Three hits and no evades: he is gone. A ship whose centre is over the trench may dive in, and Luke is over zone 3. The port can be attacked only from inside.',
    rule: 'TR-19',
    moves: [setsDial('enter', 'Choose to enter the trench.'), commits, ...vaderPlans('straight-5')],
  },
  {
    title: 'Three lanes',
    text: 'The board at the bottom shows the trench: six zones of three lanes. In each zone the Rebels fly in front and the Imperials behind. You pick a lane as you enter.',
    rule: 'TR-18',
    moves: [picks('left', 'Take the left lane.')],
  },
  {
    title: 'Stay on Target',
    text: 'In the trench a Rebel has a special action. Each Stay on Target token adds a die to your shot at the port, and the tokens last from round to round. A long run makes a good shot.',
    rule: 'TR-30',
    moves: [picks(STAY_ON_TARGET, 'Stay on Target.'), vaderWaits, turretMisses],
  },
  {
    title: 'Change lanes',
    text: 'Each zone has a turret too, and this one missed. In here you advance one zone a round, and a turn shifts you one lane. Turning left now would hit the wall and destroy Luke. The port needs the middle lane.',
    rule: 'TR-21',
    moves: [setsDial('right', 'Shift right.'), commits, ...vaderPlans('enter')],
  },
  {
    title: 'Hold your nerve',
    text: 'Zone 4, middle lane. A second token would make your shot three dice. But Vader has skill 9, and has yet to move.',
    moves: [picks(STAY_ON_TARGET, 'Stay on Target again.'), vader('middle'), vaderWaits],
  },
  {
    title: 'Vader is behind you',
    text: 'Hits take shields first, and then deal damage cards. One card throws a ship out of the trench. Whenever you point at a ship in there, or at its tile, a ghost on the surface shows where it would land. Vader is about to fire.',
    rule: 'TR-32',
    pointers: [{ at: 'tile', id: 'luke' }],
    moves: [vader('primary:luke', { red: ['hit', 'hit', 'hit'], green: ['blank', 'blank'] })],
  },
  {
    title: 'Ejected!',
    text: 'Three hits: two shields and a damage card. Luke is on the surface, just where the ghost was, and both tokens are lost. That is how the Empire wins time. In a full game, wingmen share the danger.',
    rule: 'TR-30',
    pointers: [{ at: 'ship', id: 'luke' }],
  },
  {
    title: 'Dive back in',
    text: 'Luke is still over zone 4, so he can enter again. The pink number on his tile is the earliest round in which he could fire at the port: round 7. There is time.',
    rule: 'RU-15',
    moves: [
      setsDial('enter', 'Enter the trench again.'),
      commits,
      ...vaderPlans('straight'),
      picks('middle', 'Take the middle lane.'),
      picks(STAY_ON_TARGET, 'Stay on Target.'),
      vaderWaits,
    ],
  },
  {
    title: 'Turn the tables',
    text: 'Vader had to advance, and has overshot. A Rebel may fire at Imperials in the next zone. In the same lane that is range 1, so you roll 4 dice.',
    rule: 'TR-31',
    moves: [
      picks('primary:vader', 'Attack Vader.', {
        red: ['hit', 'hit', 'hit', 'hit'],
        green: ['evade', 'blank', 'blank'],
      }),
      turretMisses,
    ],
  },
  {
    title: 'All clear',
    text: 'A damage card ejects Imperials too. Vader is out, and the trench is yours. Keep your lane and build up the shot.',
    moves: [
      setsDial('straight', 'Fly straight on.'),
      commits,
      ...vaderPlans('turn-left-2'),
      picks(STAY_ON_TARGET, 'Stay on Target.'),
      vaderWaits,
      turretMisses,
    ],
  },
  {
    title: 'The last zone',
    text: 'The pink slot, in the middle of zone 6, is the only place to fire from. You get one round there: after that a ship must leave the trench.',
    rule: 'TR-27',
    moves: [setsDial('straight', 'Fly straight into the pink slot.'), commits, ...vaderPlans('bank-right-2')],
  },
  {
    title: 'Lock the port',
    text: 'A torpedo needs a target lock, so this last action must go on the lock. Another token would be no use without it.',
    rule: 'TR-36',
    moves: [picks('lock:port', 'Lock the exhaust port.'), vaderWaits],
  },
  {
    title: 'Take the shot',
    text: 'One die, plus one for each of your two tokens, against the port’s 3 defence dice. Ordinary hits do nothing but soak up evades. You need a critical hit to get through.',
    rule: 'TR-38',
    moves: [picks('protontorpedoes:port', 'Fire at the port.', { red: ['hit', 'focus', 'hit'] })],
  },
  {
    title: 'Use the Force',
    text: 'No critical hit yet. But a proton torpedo may turn one focus result into a critical hit, and evades cancel ordinary hits first.',
    rule: 'RU-38',
    moves: [picks('protontorpedoes', 'Turn the focus into a critical hit.', { green: ['evade', 'blank', 'evade'] })],
  },
  {
    title: 'Great shot!',
    text: 'Two evades cancelled two hits, and the critical hit went in. In a full game you lead whole squads, and the dice are real. If in doubt there, press H for a suggestion.',
  },
];
