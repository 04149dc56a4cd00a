// Generated from Themes/*.json by .ci/embed-themes. Do not edit.

// swift-format-ignore
package enum BuiltInSources {
  package static let standard: String = ##"""
    {
      "version": 1,
      "id": "standard",
      "name": "Standard",
      "light": {
        "background": "#f4f6f8",
        "surface": "#e8ebf1",
        "surfaceRaised": "#ffffff",
        "text": "#1b1f29",
        "textMuted": "#545b69",
        "textDisabled": "#90959f",
        "border": "#c8ccd4",
        "borderStrong": "#7a808e",
        "primary": "#4353d6",
        "accent": "#98449e",
        "success": "#166e4d",
        "warning": "#f5ac01",
        "error": "#a8001d",
        "info": "#016faf",
        "shadow": "#b9bec7",
        "scrim": "#d3d6dd"
      },
      "dark": {
        "background": "#14161b",
        "surface": "#1e2027",
        "surfaceRaised": "#2b2f38",
        "text": "#e9ebf0",
        "textMuted": "#a8aebb",
        "textDisabled": "#676c77",
        "border": "#404550",
        "borderStrong": "#7a808f",
        "primary": "#8da0ff",
        "accent": "#e198ec",
        "success": "#59dc99",
        "warning": "#fabb41",
        "error": "#f96f70",
        "info": "#60b7f1",
        "shadow": "#040407",
        "scrim": "#0b0c10"
      }
    }
    """##

  package static let forest: String = ##"""
    {
      "version": 1,
      "id": "forest",
      "name": "Forest",
      "light": {
        "background": "#f2f5eb",
        "surface": "#e5ebd8",
        "surfaceRaised": "#fdfefa",
        "text": "#1a2b1d",
        "textMuted": "#485f4c",
        "textDisabled": "#869889",
        "border": "#c3cbb2",
        "borderStrong": "#778063",
        "primary": "#3e6b28",
        "accent": "#94496f",
        "success": "#1b7755",
        "warning": "#e9af42",
        "error": "#9e2320",
        "info": "#205883",
        "shadow": "#b3bba2",
        "scrim": "#cfd6c2"
      },
      "dark": {
        "background": "#131f18",
        "surface": "#1a2a21",
        "surfaceRaised": "#25392e",
        "text": "#e4ebdb",
        "textMuted": "#aeb99e",
        "textDisabled": "#6d7562",
        "border": "#385143",
        "borderStrong": "#6f8f7d",
        "primary": "#9ecf7a",
        "accent": "#e9a3bd",
        "success": "#73ddae",
        "warning": "#f0ba58",
        "error": "#f38277",
        "info": "#7ab9e5",
        "shadow": "#030906",
        "scrim": "#09130e"
      },
      "radius": { "control": "rounded", "container": "rounded", "overlay": "rounded" },
      "border": { "divider": "dashed" },
      "motion": { "fast": 110, "normal": 220, "slow": 440, "spinner": "arc" },
      "typography": {
        "heading2": { "bold": true, "italic": true },
        "heading3": { "italic": true, "case": "none" },
        "caption": { "italic": true }
      },
      "components": { "fieldStyle": "filled", "cardStyle": "filled", "progressStyle": "segments" }
    }
    """##

  package static let sunset: String = ##"""
    {
      "version": 1,
      "id": "sunset",
      "name": "Sunset",
      "light": {
        "background": "#fdf3ea",
        "surface": "#fae5d4",
        "surfaceRaised": "#fffefe",
        "text": "#391d1f",
        "textMuted": "#774e51",
        "textDisabled": "#ad8c8d",
        "border": "#e2c6af",
        "borderStrong": "#99775a",
        "primary": "#c14800",
        "accent": "#9c2d8b",
        "success": "#006240",
        "warning": "#f7b828",
        "error": "#a7002a",
        "info": "#2e69b1",
        "shadow": "#d6b79d",
        "scrim": "#e7cfbb"
      },
      "dark": {
        "background": "#22141f",
        "surface": "#301c2c",
        "surfaceRaised": "#42293d",
        "text": "#fae9e1",
        "textMuted": "#d3ae9e",
        "textDisabled": "#866b5e",
        "border": "#5d3f56",
        "borderStrong": "#9d7995",
        "primary": "#fe9652",
        "accent": "#f387c7",
        "success": "#69dfa1",
        "warning": "#fdce4f",
        "error": "#fd6a71",
        "info": "#79b6f4",
        "shadow": "#0a0408",
        "scrim": "#150a12"
      },
      "radius": { "control": "rounded", "container": "rounded", "overlay": "rounded" },
      "elevation": { "container": "thin" },
      "motion": { "spinner": "pulse" },
      "typography": {
        "title": { "bold": true, "italic": true },
        "heading3": { "bold": true, "case": "lower" },
        "label": { "bold": true }
      },
      "components": { "buttonShape": "pill", "cardStyle": "filled", "progressStyle": "block" }
    }
    """##

  package static let midnight: String = ##"""
    {
      "version": 1,
      "id": "midnight",
      "name": "Midnight",
      "light": {
        "background": "#ebf3fd",
        "surface": "#d9e8fb",
        "surfaceRaised": "#fcfdff",
        "text": "#091538",
        "textMuted": "#40527e",
        "textDisabled": "#8491ad",
        "border": "#b1c6e2",
        "borderStrong": "#5a7ba5",
        "primary": "#1f34ac",
        "accent": "#8535ce",
        "success": "#006b4c",
        "warning": "#f6ac02",
        "error": "#a40022",
        "info": "#006db1",
        "shadow": "#97b0d1",
        "scrim": "#bdd0e8"
      },
      "dark": {
        "background": "#070c1e",
        "surface": "#0e1531",
        "surfaceRaised": "#1a2448",
        "text": "#e6edf9",
        "textMuted": "#99afd5",
        "textDisabled": "#536689",
        "border": "#2e3b68",
        "borderStrong": "#6577b0",
        "primary": "#32e3f4",
        "accent": "#be8afe",
        "success": "#42f09f",
        "warning": "#febf33",
        "error": "#fe596d",
        "info": "#5fa6ff",
        "shadow": "#010107",
        "scrim": "#030511"
      },
      "radius": { "control": "square", "container": "square", "overlay": "square" },
      "elevation": { "overlay": "solid" },
      "motion": { "fast": 60, "normal": 100, "slow": 200, "spinner": "line" },
      "typography": {
        "title": { "bold": true, "case": "upper", "tracking": 1 },
        "heading1": { "bold": true, "case": "upper" }
      },
      "components": { "fieldStyle": "underlined" }
    }
    """##

  package static let highContrast: String = ##"""
    {
      "version": 1,
      "id": "high-contrast",
      "name": "High Contrast",
      "level": "AAA",
      "light": {
        "background": "#ffffff",
        "surface": "#f5f5f5",
        "surfaceRaised": "#ececec",
        "text": "#000000",
        "textMuted": "#383838",
        "textDisabled": "#7a7a7a",
        "border": "#636363",
        "borderStrong": "#161616",
        "primary": "#1023b4",
        "accent": "#760685",
        "success": "#003f20",
        "warning": "#ffbc12",
        "error": "#77000b",
        "info": "#004b96",
        "shadow": "#717171",
        "scrim": "#d1d1d1"
      },
      "dark": {
        "background": "#080808",
        "surface": "#191919",
        "surfaceRaised": "#292929",
        "text": "#ffffff",
        "textMuted": "#d4d4d4",
        "textDisabled": "#808080",
        "border": "#8c8c8c",
        "borderStrong": "#e4e4e4",
        "primary": "#fdf232",
        "accent": "#f5a7f9",
        "success": "#4cf7a6",
        "warning": "#ffba45",
        "error": "#ff8d8b",
        "info": "#78c8ff",
        "shadow": "#000000",
        "scrim": "#020202"
      },
      "radius": { "control": "square", "container": "square", "overlay": "square" },
      "border": { "divider": "heavy", "container": "heavy", "control": "heavy", "focus": "double" },
      "elevation": { "overlay": "solid" },
      "typography": {
        "title": { "bold": true, "case": "upper" },
        "heading1": { "bold": true, "underline": true },
        "heading3": { "bold": true, "case": "upper" },
        "label": { "bold": true }
      },
      "components": { "buttonShape": "bracket", "progressStyle": "block" }
    }
    """##
}
