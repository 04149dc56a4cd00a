import Tintproof

/// Where the id in a draft's `extends` is looked up: the store's registry and some folders.
struct ThemeSearchPath {
  let store: ThemeStore
  let folders: [String]

  /// A loader with an empty cache. The registered copy of the document's own file is left out, so
  /// that the document cannot extend itself.
  func loader(for document: ThemeDocument) -> ThemeLoader {
    var registry = store.registry
    if document.isFile { registry.removeThemes(loadedFrom: document.path) }
    return ThemeLoader(registry: registry, folders: folders)
  }
}
