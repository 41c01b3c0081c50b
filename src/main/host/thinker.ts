// What the computer is thinking about. A search starts as soon as its move can be known, and stops once it is no use.
import { choiceFor } from '@engine/bot-seats';
import type { BotMove } from '@engine/game';
import { remembered } from '@engine/memory';
import { Refusal } from '@engine/refusal';
import { SIDES, levelOf, otherSide, type Decision, type Level, type Side, type Suggestion } from '@shared/play';
import { orNull } from '../storage/failures';
import type { SavedGame } from '../storage/saved-game';
import type { Autopilot } from './autopilot';
import { botRequest, searches, suggestionFor, type BotRequest, type Think } from './bots';
import { planningAlone, wholeLine, type Line } from './line-of-play';

interface Question {
  /** Questions with the same key have the same answer. */
  key: string;
  level: Level;
  request(): BotRequest;
}

interface Thought {
  stop: AbortController;
  /** Null if it was stopped. */
  answer: Promise<BotMove | null>;
  move?: BotMove;
}

export class Thinker {
  private readonly thoughts = new Map<string, Thought>();
  private readonly suggestions = new Map<AbortController, Decision>();
  /** All that `keepUp` last went by, so that it costs nothing while the table stands still. */
  private reviewed: unknown[] = [];
  private mayStart = false;
  private isStopped = false;

  constructor(
    private readonly branch: SavedGame,
    private readonly autopilot: Autopilot,
    private readonly think: Think,
  ) {}

  /**
   * The next choice that needs no person. A side that searches plans while people do, but its choices are made after
   * theirs, so that neither undo nor the order of the saved steps depends on who was quicker.
   */
  next(): Decision | undefined {
    const decision = this.autopilot.next();
    const isEarly =
      decision?.secret &&
      this.sideOf(decision) === this.searchingSide &&
      this.branch.match.waiting.some((open) => !this.levelFor(open));
    return isEarly ? undefined : decision;
  }

  /** For the decision that `next` gives. Null if, by the time of the answer, that is no longer the question. */
  async moveFor(decision: Decision): Promise<BotMove | null> {
    const question = this.questionNow(decision);
    if (!question) return null;
    const asked = this.circumstances;
    try {
      const move = await (this.thoughts.has(question.key) || searches(question.level)
        ? this.begin(question).answer
        : this.think(question.request()));
      if (this.isStopped) return null;
      return this.isStill(asked) || this.questionNow(this.next())?.key === question.key ? move : null;
    } catch (error) {
      // Trying again must think again.
      this.thoughts.delete(question.key);
      throw error;
    }
  }

  async suggest(decision: Decision): Promise<Suggestion> {
    const { match } = this.branch;
    const stop = new AbortController();
    this.suggestions.set(stop, decision);
    try {
      return await suggestionFor(match, decision, (request) => this.think(request, stop.signal));
    } catch (error) {
      const rule = match.game.tableRules.outOfTurn;
      throw stop.signal.aborted ? new Refusal({ reason: 'That decision is no longer open.', rule }) : error;
    } finally {
      this.suggestions.delete(stop);
    }
  }

  /** Call it after any change. Whatever goes wrong is left for `moveFor` to meet. */
  keepUp(mayStart: boolean): void {
    if (this.isStopped || (mayStart === this.mayStart && this.isStill(this.reviewed))) return;
    [this.mayStart, this.reviewed] = [mayStart, this.circumstances];
    const wanted = orNull(() => this.questionsAhead()) ?? [];
    this.keepOnly(wanted, this.branch.match.waiting);
    if (mayStart) for (const question of wanted) orNull(() => this.begin(question));
  }

  stop(): void {
    this.isStopped = true;
    this.keepOnly([], []);
  }

  private keepOnly(wanted: Question[], open: Decision[]): void {
    for (const [key, { stop }] of this.thoughts) {
      if (wanted.some((question) => question.key === key)) continue;
      stop.abort();
      this.thoughts.delete(key);
    }
    for (const [stop, asked] of this.suggestions)
      if (!open.some(({ seat, id }) => seat === asked.seat && id === asked.id)) stop.abort();
  }

  private begin({ key, request }: Question): Thought {
    return remembered(this.thoughts, key, () => {
      const stop = new AbortController();
      const answer = this.think(request(), stop.signal).catch((error: unknown) => {
        if (stop.signal.aborted) return null;
        throw error;
      });
      const thought: Thought = { stop, answer };
      const goOn = (move: BotMove | null) => {
        if (!move || stop.signal.aborted) return;
        [thought.move, this.reviewed] = [move, []];
        this.keepUp(this.mayStart);
      };
      answer.then(goOn, () => undefined);
      return thought;
    });
  }

  /** The next move if it needs a search, and the searching side's plan as far as the first move that is not yet known. */
  private questionsAhead(): Question[] {
    const [next, side] = [this.next(), this.searchingSide];
    const now = next && searches(this.levelFor(next)) && this.questionNow(next);
    const questions = now ? [now] : [];
    const isOurs = (open: Decision) => open.secret && this.sideOf(open) === side;
    const line = side && this.branch.match.waiting.some(isOurs) && planningAlone(this.branch, side);
    while (line) {
      const decision = line.match.waiting.find(isOurs);
      const question = decision && this.questionFor(decision, line);
      if (!question) break;
      questions.push(question);
      const move = this.thoughts.get(question.key)?.move;
      const choice = move && orNull(() => line.match.choose(choiceFor(decision, move)).choice);
      if (!choice) break;
      line.choices.push(choice);
    }
    return questions;
  }

  private questionNow(decision?: Decision): Question | null {
    if (!decision) return null;
    const { branch } = this;
    const hasPeople = SIDES.some((side) => this.hasPeople(side));
    const alone = decision.secret && hasPeople ? planningAlone(branch, this.sideOf(decision)) : null;
    return this.questionFor(decision, alone ?? wholeLine(branch));
  }

  private questionFor(decision: Decision, { match, from, choices }: Line): Question | null {
    const level = this.levelFor(decision);
    if (!level) return null;
    const { autopilot } = this;
    const isWingman = this.hasPeople(this.sideOf(decision));
    const key = JSON.stringify([from, choices, decision.seat, level, isWingman && autopilot.basisFor(decision)]);
    const request = () => ({
      ...botRequest(match, autopilot.briefed(decision), level),
      ...(isWingman && { view: autopilot.viewFor(decision.seat) }),
    });
    return { key, level, request };
  }

  /** The side that is all computers, if any of them searches and people have the other. */
  private get searchingSide(): Side | undefined {
    const { seats, holders } = this.branch;
    const isAlone = (side: Side) => !this.hasPeople(side) && this.hasPeople(otherSide(side));
    return seats.find(({ id, side }) => searches(levelOf(holders[id])) && isAlone(side))?.side;
  }

  private hasPeople(side: Side): boolean {
    const { seats, holders } = this.branch;
    return seats.some((seat) => seat.side === side && holders[seat.id]?.type === 'person');
  }

  private get circumstances(): unknown[] {
    return [this.branch.match.position, this.branch.holders];
  }

  private isStill(circumstances: unknown[]): boolean {
    return this.circumstances.every((part, place) => part === circumstances[place]);
  }

  private levelFor({ seat }: Decision): Level | null {
    return levelOf(this.branch.holders[seat]);
  }

  private sideOf({ seat }: Decision): Side {
    return this.branch.match.seat(seat).side;
  }
}
