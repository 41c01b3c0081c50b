import { useEffect } from 'react';
import { useKeys } from '../../../shell/use-keys';

export const mainButton = () => document.querySelector<HTMLElement>('.decision .primary');

/** A decision with nothing selected gives the keyboard to its main button, where a held Enter does not press it. */
export function useLanding(isReady = true): void {
  useEffect(() => {
    if (isReady && document.activeElement === document.body) mainButton()?.focus();
  }, [isReady]);
  useKeys(({ key, repeat, target }) => key === 'Enter' && repeat && target === mainButton());
}
