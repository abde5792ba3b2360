import { EVENT_ID, getScalarValue, type Event } from 'js-yaml';
import type { Syntax } from './events';

/** Where a key or an item is written, and the same for those that it holds. */
export interface Place {
  readonly offset: number;
  readonly inside: ReadonlyMap<string, Place>;
}

const NOTHING: Place['inside'] = new Map();

/** Negative for an empty value, which has no text. */
export function offsetOf(event: Event | undefined): number {
  if (event?.type === EVENT_ID.SCALAR) return Math.max(event.valueStart, event.tagStart, event.anchorStart);
  if (event?.type === EVENT_ID.ALIAS) return event.anchorStart;
  return event && 'start' in event ? event.start : -1;
}

/** The places in one document. */
export function placesIn({ text, events }: Syntax): Place {
  // The first event opens the document.
  let index = 1;
  function next(around: number): Place {
    const event = events[index++];
    const offset = offsetOf(event) < 0 ? around : offsetOf(event);
    if (event?.type !== EVENT_ID.MAPPING && event?.type !== EVENT_ID.SEQUENCE) return { offset, inside: NOTHING };
    const inside = new Map<string, Place>();
    for (let item = events[index]; item && item.type !== EVENT_ID.POP; item = events[index]) {
      const place = next(offset);
      if (event.type === EVENT_ID.SEQUENCE) inside.set(String(inside.size), place);
      else {
        const key = item.type === EVENT_ID.SCALAR ? getScalarValue(text, item) : '';
        inside.set(key, { offset: place.offset, inside: next(place.offset).inside });
      }
    }
    index++;
    return { offset, inside };
  }
  return next(0);
}

/** The place at a path, or the last one on the way. */
export function placeAt(root: Place, [key, ...rest]: readonly PropertyKey[]): Place {
  const place = key === undefined ? undefined : root.inside.get(String(key));
  return place ? placeAt(place, rest) : root;
}
