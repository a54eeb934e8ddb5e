const STORED = 'fenlei.theme';

export function restoreTheme(): void {
  document.documentElement.dataset.theme = localStorage.getItem(STORED) ?? 'system';
}

/** Switching back to the system's own theme follows the system again. */
export function switchTheme(): void {
  const opposite = matchMedia('(prefers-color-scheme: dark)').matches ? 'light' : 'dark';
  if (localStorage.getItem(STORED) === opposite) localStorage.removeItem(STORED);
  else localStorage.setItem(STORED, opposite);
  restoreTheme();
}
