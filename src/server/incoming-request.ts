import { IncomingMessage } from 'node:http';

/** Upgrades only to WebSocket. Java's HTTP client offers h2c with every request, and must simply be answered. */
export class IncomingRequest extends IncomingMessage {
  // Only declared, since Node's constructor sets it before this class's fields would exist.
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    return this.offersUpgrade && this.headers.upgrade?.toLowerCase() === 'websocket';
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}
