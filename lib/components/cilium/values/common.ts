/** What the two charts' readers share. Cozystack's has the upstream keys under `cilium.`, which is the `prefix`. */
import { formatImage, isList, isMap, setKey, show, type Image, type JsonMap } from '../../../kit';
import { BadValue, isOn, orDefault, schemaAt, typesOf, type Draft, type Row } from '../../../kit/values';
import { ciliumProps } from '../props';

export function fills(...finishes: string[]): Row {
  return { finishes };
}

/** Reads `a b` as `['a', 'b']`. A real list passes. */
export function words(value: unknown): unknown {
  return typeof value === 'string' ? value.split(/\s+/).filter(Boolean) : value;
}

export function statedHost(host: unknown): unknown {
  if (host === 'auto') throw new BadValue('"auto" needs a live cluster. Give the address of the API server.');
  return orDefault(host);
}

export function replicaCount(value: unknown): unknown {
  if (value === null) throw new BadValue('must be a number, not null.');
  return value;
}

/** A feature's group of props is there exactly when the chart's switch is on. */
export function switchFeature(draft: Draft, setting: string, isOn: boolean, key: string, byDefault = false): void {
  if (!isOn) {
    remove(draft.props, setting.split('.'));
    if (byDefault) draft.set(setting, false, key);
  } else if (draft.get(setting) === undefined && !byDefault) {
    const schema = schemaAt(ciliumProps, setting.split('.'));
    draft.set(setting, schema && typesOf(schema).includes('boolean') ? true : {}, key);
  }
}

export function unset(draft: Draft, ...settings: string[]): void {
  for (const setting of settings) remove(draft.props, setting.split('.'));
}

/** Sets a key of `cilium-config`, or with `null` removes it, unless the user's `extraConfig` has it. */
export function setOption(draft: Draft, option: string, value: unknown): void {
  const options = isMap(draft.props.extraConfig) ? draft.props.extraConfig : {};
  if (!Object.hasOwn(options, option)) setKey(options, option, value);
  draft.props.extraConfig = options;
}

export function refuseIpsec(draft: Draft, prefix: string): void {
  const key = `${prefix}encryption.type`;
  const type = draft.value(key) ?? 'ipsec';
  if (draft.get('wireguard') !== undefined && type !== 'wireguard') {
    draft.refuse(key, `${show(type)} is not supported. Use "wireguard".`);
  }
}

/** The operator's image is named after its cloud, which also picks the key of its digest. */
type Cloud = 'generic' | 'aws';

/** Unlike the prop, the chart keeps the digest under a new tag. */
export function readImage(draft: Draft, setting: string, block: string, pin: Image, cloud?: Cloud): void {
  const text = (key: string, standard = ''): string => draft.read(`${block}.${key}`, imagePart) ?? standard;
  const digestKey = cloud ? `${cloud}Digest` : 'digest';
  const repository = cloud
    ? `${text('repository', pin.repository.slice(0, -`-${cloud}`.length))}-${cloud}${text('suffix')}`
    : text('repository', pin.repository);
  const digest = (draft.read(`${block}.useDigest`, isOn) ?? true) ? text(digestKey, pin.digest) : undefined;
  const [override, joined] = [text('override'), formatImage({ repository, tag: text('tag', pin.tag), digest })];
  if (digest === '' && !override) {
    const message = `is empty, so Helm gives the image "${joined}@", which no node can pull. Set useDigest to false.`;
    draft.refuse(`${block}.${digestKey}`, message);
  }
  if ((override || joined) !== formatImage(pin)) draft.set(setting, override || joined, block);
}

function imagePart(value: unknown): string {
  if (value === null) return '';
  if (typeof value === 'string') return value;
  throw new BadValue(`must be text, not ${show(value)}.${isMap(value) || isList(value) ? '' : ' Put it in quotes.'}`);
}

/** Each value that is no map, or an empty one, with its path. */
export function leaves(value: unknown, path: string[] = []): [path: string[], value: unknown][] {
  const entries = isMap(value) ? Object.entries(value) : [];
  return entries.length === 0 ? [[path, value]] : entries.flatMap(([key, item]) => leaves(item, [...path, key]));
}

/** Removes a prop, and the groups that this leaves empty. */
function remove(map: JsonMap, [key = '', ...rest]: readonly string[]): void {
  const child = map[key];
  if (rest.length > 0) {
    if (!isMap(child) || !Object.hasOwn(child, rest[0] ?? '')) return;
    remove(child, rest);
    if (Object.keys(child).length > 0) return;
  }
  Reflect.deleteProperty(map, key);
}
