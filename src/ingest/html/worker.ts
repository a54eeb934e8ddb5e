export { extractPage as default } from './page.ts';
