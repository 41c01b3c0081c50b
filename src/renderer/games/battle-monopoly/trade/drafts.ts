// Each player's draft of a trade. It is kept once it is sent, so that a refused offer can be improved.
import { CHARACTER_IDS, type CharacterId } from '@shared/battle-monopoly/characters';
import { proposalSchema, type Proposal } from '@shared/battle-monopoly/table';
import { z } from 'zod';
import { create } from 'zustand';
import { useApp, whenTableIsCleared } from '../../../client/store';
import { platform } from '../../../platform';
import { shownUpdate, useUi } from '../state';

const draftsSchema = z.partialRecord(z.enum(CHARACTER_IDS), z.object({ terms: proposalSchema, isSent: z.boolean() }));
type Drafts = z.infer<typeof draftsSchema>;

/** A phone reloads its page unasked, so a guest's browser holds the drafts too, under their game. */
function storageKey(): string | null {
  const save = shownUpdate()?.save;
  return platform.isGuest && save ? `yavin-drafts-${save.campaign}-${save.branch}` : null;
}

function recalled(): Drafts {
  const key = storageKey();
  try {
    return draftsSchema.parse(JSON.parse((key && sessionStorage.getItem(key)) ?? '{}'));
  } catch {
    return {};
  }
}

function remember(drafts: Drafts): void {
  const key = storageKey();
  try {
    if (key) sessionStorage.setItem(key, JSON.stringify(draftsSchema.parse(drafts)));
  } catch {
    // A mistyped sum leaves the last good draft stored. A browser that stores nothing keeps it until it reloads.
  }
}

export const useDrafts = create<Drafts>(recalled);
whenTableIsCleared(() => useDrafts.setState({}, true));
useApp.subscribe((now, before) => now.update && !before.update && useDrafts.setState(recalled(), true));

export function setDraft(seat: CharacterId, terms: Proposal, isSent = false): void {
  useDrafts.setState({ [seat]: { terms, isSent } });
  remember(useDrafts.getState());
}

export const openDraft = (drafter: CharacterId | null): void => useUi.setState({ drafter });
