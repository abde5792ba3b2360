export interface MachineSize {
  readonly cpu: number;
  readonly memory: string;
}

type Series = Readonly<Record<string, readonly [cores: number, memory: string]>>;

/** The sizes from `xlarge` up, each twice the one before. */
function fromXlarge(cores: number, gibibytes: number): Series {
  const sizes = [1, 2, 4, 8].map(
    (times) => [`${times > 1 ? times : ''}xlarge`, [cores * times, `${gibibytes * times}Gi`]] as const,
  );
  return Object.fromEntries(sizes);
}

const GENERAL: Series = {
  micro: [1, '1Gi'],
  small: [1, '2Gi'],
  medium: [1, '4Gi'],
  large: [2, '8Gi'],
  ...fromXlarge(4, 16),
};

const SERIES: Readonly<Record<string, Series>> = {
  cx1: { medium: [1, '2Gi'], large: [2, '4Gi'], ...fromXlarge(4, 8) },
  gn1: fromXlarge(4, 16),
  m1: { large: [2, '16Gi'], ...fromXlarge(4, 32) },
  n1: { medium: [4, '4Gi'], large: [4, '8Gi'], ...fromXlarge(8, 16) },
  o1: { nano: [1, '512Mi'], ...GENERAL },
  rt1: GENERAL,
  u1: { nano: [1, '512Mi'], '2xmedium': [2, '4Gi'], ...GENERAL },
};

/** The instance types that Cozystack installs, with the user's own. */
export function instanceTypesWith(own: Readonly<Record<string, MachineSize>>): Map<string, MachineSize> {
  const standard = Object.entries(SERIES).flatMap(([series, sizes]) =>
    Object.entries(sizes).map(([size, [cpu, memory]]) => [`${series}.${size}`, { cpu, memory }] as const),
  );
  return new Map([...standard, ...Object.entries(own)]);
}
