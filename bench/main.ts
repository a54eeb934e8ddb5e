import { cpus } from 'node:os';
import { Command } from 'commander';
import { corpusNames } from './corpora.ts';
import { benchCrawl } from './crawl.ts';
import { benchCuration } from './curation.ts';
import { benchExtraction } from './extraction.ts';
import { benchFewLabels } from './few-labels.ts';
import { benchImporting } from './importing.ts';
import { benchLearningCurves } from './learning-curves.ts';
import { benchLinear } from './linear.ts';
import { benchModelFile } from './model-file.ts';
import { benchNewWords } from './new-words.ts';
import { benchPapers } from './papers.ts';
import { benchRealText } from './real-text.ts';
import { printTable } from './report.ts';
import { Run } from './run.ts';
import { benchScale } from './scale.ts';
import { benchSemanticSpeed } from './semantic-speed.ts';
import { benchService } from './service.ts';
import { benchSpeed } from './speed.ts';
import { benchGroupingCost, benchGroupingScale, benchStories } from './stories.ts';

const split = (list: string): string[] => list.split(',');

const program = new Command('npm run bench --')
  .argument('<folder>', 'holds NAME.train.jsonl.gz and NAME.test.jsonl.gz')
  .option('--python <path>', 'a Python with scikit-learn, fasttext and jieba, to run the peers side by side')
  .option('--pages <folder>', 'saved pages, each NAME.html with its true text in NAME.txt')
  .option('--postgres', 'also measure on a throwaway Postgres server')
  .option('--large', 'also measure at ten times the documents')
  .option('--against <checkout>', 'another built checkout of Fenlei, to time its import beside ours')
  .option('--rounds <count>', 'how many times to import', Number, 3)
  .option('--vectors <file>', "keep the encoder's vectors here between runs")
  .option('--setfit <command>', 'runs the peers that use an encoder: a Python, its script and their names')
  .option('--corpora <names>', 'only these corpora', split)
  .option(
    '--only <parts>',
    'of linear, speed, realtext, papers, curation, service, import, model-file, few-labels, curves, semantic-speed, scale, stories, grouping-cost, grouping-scale, words, extraction, crawl',
    split,
  )
  .parse();
const [folder] = program.args;
const options = program.opts();
const run = new Run({ ...options, folder, names: options.corpora ?? corpusNames(folder) });

const parts: Record<string, () => unknown> = {
  linear: () => benchLinear(run),
  speed: () => benchSpeed(run),
  realtext: () => benchRealText(run),
  papers: () => benchPapers(run),
  curation: () => benchCuration(run),
  service: () => benchService(run),
  import: () => benchImporting(run, { rounds: options.rounds, against: options.against }),
  'model-file': () => benchModelFile(run),
  'few-labels': () => benchFewLabels(run, options.vectors),
  curves: () => benchLearningCurves(run, options.vectors),
  'semantic-speed': () => benchSemanticSpeed(run, options.setfit),
  scale: () => benchScale(run, Boolean(options.large)),
  stories: () => benchStories(run),
  'grouping-cost': () => benchGroupingCost(run),
  'grouping-scale': () => benchGroupingScale(run, Boolean(options.large)),
  words: () => benchNewWords(run),
  extraction: async () => options.pages && printTable('Article extraction', await benchExtraction(options.pages)),
  crawl: () => benchCrawl(run),
};

console.log(`Node ${process.version}, ${cpus().length} cores of ${cpus()[0].model}`);
for (const part of options.only ?? Object.keys(parts)) {
  if (!Object.hasOwn(parts, part)) program.error(`There is no part named ${part}.`);
  await parts[part]();
}
