import { create } from 'zustand';

export const useReference = create<{ isOpen: boolean; rule: string | null }>(() => ({ isOpen: false, rule: null }));

/** Opens the rules reference, at one rule if its id is given. */
export const openRules = (rule: string | null = null): void => useReference.setState({ isOpen: true, rule });
