// Whether a guest's screen is too small for the full table. Style sheets learn it from the root element.
import { create } from 'zustand';
import { platform } from '../platform';

const roomy = platform.isGuest && !platform.isTv ? matchMedia('(width >= 1000px) and (height >= 540px)') : null;
const isPhone = () => roomy?.matches === false;

export const useIsPhone = create(isPhone);

function follow(): void {
  document.documentElement.classList.toggle('phone', isPhone());
  useIsPhone.setState(isPhone(), true);
}

if (roomy) follow();
roomy?.addEventListener('change', follow);
