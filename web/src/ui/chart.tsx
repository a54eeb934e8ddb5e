import { type PlotOptions, plot } from '@observablehq/plot';
import { type ReactNode, useEffect, useRef, useState } from 'react';

interface Props<Datum> {
  label: string;
  height: number;
  draw(width: number): PlotOptions;
  /** Given the datum that the chart's pointer is on when it is clicked. */
  onPick?(datum: Datum): void;
}

/** An Observable Plot as wide as its container. */
export function Chart<Datum>({ label, height, draw, onPick }: Props<Datum>): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const [width, setWidth] = useState(0);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setWidth(Math.floor(contentRect.width)));
    observer.observe(ref.current as Element);
    return () => observer.disconnect();
  }, []);

  useEffect(() => {
    if (width === 0) return;
    const figure = plot({ width, height, marginTop: 28, marginBottom: 40, ...draw(width) });
    // Capturing comes before Plot's own handler, which would pin the tip in place.
    const pick = (event: Event): void => {
      if (!onPick || !figure.value) return;
      event.stopImmediatePropagation();
      onPick(figure.value);
    };
    figure.addEventListener('pointerdown', pick, true);
    ref.current?.replaceChildren(figure);
  }, [width, height, draw, onPick]);

  return <div ref={ref} className="chart" role="img" aria-label={label} style={{ height }} />;
}
