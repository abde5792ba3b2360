/** Versions as Masterminds' semver reads them. npm's rules differ on prereleases, which every cloud's Kubernetes is. */
import { textAt } from '../../../kube/fields';
import type { JsonMap } from '../../../kube/json';
import { asText, goTypeOf, refuse, withGoType } from '../go/values';

interface Version {
  /** Those that are given. In a constraint, the others are wildcards. */
  readonly numbers: readonly number[];
  readonly prerelease: string;
  readonly metadata: string;
}

const VERSION =
  /^v?((?:\d+|[xX*])(?:\.(?:\d+|[xX*])){0,2})(?:-([\dA-Za-z-]+(?:\.[\dA-Za-z-]+)*))?(?:\+([\dA-Za-z.-]+))?$/;

function parse(text: string, allowsWildcards: boolean = false): Version {
  const [, core, prerelease = '', metadata = ''] = VERSION.exec(text) ?? [];
  const numbers = core?.split('.').map(Number);
  const wildcard = numbers?.findIndex(Number.isNaN) ?? -1;
  if (!numbers || (wildcard >= 0 && !allowsWildcards)) refuse(`"${text}" is no semantic version`);
  return { numbers: wildcard < 0 ? numbers : numbers.slice(0, wildcard), prerelease, metadata };
}

function compareNumbers(a: Version, b: Version, count: number): number {
  const differences = [0, 1, 2].slice(0, count).map((at) => (a.numbers[at] ?? 0) - (b.numbers[at] ?? 0));
  return Math.sign(differences.find(Boolean) ?? 0);
}

function compare(a: Version, b: Version): number {
  return compareNumbers(a, b, 3) || comparePrereleases(a.prerelease, b.prerelease);
}

function comparePrereleases(a: string, b: string): number {
  if (a === b || !a || !b) return a === b ? 0 : a ? -1 : 1;
  const sortable = (text: string): string =>
    text
      .split('.')
      .map((part) => (/^\d+$/.test(part) ? `#${part.padStart(20, '0')}` : part))
      .join(' ');
  return sortable(a) < sortable(b) ? -1 : 1;
}

function meets(version: Version, operator: string, bound: Version): boolean {
  const given = bound.numbers.length;
  const order = compare(version, bound);
  const loosely = given === 3 ? order : compareNumbers(version, bound, given || 3);
  const shares = (count: number): boolean => order >= 0 && compareNumbers(version, bound, Math.min(count, given)) === 0;
  switch (operator) {
    case '>':
      return loosely > 0;
    case '<':
      return order < 0;
    case '>=':
    case '=>':
      return order >= 0;
    case '<=':
    case '=<':
      return loosely <= 0;
    case '!=':
      return loosely !== 0 || (given === 2 && version.prerelease !== bound.prerelease);
    case '~':
    case '~>':
      return shares(bound.numbers.join() === '0,0,0' ? 0 : 2);
    case '^':
      return shares(bound.numbers.findIndex(Boolean) + 1 || 3);
    default:
      return given === 3 ? order === 0 : shares(given);
  }
}

export function semverCompare(constraint: unknown, version: unknown): boolean {
  const choices = asText(constraint)
    .replace(/(\S+)\s+-\s+(\S+)/g, '>=$1 <=$2')
    .split('||')
    .map((choice) => {
      const terms = [...choice.matchAll(/([!<>=~^]*)\s*([^\s,!<>=~^]+)/g)];
      if (terms.length === 0) refuse(`"${asText(constraint)}" is no constraint on a version`);
      return terms.map(([, operator = '', bound = '']) => ({ operator, bound: parse(bound, true) }));
    });
  const own = parse(asText(version));
  return choices.some(
    (terms) =>
      (own.prerelease === '' || terms.some(({ bound }) => bound.prerelease !== '')) &&
      terms.every(({ operator, bound }) => meets(own, operator, bound)),
  );
}

/** It has `Major`, `Minor`, `Patch`, `Prerelease`, `Metadata` and `Original`, and can `Compare`. */
export function semver(text: unknown): JsonMap {
  const version = parse(asText(text));
  const { numbers, prerelease, metadata } = version;
  const [Major = 0, Minor = 0, Patch = 0] = numbers;
  const full = `${Major}.${Minor}.${Patch}${prerelease && `-${prerelease}`}${metadata && `+${metadata}`}`;
  const Compare = (other: unknown): number => compare(version, parse(asText(textAt(goTypeOf(other), 'text'))));
  const methods = {
    Compare,
    String: () => full,
    Equal: (other: unknown) => Compare(other) === 0,
    LessThan: (other: unknown) => Compare(other) < 0,
    GreaterThan: (other: unknown) => Compare(other) > 0,
  };
  const fields = { Major, Minor, Patch, Prerelease: prerelease, Metadata: metadata, Original: text };
  return withGoType(fields, { name: '*semver.Version', kind: 'ptr', methods, text: full, json: full });
}
