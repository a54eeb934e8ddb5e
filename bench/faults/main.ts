import { tryBloat } from './bloat.ts';
import { tryCommands } from './commands.ts';
import { tryFullDisk } from './disk.ts';
import { tryFuzz } from './fuzz.ts';
import { tryKills } from './kills.ts';
import { tryLimits } from './limits.ts';
import { tryLongTexts } from './long-texts.ts';
import { tryReplicas } from './replicas.ts';
import { tryWebhooks } from './webhooks.ts';

// Every part is bounded in count and time, and talks only to servers that it starts on loopback.
const PARTS: Record<string, () => Promise<boolean>> = {
  kills: tryKills,
  webhooks: tryWebhooks,
  replicas: tryReplicas,
  limits: tryLimits,
  'long-texts': tryLongTexts,
  commands: tryCommands,
  disk: tryFullDisk,
  fuzz: tryFuzz,
  bloat: tryBloat,
};

const named = process.argv.slice(2);
for (const name of named.length > 0 ? named : Object.keys(PARTS)) {
  if (!Object.hasOwn(PARTS, name)) throw new Error(`Choose from ${Object.keys(PARTS).join(', ')}.`);
  if (await PARTS[name]()) continue;
  console.error(`${name}: FAILED`);
  process.exitCode = 1;
}
