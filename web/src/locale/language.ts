const STORED = 'fenlei.language';

const preferred = localStorage.getItem(STORED) ?? navigator.languages.find((tag) => /^(zh|en)\b/.test(tag));
const isChinese = preferred?.startsWith('zh') ?? false;

export const locale = isChinese ? 'zh-CN' : 'en';

/** The address holds the state of the page, so reloading loses nothing. */
export function switchLanguage(): void {
  localStorage.setItem(STORED, isChinese ? 'en' : 'zh');
  location.reload();
}

/** Takes each message in English and then Chinese, and keeps the page's language. */
export function localise<Messages>(
  pairs: { [Name in keyof Messages]: [english: Messages[Name], chinese: Messages[Name]] },
): Messages {
  const entries = Object.entries<unknown[]>(pairs).map(([name, pair]) => [name, pair[isChinese ? 1 : 0]]);
  return Object.fromEntries(entries);
}
