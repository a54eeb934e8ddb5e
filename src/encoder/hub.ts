export const DEFAULT_ENCODER = 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2';

export interface HubModel {
  repository: string;
  revision: string;
  /** By file, where they are known beforehand. */
  sha256?: Record<string, string>;
}

const PINNED: HubModel = {
  repository: DEFAULT_ENCODER,
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  sha256: {
    'config.json': '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e',
    'modules.json': '8f4b264b80206c830bebbdcae377e137925650a433b689343a63bdc9b3145460',
    '1_Pooling/config.json': '4be450dde3b0273bb9787637cfbd28fe04a7ba6ab9d36ac48e92b11e350ffc23',
    'sentence_bert_config.json': '70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f',
    'tokenizer_config.json': '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b',
    'tokenizer.json': '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
    'model.safetensors': 'eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b',
  },
};

/** The model that `owner/name` or `owner/name@revision` means. Any other name is a folder's. */
export function hubModelOf(name: string): HubModel | undefined {
  if (name === DEFAULT_ENCODER) return PINNED;
  const [, repository, revision = 'main'] = /^(\w[\w.-]*\/\w[\w.-]*)(?:@(\w[\w.-]*))?$/.exec(name) ?? [];
  return repository ? { repository, revision } : undefined;
}
