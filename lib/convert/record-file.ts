/** It lies beside the `index.ts` of a converted chart. */
export const RECORD_FILE = '.groundwork-converted';
