// Whether a guest's screen is too small for the full table. Style sheets learn it from the root element.
import { create } from 'zustand';
import { platform } from '../platform';

const roomy = matchMedia('(width >= 1000px) and (height >= 540px)');
const isPhone = () => platform.isGuest && !platform.isTv && !roomy.matches;

export const useIsPhone = create(isPhone);

function follow(): void {
  document.documentElement.classList.toggle('phone', isPhone());
  useIsPhone.setState(isPhone(), true);
}

follow();
roomy.addEventListener('change', follow);
