import type { ComponentProps, MouseEvent, ReactNode } from 'react';
import { type Address, go, hrefOf } from '../shell/address.ts';

export function Link({ to, ...rest }: ComponentProps<'a'> & { to: Partial<Address> }): ReactNode {
  // Following the href alone would lose a selection that is too long to be written in it.
  function follow(event: MouseEvent): void {
    if (event.metaKey || event.ctrlKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    go(to);
  }
  return <a href={hrefOf(to)} onClick={follow} {...rest} />;
}

/** An address from a document or a crawl, which may be anything. Only http(s) becomes a link. */
export function OutsideLink({ url }: { url: string }): ReactNode {
  if (!/^https?:\/\//i.test(url)) return url;
  return (
    <a href={url} target="_blank" rel="noopener noreferrer">
      {url}
    </a>
  );
}
