/** The releases by name, and the types that follow from their list. */
import type { NativeForm, ReleaseDefinition } from './definition';
import { RELEASES } from './releases';

type Listed = (typeof RELEASES)[number];
type Native = Extract<Listed, { native: object }>;
type FormOf<Name extends NativeName> = Extract<Native, { name: Name }>['native'];

/** A release of any bundle. */
export type CozystackReleaseName = Listed['name'];
export type NativeName = Native['name'];
export type NativeRelease<Name extends NativeName> = InstanceType<FormOf<Name>['construct']>;
export type NativeProps<Name extends NativeName> = ReturnType<FormOf<Name>['read']>['props'];

export const DEFINITIONS: readonly ReleaseDefinition<CozystackReleaseName>[] = RELEASES;

const FORMS = new Map<string, NativeForm | undefined>(DEFINITIONS.map(({ name, native }) => [name, native]));

export const RELEASE_NAMES = DEFINITIONS.map(({ name }) => name);
export const NATIVE_NAMES = RELEASE_NAMES.filter(hasNativeForm);

export function isReleaseName(name: string): name is CozystackReleaseName {
  return FORMS.has(name);
}

export function hasNativeForm(name: string): name is NativeName {
  return FORMS.get(name) !== undefined;
}
