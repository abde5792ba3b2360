/** The names under which `cdk8s-groundwork/k8s` exports the types of a catalogue. */

/** Types whose name another API has too, where that one is the more usual. */
const QUALIFIED =
  /^(?:api(?:extensions|registration)\.v1\.(?:ServiceReference|WebhookClientConfig)|autoscaling\.v1\.(?:Cross|Horizontal)\w+|core\.v1\.ResourceClaim|discovery\.v1\.EndpointPort|events\.v1\.\w+|flowcontrol\.v1\.Subject|storage\.v1\.TokenRequest)$/;

/** `Container` for `core.v1.Container`, and `EventsV1Event` for `events.v1.Event`. */
export function typeNameOf(title: string): string {
  if (!QUALIFIED.test(title)) return title.slice(title.lastIndexOf('.') + 1);
  return title.replace(/(?:^|\.)(.)/g, (_, start: string) => start.toUpperCase());
}
