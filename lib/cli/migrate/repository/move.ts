import type { ClusterProps } from '../../../core/cluster-props';
import type { ReleaseSettings } from '../../../core/release-props';
import type { Application } from './applications';

/** A built-in component that stands in for a chart. */
export interface StandIn {
  readonly className: string;
  /** Helm's name for the release, which a component takes from its id. */
  readonly id: string;
  readonly props: object;
  readonly facts: ClusterProps;
}

/** How an application goes into the program. Each trial of the program may correct it. */
export interface Move {
  readonly application: Application;
  readonly settings: ReleaseSettings;
  /** Why it is left behind. */
  obstacle?: string;
  standIn?: StandIn;
  /** The chart calls `lookup`, and is told that it finds nothing. */
  looksUp?: boolean;
  /** The rules that its objects break as they are. */
  readonly suppressed: Set<string>;
  /** What its owner should know, beside how it compares. */
  readonly notes: string[];
}

export function idOf({ standIn, application }: Move): string {
  return standIn?.id ?? application.name;
}
