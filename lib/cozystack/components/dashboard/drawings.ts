/** Stand-ins for Cozystack's artwork, in a blue that shows on a light and on a dark theme. */
const BLUE = '#2f81f7';

/** Three layers, in a square of 30. */
const LAYERS = [3, 12, 21]
  .map((y, index) => `<rect x="${8 - index * 3}" y="${y}" width="${14 + index * 6}" height="6" rx="2"/>`)
  .join('');

function encoded(width: number, content: string): string {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="30" viewBox="0 0 ${width} 30" fill="${BLUE}">${content}</svg>`;
  return Buffer.from(svg).toString('base64');
}

export const icon = (): string => encoded(30, LAYERS);
export const logo = (): string =>
  encoded(150, `${LAYERS}<text x="38" y="22" font-family="sans-serif" font-size="20">Cozystack</text>`);
