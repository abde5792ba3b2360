/** YAML, JSON and TOML. A reader reports a mistake in its result, as Helm's do. */
import { createRequire } from 'node:module';
import { messageOf } from '../../../kube/errors';
import { isList, isMap, type JsonMap } from '../../../kube/json';
import { parseDocuments } from '../../../yaml/documents';
import { unicodeEscape, writeJson } from '../go/json';
import { writeToml } from '../go/toml';
import { asMap, asText, refuse } from '../go/values';
import { writeYaml } from '../go/yaml';
import { deepCopy } from './maps';

export function toYaml(value: unknown): string {
  return writeYaml(value, false);
}

export function toYamlPretty(value: unknown): string {
  return writeYaml(value, true);
}

export function toRawJson(value: unknown): string {
  return writeJson(value);
}

export function toJson(value: unknown): string {
  return writeJson(value).replace(/[<>&]/g, unicodeEscape);
}

export function toPrettyJson(value: unknown): string {
  return writeJson(value, '\n').replace(/[<>&]/g, unicodeEscape);
}

export function toToml(value: unknown): string {
  return writeToml(asMap(value));
}

export function fromYaml(text: unknown): JsonMap {
  return readMap(asText(text), readYaml);
}

export function fromYamlArray(text: unknown): unknown[] {
  return readList(asText(text), readYaml);
}

export function fromJson(text: unknown): JsonMap {
  return readMap(asText(text), JSON.parse);
}

export function fromJsonArray(text: unknown): unknown[] {
  return readList(asText(text), JSON.parse);
}

export function mustFromJson(text: unknown): unknown {
  try {
    return JSON.parse(asText(text));
  } catch {
    return refuse('mustFromJson was given something that is not JSON');
  }
}

export function fromToml(text: unknown): JsonMap {
  const { parse } = createRequire(__filename)('smol-toml') as { parse: (text: string) => unknown };
  return deepCopy(readMap(asText(text), parse));
}

function readYaml(text: string): unknown {
  return parseDocuments(text, 'fromYaml', { lastKeyWins: true, chartValues: true })[0]?.value;
}

function readMap(text: string, read: (text: string) => unknown): JsonMap {
  try {
    const value = read(text) ?? {};
    return isMap(value) ? value : { Error: 'the text holds no map' };
  } catch (error) {
    return { Error: messageOf(error) };
  }
}

function readList(text: string, read: (text: string) => unknown): unknown[] {
  try {
    const value = read(text) ?? [];
    return isList(value) ? value : ['the text holds no list'];
  } catch (error) {
    return [messageOf(error)];
  }
}
