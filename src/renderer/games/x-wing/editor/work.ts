// One scenario open in the editor: its draft, the selection, undo, and the latest review.
import type { Catalogue } from '@shared/x-wing/builder';
import type { Scenario, ScenarioReview } from '@shared/x-wing/scenario';
import { createContext, useContext } from 'react';
import { createStore, useStore, type StoreApi } from 'zustand';
import { draftOf, isSame, type Draft, type Thing } from './draft';
import { check, checkedBy, isAlike, keeperOf, type Checked } from './keeper';

export const TABS = ['Table', 'Forces', 'Mission', 'Fairness'] as const;
export type Tab = (typeof TABS)[number];

const TAB_OF: Record<Thing['kind'], Tab> = {
  table: 'Table',
  rebelLine: 'Table',
  imperialLine: 'Table',
  trench: 'Table',
  turret: 'Table',
  asteroid: 'Table',
  forces: 'Forces',
  squad: 'Forces',
  ship: 'Forces',
  title: 'Mission',
  mission: 'Mission',
  objective: 'Mission',
  challenge: 'Mission',
};

const MOST_UNDONE = 200;

/** Changes a copy of the draft in place. */
export type Change = (draft: Draft) => unknown;

interface Step {
  draft: Draft;
  selected: Thing | null;
  tab: Tab;
}

export interface Work extends Step {
  catalogue: Catalogue;
  past: Step[];
  future: Step[];
  /** How things stood when the drag that is under way began. */
  beforeDrag: Step | null;
  /** It is a moment behind the draft. */
  checked: Checked;
  keeping: 'untouched' | 'kept' | 'failed';

  select(thing: Thing | null): void;
  showTab(tab: Tab): void;
  /** Changes in a row that name the same `run`, such as the letters of a word, are undone together. */
  edit(change: Change, run?: string): void;
  /** Shows a change to the draft as it was before the drag. */
  drag(change: Change): void;
  endDrag(isWanted: boolean): void;
  undo(): void;
  redo(): void;
  /** Waits until the draft has been reviewed and kept. */
  settle(options?: { needsId: boolean }): Promise<{ checked: Checked; id: number | undefined; isKept: boolean }>;
  leave(): Promise<boolean>;
}

export interface Opened {
  id?: number;
  scenario: Scenario;
  review: ScenarioReview;
  catalogue: Catalogue;
}

export function createWork({ id, scenario, review, catalogue }: Opened): StoreApi<Work> {
  const first = checkedBy(review, draftOf(scenario, review));
  const keeper = keeperOf(first.scenario, id);
  let lastRun: string | undefined;
  let queue: Promise<unknown> = Promise.resolve();

  return createStore<Work>((set, get) => {
    // Each turn takes the newest draft, so those that queue up behind a slow one have nothing left to do.
    async function catchUp(options?: { needsId: boolean }) {
      const { draft, beforeDrag, checked: last } = get();
      const checked = draft === last.draft ? last : await check(draft, last.roll);
      set({ checked });
      const isKept = !beforeDrag && (await keeper.keep(checked.scenario, options));
      if (!beforeDrag) set({ keeping: !isKept ? 'failed' : keeper.id() === undefined ? 'untouched' : 'kept' });
      return { checked, id: keeper.id(), isKept };
    }
    function settle(options?: { needsId: boolean }) {
      const turn = queue.then(() => catchUp(options));
      queue = turn;
      return turn;
    }
    function show(state: Partial<Work>) {
      set(state);
      void settle();
    }
    const stepNow = (): Step => ({ draft: get().draft, selected: get().selected, tab: get().tab });
    const changed = ({ draft }: Step, change: Change) => {
      const copy = structuredClone(draft);
      change(copy);
      return copy;
    };
    function commit(before: Step, draft: Draft, run?: string) {
      if (isAlike(draft, before.draft)) return show({ draft: before.draft });
      const { past } = get();
      const isSameRun = run !== undefined && run === lastRun;
      lastRun = run;
      show({ draft, past: isSameRun ? past : [...past, before].slice(-MOST_UNDONE), future: [] });
    }
    function travel(from: 'past' | 'future', to: 'past' | 'future') {
      const step = get()[from].at(-1);
      if (!step || get().beforeDrag) return;
      lastRun = undefined;
      // The sheet that a change was made in comes back with it, but trial games stay in sight.
      const tab = get().tab === 'Fairness' ? 'Fairness' : step.tab;
      show({ ...step, tab, [from]: get()[from].slice(0, -1), [to]: [...get()[to], stepNow()] });
    }

    return {
      catalogue,
      draft: first.draft,
      selected: null,
      tab: 'Table',
      past: [],
      future: [],
      beforeDrag: null,
      checked: first,
      keeping: id === undefined ? 'untouched' : 'kept',

      select: (selected) => set({ selected, tab: selected ? TAB_OF[selected.kind] : get().tab }),
      showTab: (tab) => set({ tab, selected: null }),
      edit(change, run) {
        const before = stepNow();
        if (!get().beforeDrag) commit(before, changed(before, change), run);
      },
      drag(change) {
        const beforeDrag = get().beforeDrag ?? stepNow();
        const draft = changed(beforeDrag, change);
        if (!isAlike(draft, get().draft)) show({ beforeDrag, draft });
      },
      endDrag(isWanted) {
        const { beforeDrag, draft } = get();
        if (!beforeDrag) return;
        set({ beforeDrag: null });
        if (isWanted) commit(beforeDrag, draft);
        else show(beforeDrag);
      },
      undo: () => travel('past', 'future'),
      redo: () => travel('future', 'past'),
      settle,
      async leave() {
        const { isKept } = await settle();
        if (isKept) await keeper.dropIfUnchanged();
        return isKept;
      },
    };
  });
}

export const WorkContext = createContext<StoreApi<Work> | null>(null);

export function useWork(): Work {
  const store = useContext(WorkContext);
  if (!store) throw new Error('No scenario is open in the editor.');
  return useStore(store);
}

export const problemsOf = ({ checked }: Work, thing: Thing): string[] =>
  checked.problems.filter((problem) => isSame(problem.thing, thing)).map(({ reason }) => reason);

/** A ship that has just been added goes by its pilot's call sign until it has been reviewed. */
export const nameOf = ({ checked, catalogue }: Work, { key, pilot }: { key: number; pilot: string }): string =>
  checked.roll.get(key)?.name ?? catalogue.pilots[pilot]?.callSign ?? pilot;
