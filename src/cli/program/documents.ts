import { type Command, Option } from 'commander';
import { count, filtering, lazy, oneOf, repeated, spell, stored } from './options.ts';

const RANKINGS = ['LOG_ODDS', 'ASSOCIATION', 'COMBINED_FREQUENCY', 'CHI_SQUARE', 'INFORMATION_GAIN'];

/** The commands that gather, explore and delete documents. */
export function addDocumentCommands(program: Command): void {
  filtering(stored(program, 'keywords <classifier> [category]', 'show the words that mark each category'))
    .option('--by <ranking>', spell(RANKINGS), oneOf(RANKINGS), 'LOG_ODDS')
    .option('--first <number>', 'keywords for each category', count, 20)
    .option('--against <category>', 'compare with this category rather than all the others')
    .option('--against-from <date>', 'compare with the period from this date on')
    .option('--against-to <date>', 'compare with the period before this date')
    .option('--phrases', 'give the phrase that each term is usually part of, in its place')
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .action(lazy(() => import('../commands/keywords.ts'), 'keywords'));

  stored(program, 'crawl <classifier> [url...]', 'fetch articles from pages, feeds, sitemaps or a search')
    .option('--label <name>', 'learn the articles with this label, rather than classify them; repeatable', repeated)
    .option('--depth <number>', 'links to follow from a seed (default: 2)', count)
    .option('--max-pages <number>', 'pages to fetch (default: 500)', count)
    .option('--site <host>', 'another site that may be followed; repeatable', repeated)
    .option('--search <template>', 'a search address with {query} in it')
    .option('--query <words>', 'what to search for; repeatable', repeated)
    .option('--expansion-rounds <number>', 'further searches for the keywords found (default: 1)', count)
    .option('--repeat <cron>', "crawl again at these times while a server runs, such as '*/10 * * * *'")
    .option('--include-forgotten', 'also store addresses whose documents were forgotten')
    .action(lazy(() => import('../commands/crawl.ts'), 'crawl'));

  filtering(
    stored(
      program,
      'forget <classifier> [key...]',
      'delete documents, by key or filter, and all that was learned from them',
    ),
  )
    .option('--dry-run', 'show what would be forgotten')
    .option('--expected-count <number>', 'refuse unless this many documents match', count)
    .option('--yes', 'do not ask')
    .action(lazy(() => import('../commands/forget.ts'), 'forget'));

  stored(program, 'history <classifier>', 'list its changes, newest first')
    .option('--first <number>', 'changes to list', count, 20)
    .option('--before <change>', 'begin after this one')
    .action(lazy(() => import('../commands/history.ts'), 'history'));

  stored(program, 'undo <classifier> <change>', 'take back a change, such as an import').action(
    lazy(() => import('../commands/history.ts'), 'undo'),
  );

  stored(program, 'dictionary <classifier>', 'show or change its own words and stop words')
    .option('--suggest [number]', 'list words of its documents that are cut apart (default: 50)', count)
    .option('--add <word...>', 'always read these as one term')
    .option('--remove <word...>', 'take these out of its words')
    .option('--add-stop <word...>', 'never read these as a term')
    .option('--remove-stop <word...>', 'take these out of its stop words')
    .option('--add-file <path>', 'add the words of a file, one a line')
    .option('--add-stop-file <path>', 'add the stop words of a file, one a line')
    .option('--encoding <name>', 'of those files, such as gb18030 (default: detected, which a few words can mislead)')
    .action(lazy(() => import('../commands/dictionary.ts'), 'dictionary'));
}
