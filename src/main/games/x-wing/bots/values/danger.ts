// How much danger the port is in from the waves that are in the trench or on their way. Its weights are fitted to games.
import { LANES } from '@shared/x-wing/table';
import type { Gunnery } from '../tactics/gunnery';
import { DANGER } from './weights';

/** A ship's place in a wave, which it has or is flying toward. A large ship's is above the wave, outside the trench. */
export interface Member {
  role: 'runner' | 'pursuer' | 'escort' | 'hunter';
  /** The round in which the wave reaches the port. */
  wave: number;
  /** The round in which the ship joins, or this one, and the first in which it fires. */
  from: number;
  firesFrom: number;
  /** The chance that it gets there. */
  sure: number;
  skill: number;
  gun: number;
  turret: number;
  /** The damage, as an X-wing would take it, that throws it out. */
  toughness: number;
  /** Its chance at the port, should it be the one to fire. */
  port: number;
  screens: boolean;
  hasSlot?: boolean;
}

export interface RunSetting {
  /** The last wave that is planned for. The one after it can still shoot its pursuers. */
  lastWave: number;
  /** What a zone's turret does in a round. */
  turret: number;
  gunnery: Pick<Gunnery, 'portChance'>;
}

type Wave = Record<Member['role'], Member[]>;

const emptyWave = (): Wave => ({ runner: [], pursuer: [], escort: [], hunter: [] });
/** The chance that goes with this log of the odds. */
export const chanceAt = (odds: number) => 1 / (1 + Math.exp(-odds));

function headcount(row: Member[] | undefined, least = -1): number {
  let count = 0;
  if (row) for (const { skill, sure } of row) if (skill >= least) count += sure;
  return count;
}

/**
 * Late comers find less room, unless losses have made some. So do unequal skills in neighbouring waves, which get in
 * each other's way.
 */
function seat(member: Member, row: Member[], ahead?: Member[], behind?: Member[]): void {
  if (member.hasSlot) return void row.push(member);
  const { skill, sure, from, role } = member;
  const loss = role === 'runner' ? DANGER.runnerLoss : DANGER.pursuerLoss;
  const left = (other: Member) => other.sure / (1 + loss * Math.max(0, from - other.from));
  let [all, slower, faster] = [0, 0, 0];
  for (const other of row) {
    all += left(other);
    if (other.skill <= skill) slower += left(other);
    if (other.skill >= skill) faster += left(other);
  }
  if (ahead) for (const other of ahead) if (other.skill > skill) slower += left(other);
  if (behind) for (const other of behind) if (other.skill < skill) faster += left(other);
  const room = LANES.length - Math.max(all, DANGER.jam * slower, DANGER.jam * faster);
  if (room > 0) row.push(room < 1 ? { ...member, sure: sure * room } : member);
}

/** The share of the pursuers' fire that is left after what is fired at them. */
function uncovered({ runner, pursuer, escort }: Wave, behind: Wave | undefined, wave: number): number {
  let cover = 0;
  for (const { sure, from, firesFrom, toughness } of pursuer) {
    const fire = (ship: Member, gun: number) =>
      ship.sure * gun * Math.max(0, wave - Math.max(from, firesFrom - 1, ship.firesFrom));
    let taken = 0;
    for (const ship of runner) taken += fire(ship, ship.turret);
    for (const ship of escort) taken += DANGER.escort * fire(ship, ship.gun);
    if (behind) for (const ship of behind.runner) taken += fire(ship, ship.gun);
    cover += (sure * taken) / toughness;
  }
  const crowd = Math.max(1, headcount(pursuer));
  return 1 / (1 + (DANGER.cover * cover) / crowd ** 2);
}

/** The mean damage to a wave from this round until the one before its shot. */
function fireFrom(round: number, { pursuer, hunter }: Wave, wave: number, left: number, turret: number): number {
  let [fire, guarded] = [0, 0];
  const rounds = Math.max(0, wave - round);
  for (const { sure, gun, firesFrom } of pursuer) {
    const shots = sure * Math.max(0, Math.min(rounds, wave - firesFrom));
    fire += DANGER.pursuit * left * gun * shots;
    guarded += left * shots;
  }
  for (const { sure, gun, firesFrom } of hunter)
    fire += DANGER.escort * sure * gun * Math.max(0, Math.min(rounds, wave - firesFrom));
  return fire + (DANGER.unseen + turret) * Math.max(0, rounds - guarded);
}

/** The chance that damage with this mean stays under `toughness`. */
const withstands = (toughness: number, fire: number) =>
  chanceAt((toughness - DANGER.margin - fire) / Math.sqrt(DANGER.spread * fire + 0.002));

const REJOINER = { role: 'runner', gun: 0, turret: 0, screens: false } as const;

