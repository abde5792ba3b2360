/** Divides a followed repository into applications: a chart with the objects that belong to it, or just objects. */
import { posix } from 'node:path';
import { listAt, textAt } from '../../../kube/fields';
import { valueAt } from '../../../kube/json';
import { append } from '../../../kube/multimap';
import { groupOf, identityOf, typeOf, type KubeObject } from '../../../kube/object';
import { HELM_RELEASE, NAMESPACE } from '../../../kube/well-known';
import type { Followed, FollowedObject, Owner } from '../../../sources/repository';

export interface Application {
  /** Of its release and its file. */
  readonly name: string;
  /** What installs its chart, or else what applies its objects. None for those of the first folder. */
  readonly owner?: Owner;
  readonly chartObjects: FollowedObject[];
  readonly objects: FollowedObject[];
}

/** More objects than this make no readable file, and are divided by their folders. */
const MAX_OBJECTS = 40;
/** Leaves room for the names of a release's steps. */
const MAX_NAME = 40;
const DRIVING_GROUPS = /^(?:(?:source|kustomize|helm)\.toolkit\.fluxcd\.io|source\.extensions\.fluxcd\.io)$/;

export function isOwner(object: FollowedObject): object is Owner {
  return 'title' in object;
}

/** An owner and those around it, the innermost first. */
export function chainOf(owner: Owner | undefined): Owner[] {
  return owner ? [owner, ...chainOf(owner.owner)] : [];
}

export function fileOf({ locate }: FollowedObject): string {
  return locate([]).replace(/:\d+$/, '');
}

export function applicationsOf({ objects, gaps }: Followed): Application[] {
  const settings = settingsOf(objects);
  const isMoved = (object: FollowedObject): boolean =>
    !isOwner(object) && !drivesDelivery(object.json) && !settings.has(identityOf(object.json));
  const plain = new Map<Owner | undefined, FollowedObject[]>();
  const charts = new Map<Owner | undefined, FollowedObject[]>();
  const namespaces: FollowedObject[] = [];
  for (const object of objects) {
    if (object.template) append(charts, object.owner, object);
    else if (isMoved(object) && typeOf(object.json) === NAMESPACE) namespaces.push(object);
    else if (isMoved(object)) append(plain, object.owner, object);
  }

  const names = new Names();
  const applications: Application[] = [];
  const add = (
    choices: readonly string[],
    owner: Owner | undefined,
    own: FollowedObject[],
    chartObjects: FollowedObject[] = [],
  ): Application => {
    const application = { name: names.take(choices), owner, objects: own, chartObjects };
    applications.push(application);
    return application;
  };
  const choicesFor = ({ json: { metadata } }: Owner): string[] => [
    metadata.name,
    `${metadata.namespace}-${metadata.name}`,
  ];
  // Apart from the rest, or else a release would wait for its namespace and the namespace's holder for its CRDs.
  if (namespaces.length > 0) add(['namespaces'], undefined, namespaces);

  const owners = objects.filter(isOwner);
  const unread = new Set(gaps.flatMap(({ owner, extent }) => (extent === 'all' ? [owner] : [])));
  const siblings = new Map<Owner | undefined, Application[]>();
  for (const owner of owners) {
    const rendered = charts.get(owner) ?? [];
    const isRelease = typeOf(owner.json) === HELM_RELEASE;
    // The chart of an app of apps gives owners alone.
    if (!isRelease && !unread.has(owner) && !rendered.some(isMoved)) continue;
    const application = add(choicesFor(owner), owner, plain.get(owner) ?? [], rendered);
    plain.delete(owner);
    if (isRelease) append(siblings, owner.owner, application);
  }

  for (const [owner, own] of plain) {
    const releases = siblings.get(owner) ?? [];
    const isSmall = own.length <= MAX_OBJECTS;
    const rest = new Map<string, FollowedObject[]>();
    for (const object of own) {
      const release = isSmall && releases.length === 1 ? releases[0] : neighbourOf(object, releases);
      if (release) release.objects.push(object);
      else append(rest, isSmall ? '' : posix.dirname(fileOf(object)), object);
    }
    const choices = owner ? choicesFor(owner) : ['cluster'];
    for (const [folder, group] of rest) {
      const steps = folder.split('/').filter((step) => /\w/.test(step));
      const byFolder = rest.size > 1 ? [steps.slice(-1), steps.slice(-2)].map((last) => last.join('-')) : [];
      add([...byFolder, ...choices].filter(Boolean), owner, group);
    }
  }
  return applications;
}

