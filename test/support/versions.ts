/** Shorthands for a classifier's versions. `news` is what `api.create` returns. */
export function versionsOf(api, news) {
  const named = (field, version) => news.mutate('$version: String!', field, { version });
  return {
    save: (version, options = '') =>
      api.finish(named(`saveVersion(classifier: $name, name: $version ${options}) { id }`, version)),
    promote: (version) =>
      news.mutate(
        '$version: String',
        'promoteVersion(classifier: $name, name: $version) { promotedVersion { name } }',
        {
          version,
        },
      ),
    delete: (version) => named('deleteVersion(classifier: $name, name: $version)', version),
    compare: (options, fields) =>
      api.finish(
        news.mutate('', `compareVersions(classifier: $name, ${options}) { id }`),
        `... on Comparison { ${fields} }`,
      ),
    list: async (fields = 'name') => (await news.read(`versions { ${fields} }`)).versions,
  };
}