const byPrize = (a: Member, b: Member) => b.port - a.port || a.from - b.from;

/** The chance that the wave destroys the port. Whoever it loses may come down into `next`. */
function chanceOf(own: Wave, ahead: Wave | undefined, next: Wave | undefined, wave: number, setting: RunSetting) {
  const runners = own.runner.sort(byPrize);
  const left = uncovered(own, next, wave);
  const start = Math.min(...runners.map(({ firesFrom }) => firesFrom));
  const whole = fireFrom(start, own, wave, left, setting.turret);
  let [chance, fires, spare, thrown, runLeft] = [0, 0, 0, 0, 0];
  for (const runner of runners) {
    let [shelter, screen, isPassed] = [0, 0, false];
    for (const other of runners) {
      isPassed ||= other === runner;
      if (other === runner || runner.screens) continue;
      if (other.screens) screen += other.sure * other.toughness;
      else shelter += other.sure * other.toughness * (isPassed ? DANGER.strays : DANGER.shelter);
    }
    const toughness = runner.toughness + shelter + screen;
    const alone = runner.firesFrom === start ? whole : fireFrom(runner.firesFrom, own, wave, left, setting.turret);
    const arrives = Math.max(withstands(toughness, whole), withstands(runner.toughness, alone));
    let last = 0;
    for (const { sure, gun, skill, firesFrom } of own.pursuer)
      if (skill > runner.skill && firesFrom <= wave) last += sure * gun;
    const reserve = runner.toughness + Math.max(0, Math.min(screen, toughness - runner.toughness - whole));
    const isBlocked = Math.min(1, headcount(ahead?.runner, runner.skill + 1) / Math.max(1, headcount(ahead?.runner)));
    const share = runner.sure * Math.max(0, arrives - fires);
    fires += share;
    chance +=
      share * runner.port * Math.exp((-DANGER.lastShot * left * last) / reserve) * (1 - DANGER.blocked * isBlocked);
    spare += runner.sure * runner.port * Math.max(0, Math.min(runner.toughness, toughness - whole));
    const lost = runner.port > 0 ? runner.sure * (1 - arrives) : 0;
    thrown += lost;
    runLeft += lost * Math.max(0, wave - start) * Math.max(0, 1 - (DANGER.lasts * toughness) / (whole + 0.01));
  }
  if (next && thrown > 0.02) {
    const [tokens, { skill = 0 } = {}] = [runLeft / thrown, runners[0]];
    const from = wave + 1 - tokens;
    const [sure, port] = [1 - Math.exp(-DANGER.rejoins * thrown), setting.gunnery.portChance(tokens)];
    const toughness = DANGER.rejoiner;
    seat({ ...REJOINER, wave: wave + 1, from, firesFrom: from, sure, skill, toughness, port }, next.runner);
  }
  return { chance: DANGER.fires * chance, spare };
}

/** What a wave is worth if no pursuer comes, with each further ship counting for less. */
function unopposed(runners: Member[]): number {
  let [worth, share] = [0, 1];
  for (const { screens, port, sure } of runners) {
    // A ship that screens others, as Biggs does, is worth as much as the best of them.
    worth += share * sure * (screens ? Math.max(port, ...runners.map((other) => other.port * other.sure)) : port);
    share *= 1 - sure * DANGER.crowding;
  }
  return worth;
}

export const byArrival = (a: Member, b: Member): number => a.from - b.from || Number(!a.hasSlot) - Number(!b.hasSlot);

/** Minus the log of the Imperials' chance, so that waves add up. `members` are in order of arrival. */
export function dangerToPort(members: Member[], setting: RunSetting): number {
  let first = setting.lastWave + 1;
  for (const { role, wave } of members) if (role === 'runner' && wave < first) first = wave;
  const waves: Wave[] = [];
  for (let wave = first; wave <= setting.lastWave + 1; wave++) waves.push(emptyWave());
  for (const member of members) {
    const { role } = member;
    const place = member.wave - first;
    const row = place < 0 ? undefined : waves[place]?.[role];
    if (row && (role === 'escort' || role === 'hunter')) row.push(member);
    else if (row) seat(member, row, place > 0 ? waves[place - 1]?.[role] : undefined, waves[place + 1]?.[role]);
  }
  let danger = 0;
  for (let place = 0; place < waves.length - 1; place++) {
    const wave = waves[place];
    if (!wave || wave.runner.length === 0) continue;
    const { chance, spare } = chanceOf(
      wave,
      place > 0 ? waves[place - 1] : undefined,
      waves[place + 1],
      first + place,
      setting,
    );
    danger += DANGER.unpursued * unopposed(wave.runner) + DANGER.spare * spare - Math.log(1 - chance);
  }
  return danger;
}