/** The one release that is written in the same file, or else in the same folder. */
function neighbourOf(object: FollowedObject, releases: readonly Application[]): Application | undefined {
  for (const placeOf of [fileOf, (one: FollowedObject): string => posix.dirname(fileOf(one))]) {
    const near = releases.filter(({ owner }) => owner && placeOf(owner) === placeOf(object));
    if (near.length === 1) return near[0];
  }
  return undefined;
}

/** Flux's and Argo CD's own parts. They go on running from where they are, and deliver the program's output. */
function drivesDelivery(object: KubeObject): boolean {
  const isFlux = textAt(object, 'metadata', 'labels', 'app.kubernetes.io/part-of') === 'flux';
  return isFlux || DRIVING_GROUPS.test(groupOf(object)) || typeOf(object) === 'argoproj.io/AppProject';
}

/** The ConfigMaps of values and variables, whose content goes into the program. */
function settingsOf(objects: readonly FollowedObject[]): Set<string> {
  return new Set(
    objects.filter(isOwner).flatMap(({ json: { spec, metadata } }) =>
      [...listAt(spec, 'valuesFrom'), ...listAt(spec, 'postBuild', 'substituteFrom')]
        .filter((reference) => textAt(reference, 'kind') === 'ConfigMap')
        .map((reference) => ({ name: textAt(reference, 'name') ?? '', namespace: metadata.namespace }))
        .map((own) => identityOf({ apiVersion: 'v1', kind: 'ConfigMap', metadata: own })),
    ),
  );
}

/** The applications that one waits for, by the `dependsOn` of its owners. */
export function dependenciesOf(application: Application, all: readonly Application[]): Application[] {
  const chain = chainOf(application.owner);
  const wanted = chain.flatMap(({ json }) =>
    listAt(json, 'spec', 'dependsOn').map((reference) => {
      const namespace = textAt(reference, 'namespace') ?? json.metadata.namespace;
      return identityOf({ ...json, metadata: { name: textAt(reference, 'name') ?? '', namespace } });
    }),
  );
  // A Kustomization is ready without the Kustomizations below it, unless it waits for them.
  const isPartOf = (owner: Owner | undefined): boolean => {
    if (!owner) return false;
    if (wanted.includes(identityOf(owner.json))) return true;
    const isAwaited = typeOf(owner.json) === HELM_RELEASE || valueAt(owner.owner?.json, ['spec', 'wait']) === true;
    return isAwaited && isPartOf(owner.owner);
  };
  return wanted.length > 0 ? all.filter((other) => other !== application && isPartOf(other.owner)) : [];
}

class Names {
  /** The file of the shared constants has this one. */
  private readonly taken = new Set(['variables']);

  take(choices: readonly string[]): string {
    const labels = choices.map(
      (choice) =>
        choice
          .toLowerCase()
          .replace(/[^a-z\d]+/g, '-')
          .slice(0, MAX_NAME)
          .replace(/^-|-$/g, '') || 'app',
    );
    let name = labels.find((label) => !this.taken.has(label));
    for (let count = 2; name === undefined; count++) {
      if (!this.taken.has(`${labels[0]}-${count}`)) name = `${labels[0]}-${count}`;
    }
    this.taken.add(name);
    return name;
  }
}
