import { type Logger, pino } from 'pino';
import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import type { Config } from '../config.ts';
import { messageOf, UserError } from '../engine/errors.ts';
import { causeOf } from '../store/failures.ts';
import type { Job } from '../store/jobs.ts';
import type { Classification } from './classify/classification.ts';

const OUTAGE_LOG_MS = 5000;

/** Logs and metrics. Neither ever holds a document's text. */
export class Telemetry {
  readonly log: Logger;
  readonly metrics = new Registry();
  readonly #requests = this.#histogram(
    'fenlei_request_seconds',
    'Time to answer HTTP requests',
    ['route', 'status'],
    0.001,
  );
  readonly #jobs = this.#histogram('fenlei_job_seconds', 'Time that finished jobs ran', ['kind', 'state'], 0.05);
  readonly #classified = this.#counter('fenlei_classified_total', 'Documents classified', [
    'classifier',
    'method',
    'outcome',
  ]);
  readonly #webhooks = this.#counter('fenlei_webhooks_total', 'Requests to webhooks', ['classifier', 'result']);
  readonly #errors = this.#counter('fenlei_errors_total', 'Errors returned to callers', ['code']);
  #outageLoggedAt = Number.NEGATIVE_INFINITY;

  constructor({ logLevel }: Config) {
    const formatters = { level: (level: string): object => ({ level }) };
    this.log = pino({ level: logLevel, formatters, timestamp: pino.stdTimeFunctions.isoTime }, process.stderr);
  }

  /** Reports a fault that no caller is told the details of. */
  readonly error = (error: unknown): void => {
    if (error instanceof UserError) return;
    const cause = causeOf(error);
    if (cause) {
      if (performance.now() - this.#outageLoggedAt < OUTAGE_LOG_MS) return;
      this.#outageLoggedAt = performance.now();
      this.log.warn(cause.message);
      return;
    }
    // A database's message may quote the values of a row, so quoted parts and details are left out.
    const { name, code, stack } = error as NodeJS.ErrnoException;
    const message = messageOf(error)
      .trim()
      .split('\n')[0]
      .replace(/".*"|\(.*\)|\P{ASCII}+/gu, '…')
      .slice(0, 300);
    const frames = stack?.split('\n').filter((line) => line.startsWith('    at '));
    this.log.error({ name, code, frames }, message);
  };

  request(method: string, route: string, status: number, durationMs: number): void {
    this.#requests.observe({ route, status }, durationMs / 1000);
    this.log[status >= 400 ? 'info' : 'debug'](
      { method, route, status, durationMs: Math.round(durationMs) },
      'request',
    );
  }

  refused(code: string): void {
    this.#errors.inc({ code });
  }

  /** The answers are all of one method. */
  classified(classifier: string, answers: readonly Classification[]): void {
    const counts = new Map<string, number>();
    for (const { decision } of answers) counts.set(decision.outcome, (counts.get(decision.outcome) ?? 0) + 1);
    for (const [outcome, count] of counts)
      this.#classified.inc({ classifier, method: answers[0].judgement.method, outcome }, count);
  }

  delivered(classifier: string, isTaken: boolean): void {
    this.#webhooks.inc({ classifier, result: isTaken ? 'delivered' : 'failed' });
  }

  jobEnded({ id, classifierId, kind }: Job, state: string, durationMs: number): void {
    this.#jobs.observe({ kind, state }, durationMs / 1000);
    this.log.info({ job: id, classifierId, kind, state, durationMs: Math.round(durationMs) }, 'job');
  }

  /** Adds the process's own metrics, and figures that are read at each scrape. */
  watch(gauges: Record<string, { help: string; read: () => number }>): void {
    collectDefaultMetrics({ register: this.metrics });
    for (const [name, { help, read }] of Object.entries(gauges)) {
      const gauge: Gauge = new Gauge({ name, help, registers: [this.metrics], collect: () => gauge.set(read()) });
    }
  }

  #counter(name: string, help: string, labelNames: string[]): Counter {
    return new Counter({ name, help, labelNames, registers: [this.metrics] });
  }

  #histogram(name: string, help: string, labelNames: string[], least: number): Histogram {
    const buckets = Array.from({ length: 8 }, (_, step) => least * 4 ** step);
    return new Histogram({ name, help, labelNames, buckets, registers: [this.metrics] });
  }
}
