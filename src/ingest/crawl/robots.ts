import { escapeBytes } from '../html/links.ts';

interface Rule {
  isAllow: boolean;
  /** What stands between its wildcards. The whole of a path must match. */
  pieces: string[];
  length: number;
}

interface Group {
  agents: string[];
  rules: Rule[];
  /** A Crawl-delay is for the agents named above it, whose number is `agentCount`. */
  delays: { seconds: number; agentCount: number }[];
}

/** RFC 9309 asks that 500 KiB be read. Every rule is tried on every address, so the rest is left. */
const MAX_BYTES = 512 << 10;
const RECORD = /^[ \t]*(user-agent|allow|disallow|crawl-delay)[ \t]*:([^#\r\n]*)/gim;
const UNRESERVED = /[\w.~-]/;
/** An escape, or a character that some write as it is and others escape. */
const VARIABLE = /%[\da-f]{2}|[^\w.~/?=&:;,+@!()-]/gi;

/** One spelling of a path and its query, so that a rule and an address compare octet by octet (RFC 9309, 2.2.2). */
function canonical(path: string): string {
  return path.replace(VARIABLE, (written) => {
    const code = written.length > 1 ? Number.parseInt(written.slice(1), 16) : written.charCodeAt(0);
    const character = String.fromCharCode(code);
    return UNRESERVED.test(character) ? character : `%${code.toString(16).toUpperCase().padStart(2, '0')}`;
  });
}

/** In a query `:` and `/` are no delimiters, and an address that is passed in one is written both ways. */
const unescapeQuery = (path: string): string =>
  path.replace(/\?.*/, (query) => query.replace(/%3A|%2F/g, decodeURIComponent));

function ruleOf(isAllow: boolean, written: string): Rule {
  const isAnchored = written.endsWith('$');
  const pattern = unescapeQuery(written.replace(/\$$/, '').replace(/[^*]+/g, canonical));
  return {
    isAllow,
    pieces: (isAnchored ? pattern : `${pattern}*`).split('*'),
    length: pattern.length + Number(isAnchored),
  };
}

/** Takes each piece at its first place and never goes back, so that no rule can be slow. */
function matches({ pieces }: Rule, path: string): boolean {
  if (!path.startsWith(pieces[0])) return false;
  let at = pieces[0].length;
  if (pieces.length === 1) return at === path.length;
  for (const piece of pieces.slice(1, -1)) {
    const found = path.indexOf(piece, at);
    if (found < 0) return false;
    at = found + piece.length;
  }
  return path.slice(at).endsWith(pieces[pieces.length - 1]);
}

function* recordsOf(file: Buffer): Generator<[name: string, value: string]> {
  const end = file.length > MAX_BYTES ? file.lastIndexOf('\n', MAX_BYTES) + 1 || MAX_BYTES : file.length;
  const text = escapeBytes(file.toString('latin1', 0, end)).replace(/^%EF%BB%BF/, '');
  for (const [, name, value] of text.matchAll(RECORD)) yield [name.toLowerCase(), value.trim()];
}

/** Only a rule ends a group's list of agents: other lines must not affect the rules (RFC 9309, 2.2.4). */
function groupsOf(file: Buffer): Group[] {
  const groups: Group[] = [];
  let isNaming = false;
  for (const [name, value] of recordsOf(file)) {
    if (name === 'user-agent' && !isNaming) groups.push({ agents: [], rules: [], delays: [] });
    if (name !== 'crawl-delay') isNaming = name === 'user-agent';
    const group = groups.at(-1);
    if (name === 'user-agent') group?.agents.push(value.toLowerCase().split(/[^\w*-]/)[0]);
    else if (name === 'crawl-delay')
      group?.delays.push({ seconds: Number(value) || 0, agentCount: group.agents.length });
    else if (value) group?.rules.push(ruleOf(name === 'allow', value));
  }
  return groups;
}

/** What one site's robots.txt asks of an agent, by RFC 9309. */
export class Robots {
  readonly delayMs: number;
  /** The longest first, and Allow before an equal Disallow. */
  readonly #rules: Rule[];

  constructor(file: Buffer, agent: string) {
    const groups = groupsOf(file);
    const token = groups.some(({ agents }) => agents.includes(agent.toLowerCase())) ? agent.toLowerCase() : '*';
    const own = groups.filter(({ agents }) => agents.includes(token));
    const delays = own.flatMap(({ agents, delays }) => {
      const place = agents.indexOf(token);
      return delays.find(({ agentCount }) => agentCount > place)?.seconds ?? [];
    });
    this.delayMs = 1000 * (delays.at(-1) ?? 0);
    this.#rules = own
      .flatMap(({ rules }) => rules)
      .sort((left, right) => right.length - left.length || Number(right.isAllow) - Number(left.isAllow));
  }

  allows(url: string): boolean {
    const path = unescapeQuery(canonical(url.slice(new URL(url).origin.length)));
    return this.#rules.find((rule) => matches(rule, path))?.isAllow ?? true;
  }
}
