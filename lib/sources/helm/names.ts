/** The names that `helm create` gives a chart's objects. They are in selectors, so they must stay as Helm had them. */
export interface HelmNames {
  /** The label `app.kubernetes.io/name`. */
  readonly name: string;
  /** What the objects' names start with. */
  readonly fullName: string;
  readonly selector: Record<string, string>;
}

export function helmNames(chart: string, release: string, overrides: { name?: string; fullName?: string }): HelmNames {
  const base = overrides.name ?? chart;
  const name = shorten(base);
  return {
    name,
    fullName: shorten(overrides.fullName ?? (release.includes(base) ? release : `${release}-${base}`)),
    selector: instanceLabels(name, release),
  };
}

/** The labels that tell one release of an application from another. */
export function instanceLabels(name: string, release: string): Record<string, string> {
  return { 'app.kubernetes.io/name': name, 'app.kubernetes.io/instance': release };
}

/** Labels that a chart leaves on its pods. Dropping them would restart the pods of whoever switches. */
export function helmPodLabels(chart: string, version: string): Record<string, string> {
  return { 'helm.sh/chart': `${chart}-${version}`, 'app.kubernetes.io/managed-by': 'Helm' };
}

/** A name as charts cut it: to 63 characters, less a trailing dash. */
export function shorten(name: string): string {
  return name.slice(0, 63).replace(/-$/, '');
}
