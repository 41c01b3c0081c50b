import { lazily } from '../../ui/game-ui';

/** A reader needs this many clear modules on every side. */
const QUIET_ZONE = 4;

/** The encoder is loaded only once there is a link to show. */
export const QrCode = lazily(async () => {
  const { encode } = await import('uqr');
  return function Code({ link }: { link: string }) {
    const { size, data } = encode(link, { ecc: 'M', border: QUIET_ZONE });
    const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return (
      <svg viewBox={`0 0 ${size} ${size}`} role="img" aria-label="QR code of the link" shapeRendering="crispEdges">
        <rect width={size} height={size} fill="#fff" />
        <path d={modules.join('')} fill="#070a11" />
      </svg>
    );
  };
});

/** For typing in. If it needs two lines, the key has the second. */
export function LinkText({ link }: { link: string }) {
  const [address, key] = link.split('#');
  return (
    <>
      {address}
      <wbr />#{key}
    </>
  );
}
