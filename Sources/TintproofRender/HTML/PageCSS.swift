/// The CSS of the web pages.
enum PageCSS {
  /// A page has its own colours, so that it is readable even if the theme that it shows is not.
  static let colors: Markup = """
    :root { color-scheme: light dark; --page: #f4f5f7; --card: #ffffff; --text: #1c1f24;
      --muted: #555c66; --line: #d9dce1; --pass: #146c36; --warn: #7d5200; --fail: #b3261e }
    @media (prefers-color-scheme: dark) {
      :root { --page: #202329; --card: #292d34; --text: #e8eaed; --muted: #a9b0ba; --line: #3a3f48;
        --pass: #6fd394; --warn: #efc061; --fail: #ff9a90 }
    }
    """

  static let report: Markup = """
    body { max-width: 90rem; margin: 0 auto; padding: 2.5rem clamp(1rem, 4vw, 3rem) 5rem;
      background: var(--page); color: var(--text); font: 15px/1.5 system-ui, sans-serif;
      overflow-wrap: anywhere; print-color-adjust: exact }
    code, pre, small { font: .87rem/1.5 ui-monospace, 'DejaVu Sans Mono', Menlo, Consolas, monospace }
    h1 { margin: 0 0 1.25rem; font-size: clamp(1.4rem, 4vw, 2rem); line-height: 1.2 }
    h2 { margin: 0 0 1rem; font-size: 1.25rem }
    h3 { margin: 1.75rem 0 .5rem; font-size: 1rem }
    h2 + h3 { margin-top: 0 }
    p { margin: .5rem 0 }
    section { margin-top: 2.5rem; padding-top: 1.5rem; border-top: 1px solid var(--line) }
    section > p, details > p { max-width: 48rem; color: var(--muted) }
    .passed { --tone: var(--pass) }
    .warning { --tone: var(--warn) }
    .failed { --tone: var(--fail) }
    .product, th { color: var(--muted); font-size: .75rem; font-weight: bold; letter-spacing: .06em;
      text-transform: uppercase }
    .verdict { display: flex; flex-wrap: wrap; gap: .25rem 1rem; padding: .8rem 1.1rem;
      border-radius: 10px; background: color-mix(in srgb, var(--tone) 11%, var(--card)) }
    .verdict b, .mark, .findings b, em { color: var(--tone); font-style: normal }
    .mark { margin-right: .5em; font-weight: bold }
    nav { display: flex; flex-wrap: wrap; gap: .4rem; margin-top: 1rem }
    nav a { padding: .2rem .75rem; border: 1px solid var(--line); border-radius: 1rem;
      color: inherit; font-size: .87rem; text-decoration: none }
    nav a:hover { background: var(--card) }
    .findings, .table, pre { box-sizing: border-box; max-width: 60rem; margin: .5rem 0 1rem;
      padding: .25rem 1.1rem; border-radius: 10px; background: var(--card); overflow-x: auto }
    pre { max-width: none; padding-block: .8rem }
    .findings li { display: flex; gap: .1rem 1rem; padding: .7rem 0 }
    .findings b { flex: 0 0 4.5rem }
    .findings p, small { display: block; margin: .1rem 0 0; color: var(--muted) }
    .findings li + li, td { border-top: 1px solid var(--line) }
    table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums }
    th, td { padding: .45rem 1.25rem .45rem 0; text-align: left; overflow-wrap: normal }
    td span, td code:has(i) { white-space: nowrap }
    i, samp { display: inline-block; margin-right: .6rem; border-radius: 5px;
      box-shadow: 0 0 0 1px #80808060 }
    i { width: 1.1rem; height: 1.1rem; vertical-align: -.22rem }
    samp { padding: .1rem .55rem; font: inherit }
    figure { margin: .5rem 0 1rem; break-inside: avoid }
    figcaption { margin-bottom: .35rem; color: var(--muted); font-size: .87rem }
    svg { display: block; max-width: 100%; height: auto }
    .comparison { display: grid; grid-template-columns: repeat(2, minmax(0, max-content)); gap: 0 1.25rem }
    details { margin: .6rem 0 }
    summary { width: fit-content; cursor: pointer }
    @media (max-width: 50rem) {
      .comparison, .findings li { display: block }
      th, td { padding-right: .75rem }
    }
    """
}
