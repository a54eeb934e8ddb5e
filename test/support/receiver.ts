import { text } from 'node:stream/consumers';
import { Webhook } from 'standardwebhooks';
import { serve } from '../ingest/crawl/site.ts';

export const SECRET = `whsec_${Buffer.alloc(32, 'a secret for tests').toString('base64')}`;

/** A webhook on loopback that checks signatures with the standard's own library. `reply` answers each request. */
export async function receive(reply = (response, _message) => response.end()) {
  const messages = [];
  const site = await serve({
    async '/hook'(response) {
      const { headers } = response.req;
      const message = { id: headers['webhook-id'], ...new Webhook(SECRET).verify(await text(response.req), headers) };
      messages.push(message);
      reply(response, message);
    },
  });
  return {
    ...site,
    messages,
    webhook: { webhookUrl: site.url('/hook'), secret: SECRET },
    keys: () => messages.map(({ data }) => data.document.key).sort(),
  };
}

export const WATCH = `id name paused needsSecret waiting categories { name }
  deliveries { id cursor document { key } category { name } confidence deliveredAt attempts error }`;

/** Creates a watch, and gives shorthands for it. */
export async function watchOn(api, classifier, input = {}) {
  const { id } = await classifier.mutate(
    '$input: WatchInput!',
    'createWatch(classifier: $name, input: $input) { id }',
    {
      input: { name: 'desk', ...input },
    },
  );
  return watchAt(api, id);
}

export function watchAt(api, id) {
  const read = (fields = WATCH) => api.ask(`{ node(id: "${id}") { ... on Watch { ${fields} } } }`);
  return {
    id,
    read,
    keys: async () => (await read()).deliveries.map(({ document }) => document?.key ?? null).reverse(),
    update: (change) => api.ask(`mutation { updateWatch(id: "${id}", ${change}) { paused } }`),
    delete: () => api.ask(`mutation { deleteWatch(id: "${id}") }`),
  };
}
