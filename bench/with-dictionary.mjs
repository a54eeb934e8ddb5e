// Loaded ahead of a server and its threads, to give the segmenter the dictionary in BENCH_DICTIONARY.
import nodejieba from 'nodejieba';

const load = nodejieba.load.bind(nodejieba);
nodejieba.load = (files) => load({ ...files, dict: process.env.BENCH_DICTIONARY });
