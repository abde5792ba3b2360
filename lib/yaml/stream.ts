/** Where the documents of a stream start. */

const JSON_TOKEN = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}]/g;
const NEXT_OBJECT = /\s*\{/y;

/** Before each line of three dashes, unless that follows a directive. */
export function yamlStarts(text: string): number[] {
  const starts = [0];
  for (let at = text.indexOf('\n---'); at !== -1; at = text.indexOf('\n---', at + 1)) {
    const isMarker = /^\s?$/.test(text.charAt(at + 4));
    if (isMarker && text[text.lastIndexOf('\n', at - 1) + 1] !== '%') starts.push(at + 1);
  }
  return starts;
}

/** kubectl also reads JSON objects one after another, as `jq` prints them. Nothing for any other text. */
export function jsonStarts(text: string): number[] | undefined {
  if (!/^\s*\{/.test(text) || !/\}\s*\{/.test(text)) return undefined;
  const starts = [0];
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(JSON_TOKEN)) {
    if (token === '{') depth++;
    if (token !== '}' || --depth > 0) continue;
    NEXT_OBJECT.lastIndex = index + 1;
    if (!NEXT_OBJECT.test(text)) break;
    starts.push(NEXT_OBJECT.lastIndex - 1);
  }
  return starts.length > 1 ? starts : undefined;
}
