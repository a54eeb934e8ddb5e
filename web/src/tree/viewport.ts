import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { CARD, type Place } from './layout.ts';

const MARGIN = 28;
// Two columns of cards, clear of the tools.
const FULL_WIDTH = 700;
const LINE_PIXELS = 20;

/** Pans and zooms the first child of `frame`. The wheel scrolls, as a long tree needs; with Ctrl or a pinch it zooms. */
export class Viewport {
  readonly #frame: HTMLElement;
  readonly #zoom = zoom<HTMLElement, unknown>().scaleExtent([0.15, 2]).clickDistance(4);

  constructor(frame: HTMLElement) {
    this.#frame = frame;
    this.#zoom
      .filter((event: MouseEvent) => (event.type === 'wheel' ? event.ctrlKey || event.metaKey : !event.button))
      .wheelDelta(({ deltaY }: WheelEvent) => Math.max(-0.3, Math.min(0.3, -deltaY / 50)))
      .on('zoom', ({ transform: { x, y, k } }: D3ZoomEvent<HTMLElement, unknown>) => {
        (frame.firstElementChild as HTMLElement).style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    select(frame)
      .call(this.#zoom)
      .on('dblclick.zoom', null)
      .on('wheel.scroll', (event) => this.#scroll(event), { passive: false });
    this.reset();
  }

  #scroll(event: WheelEvent): void {
    event.preventDefault();
    const unit = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : LINE_PIXELS;
    this.#pan(-event.deltaX * unit, -event.deltaY * unit);
  }

  #pan(x: number, y: number): void {
    const { k } = zoomTransform(this.#frame);
    this.#zoom.translateBy(select(this.#frame), x / k, y / k);
  }

  /** Keeps some of a drawing of this size in sight. */
  confine(width: number, height: number): void {
    const [spareX, spareY] = [this.#frame.clientWidth, this.#frame.clientHeight / 2];
    this.#zoom.translateExtent([
      [-spareX, -spareY],
      [width + spareX, height + spareY],
    ]);
  }

  reset(): void {
    const scale = Math.min(1, Math.max(0.8, this.#frame.clientWidth / FULL_WIDTH));
    this.#zoom.transform(select(this.#frame), zoomIdentity.scale(scale).translate(MARGIN, MARGIN));
  }

  scale(factor: number): void {
    this.#zoom.scaleBy(select(this.#frame), factor, [0, this.#frame.clientHeight / 2]);
  }

  /** Pans no further than it must. */
  reveal({ x, y }: Place): void {
    const transform = zoomTransform(this.#frame);
    const [left, top] = transform.apply([x - MARGIN, y - MARGIN]);
    const [right, bottom] = transform.apply([x + CARD.width + MARGIN, y + CARD.height + MARGIN]);
    const shift = (start: number, overflow: number): number => Math.max(-start, Math.min(0, -overflow));
    this.#pan(shift(left, right - this.#frame.clientWidth), shift(top, bottom - this.#frame.clientHeight));
  }
}
