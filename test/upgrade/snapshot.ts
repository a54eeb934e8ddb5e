/** Words that occur only in texts which the fixtures had forgotten, or redacted by replacing. */
export const FORGOTTEN = { beforeSettling: '麒麟', sinceSettling: '凤凰', redacted: '貔貅' };

/** Everything that a user gave to a store, in fields that every release serves. */
export const CONTENTS = `{
  classifiers {
    name
    documentCount
    settings { multiLabel minConfidence theta alpha cfThreshold featureLimit minTermDocuments minCooccurrence minLeafDocuments asPublished }
    dictionary { words stopWords }
    categories { name parent { name } documentCount }
    documents(orderBy: OLDEST, first: 100) {
      nodes { key title text url publishedAt source metadata storedAt role labels { name } }
    }
  }
}`;

/** What the finished jobs of the classifier `news` found. */
export const REPORTS = `{
  classifier(name: "news") {
    evaluations: jobs(kind: EVALUATE) { state result { ... on Evaluation { documentCount methods { method accuracy macroF1 } } } }
    tunings: jobs(kind: TUNE) { state result { ... on Tuning { setting best points { value accuracy } } } }
    crawls: jobs(kind: CRAWL) { state result { ... on CrawlReport { fetched stored failures { url reason } } } }
  }
}`;
