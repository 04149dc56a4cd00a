import TintproofUI

/// Theme, tenant, appearance, density and language. Each takes effect at once.
struct SettingsScreen: View {
  let model: DemoModel

  @Environment(\.self) private var environment: EnvironmentValues

  private static let languages: KeyValuePairs<String, String> = [
    "en": "English", "es": "Español", "de": "Deutsch", "ar": "العربية", "hi": "हिन्दी",
  ]

  private var store: ThemeStore { model.store }

  var body: some View {
    Grid(minimumColumnWidth: 24) {
      Picker(environment.localized(Strings.theme), selection: theme, options: store.registry.ids) {
        store.registry[$0]?.name ?? $0
      }
      .identifier("theme")
      Picker(
        environment.localized(Strings.tenant), selection: tenant,
        options: [""] + store.registry.tenants.keys.sorted()
      ) { $0.isEmpty ? environment.localized(Strings.noTenant) : $0 }
      .identifier("tenant")
      RadioGroup(
        environment.localized(Strings.appearance), selection: appearance,
        options: AppearancePreference.allCases
      ) {
        environment.localized([.system: Strings.system, .light: Strings.light][$0] ?? Strings.dark)
      }
      .identifier("appearance")
      RadioGroup(
        environment.localized(Strings.density), selection: density, options: Density.allCases
      ) {
        environment.localized(
          [.compact: Strings.compact, .regular: Strings.regular][$0] ?? Strings.roomy)
      }
      .identifier("density")
      Picker(
        environment.localized(Strings.language), selection: language,
        options: Self.languages.map(\.key)
      ) { code in
        Self.languages.first { $0.key == code }?.value ?? code
      }
      .identifier("language")
    }
    .frame(maxWidth: 76)
    .aside(environment.localized(Strings.preview)) { preview.inert() }
  }

  private var preview: some View {
    VStack(spacing: .md) {
      Flow {
        ForEach([Service.Health.live, .slow, .down], id: \.self) {
          Badge(environment.localized($0.badge.title), tone: $0.badge.tone)
        }
      }
      ProgressBar(environment.localized(Strings.budget), value: 0.64)
      Toggle(environment.localized(Strings.weeklyReport), isOn: .constant(true))
      Button(environment.localized(Strings.restart)) {}
    }
  }

  // The ids in the pickers come from the registry, so the store cannot reject them.

  private var theme: Binding<String> {
    Binding(get: { store.theme.id }, set: { try? store.selectTheme(id: $0, by: .person) })
  }

  private var tenant: Binding<String> {
    Binding(
      get: { store.tenant ?? "" },
      set: { try? store.selectTenant($0.isEmpty ? nil : $0, by: .person) })
  }

  private var appearance: Binding<AppearancePreference> {
    Binding(get: { store.appearance }, set: { store.setAppearance($0, by: .person) })
  }

  private var density: Binding<Density> {
    Binding(get: { environment.density }, set: { model.density = $0 })
  }

  private var language: Binding<String> {
    let current = Self.languages.first { environment.locale.hasPrefix($0.key) }?.key ?? "en"
    return Binding(get: { current }, set: { model.language = $0 })
  }
}
