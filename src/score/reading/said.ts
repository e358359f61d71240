const SPECIAL_TOKEN = /<\/?(?:bos|eos|s|pad)>|<\|\w{1,30}\|>/gi;
const THOUGHT_START = /<think(?:ing)?>/i;
const THOUGHT_END = /<\/think(?:ing)?>/i;
export const SEPARATOR = /<sep>|\[SEP\]/i;

/** An output less its thinking and its special tokens. Undefined if it ends while still thinking. */
export function saidAloud(output: string): string | undefined {
  const said = output.split(THOUGHT_END).at(-1) ?? "";
  return THOUGHT_START.test(said) ? undefined : said.replace(SPECIAL_TOKEN, "");
}
