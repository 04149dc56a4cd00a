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
      Picker(environment.localized(Words.theme), selection: theme, options: store.registry.ids) {
        store.registry[$0]?.name ?? $0
      }
      .identifier("theme")
      Picker(
        environment.localized(Words.tenant), selection: tenant,
        options: [""] + store.registry.tenants.keys.sorted()
      ) { $0.isEmpty ? environment.localized(Words.noTenant) : $0 }
      .identifier("tenant")
      RadioGroup(
        environment.localized(Words.appearance), selection: appearance,
        options: AppearancePreference.allCases
      ) {
        environment.localized([.system: Words.system, .light: Words.light][$0] ?? Words.dark)
      }
      .identifier("appearance")
      RadioGroup(
        environment.localized(Words.density), selection: density, options: Density.allCases
      ) {
        environment.localized(
          [.compact: Words.compact, .regular: Words.regular][$0] ?? Words.roomy)
      }
      .identifier("density")
      Picker(
        environment.localized(Words.language), selection: language,
        options: Self.languages.map(\.key)
      ) { code in
        Self.languages.first { $0.key == code }?.value ?? code
      }
      .identifier("language")
    }
    .frame(maxWidth: 76)
    .aside(environment.localized(Words.preview)) { preview.inert() }
  }

  private var preview: some View {
    VStack(spacing: .md) {
      Flow {
        ForEach([Service.Health.live, .slow, .down], id: \.self) {
          Badge(environment.localized($0.look.title), tone: $0.look.tone)
        }
      }
      ProgressBar(environment.localized(Words.budget), value: 0.64)
      Toggle(environment.localized(Words.weeklyReport), isOn: .constant(true))
      Button(environment.localized(Words.restart)) {}
    }
  }

  // The ids on offer come from the registry, so the store cannot refuse them.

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
    let spoken = Self.languages.first { environment.locale.hasPrefix($0.key) }?.key ?? "en"
    return Binding(get: { spoken }, set: { model.language = $0 })
  }
}
