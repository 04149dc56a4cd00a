import TestSupport
import Testing
import Tintproof
import TintproofFormats

@Suite struct TokenValueTests {
  @Test(arguments: [
    ("{'colorSpace':'srgb','components':[1,0,0.2],'hex':'#000000'}", "#ff0033"),
    ("{'colorSpace':'srgb','components':[0,0,0],'alpha':0.6}", "#666666"),
    ("{'colorSpace':'srgb-linear','components':[0.21586,0,1]}", "#8000ff"),
    ("{'colorSpace':'hsl','components':[120,100,20]}", "#006600"),
    ("{'colorSpace':'hsl','components':['none',0,40]}", "#666666"),
    ("{'colorSpace':'hwb','components':[240,20,20]}", "#3333cc"),
    ("{'colorSpace':'lab','components':[54.29,80.8,69.89]}", "#ff0000"),
    ("{'colorSpace':'lch','components':[54.29,106.84,40.86]}", "#ff0000"),
    ("{'colorSpace':'oklab','components':[0.62796,0.22486,0.12585]}", "#ff0000"),
    ("{'colorSpace':'oklch','components':[0.62796,0.25768,29.234]}", "#ff0000"),
    ("{'colorSpace':'display-p3','components':[0.91749,0.20029,0.13856]}", "#ff0000"),
    ("{'colorSpace':'xyz-d65','components':[0.41239,0.21264,0.01933]}", "#ff0000"),
    ("{'colorSpace':'cmyk','components':[0,1,1,0],'hex':'#ee0000'}", "#ee0000"),
    ("{'r':1,'g':0.2,'b':0,'a':1}", "#ff3300"), ("'rgba({ink}, 0.6)'", "#666666"),
    ("'$ink'", "#000000"), ("'rgba($ink, 0.2 * (1 + 2))'", "#666666"),
    ("'rgba({ink}, 60%)'", "#666666"), ("'hsl(100 + 20, 100%, 30% - 10%)'", "#006600"),
    ("'rgb(max(1, 51), round(101.5), -3 * -51)'", "#336699"),
    ("{'h':120,'s':100,'l':20}", "#006600"), ("{'hex':'#000','alpha':0.6}", "#666666"),
    ("'{ink}','alpha':0.6", "#666666"), ("'#00000010','alpha':'60%'", "#666666"),
    ("'{ink.value}'", "#000000"), ("{'$ref':'#/ink/$value'}", "#000000"),
    (
      "{'colorSpace':'srgb','components':[{'$ref':'#/sea/$value/components/2'},0,0]}", "#cc0000"
    ),
  ])
  func readsValues(value: String, expected: String) throws {
    let text = """
      {'$type':'color','background':<#fff>,'ink':<#000>,'primary':{'$value':\(value)},
       'sea':{'$value':{'colorSpace':'srgb','components':[0,0,0.8]}}}
      """
    #expect(try ThemeImporter().tokens(text).theme.light[.primary].description == expected)
  }

  @Test(arguments: [
    ("darken", "srgb", "#660000"), ("lighten", "srgb", "#e68080"), ("darken", "hsl", "#660000"),
    ("alpha", "lch", "#e68080"), ("mix", "lch", "#cc0000"),
  ])
  func appliesModifiers(kind: String, space: String, expected: String) throws {
    let text = """
      {'background':<#fff>,'primary':{'value':'#cc0000','$extensions':{'studio.tokens':
       {'modify':{'type':'\(kind)','value':'0.5','space':'\(space)','color':'#cc0000'}}}}}
      """
    let color = try ThemeImporter().tokens(text).theme.light[.primary]
    #expect(color.distance(to: try Color(css: expected)) < 0.004)
  }

  /// The expected colours are from Python's coloraide.
  @Test(arguments: [
    ("lighten", "srgb", "#6d9ade"),
    ("lighten", "p3", "#719adf"),
    ("lighten", "hsl", "#6d9ade"),
    ("lighten", "lch", "#7c97df"),
    ("darken", "srgb", "#214e92"),
    ("darken", "p3", "#214e92"),
    ("darken", "hsl", "#214e92"),
    ("darken", "lch", "#294d8d"),
    ("mix", "srgb", "#647e9b"),
    ("mix", "p3", "#697ea3"),
    ("mix", "hsl", "#2ad5a5"),
    ("mix", "lch", "#bc5cc1"),
  ])
  func modifiesInEverySpace(kind: String, space: String, expected: String) throws {
    let text = """
      {'background':<#fff>,'step':<0.1>,'primary':{'value':'#2f6fd0','$extensions':{'studio.tokens':
       {'modify':{'type':'\(kind)','value':'{step} * 3','space':'\(space)','color':'#e0a020'}}}}}
      """
    #expect(try ThemeImporter().tokens(text).theme.light[.primary].description == expected)
  }

  /// Each token is black with an alpha of 0.6 in light mode, on white.
  @Test(arguments: [
    "'value':'#000','$extensions':{'studio.tokens':{'modify':'{fade}'}}",
    "'value':'#f00','alpha':0.6,'$extensions':{'mode':{'light':'#000'}}",
    "'value':'#f00','alpha':0.6,'$extensions':{'mode':{'light':<#000>}}",
    "'value':'#000','alpha':0.1,'$extensions':{'mode':{'light':{'alpha':0.6}}}",
    "'value':'#f00','alpha':0.1,'$extensions':{'mode':{'light':{'$value':'#666','alpha':null}}}",
    "'value':'#666','alpha':{'half':<#0008>}",
    "'value':'#666','$extensions':{'studio.tokens':{'modify':{'type':'darken','value':1,'space':''}}}",
  ])
  func appliesAlphaFromEveryPlace(token: String) throws {
    let text = """
      {'background':<#fff>,'share':<0.6>,'fade':{'value':{'type':'alpha','value':'{share}'}},
       'primary':{\(token)}}
      """
    #expect(try ThemeImporter().tokens(text).theme.light[.primary] == "#666666")
  }

  @Test func mixesHuesTheShorterWayAndMapsIntoGamut() throws {
    let text = """
      {'background':<#fff>,'primary':{'value':'#0000ff','$extensions':{'studio.tokens':
       {'modify':{'type':'mix','value':'0.5','space':'lch','color':'#ffcc00'}}}}}
      """
    #expect(try ThemeImporter().tokens(text).theme.light[.primary].distance(to: "#ff1871") < 0.004)
  }

  @Test(arguments: [
    "{'primary':{'$root':<#123456>,'hover':<#000>}}",
    "{'a':{'$root':<#123456>},'primary':<{a.$root}>}",
    "{'$type':' color ','primary':<#123456>}",
    "{'a':<#123456>,'b':{'$ref':'#/a'},'primary':{'$ref':'#/b'}}",
    "{'a/b':<#123456>,'primary':{'$ref':'#/a~1b'}}",
    "{'a':{'primary':<#123456>},'color':{'$extends':'{a}'}}",
    "{'a':{'primary':<#000>},'color':{'$extends':'{a}','primary':<#123456>}}",
    "{'color':{'$extends':'{b}'},'b':{'$extends':'#/a'},'a':{'primary':<#123456>}}",
    "{'a':{'primary':<#123456>},'color':{'$ref':'#/a'}}",
    "{'brand':{'$type':'dimension','primary':<4px>},'primary':<#123456>}",
    "{'acme':{'color':{'primary':{'500':<#123456>}}}}",
    "{'global':{'sea':<#123456>},'set':{'primary':<{sea}>}}",
  ])
  func findsThePrimary(text: String) throws {
    #expect(try ThemeImporter().tokens(text).theme.light[.primary] == "#123456")
  }

  @Test(arguments: [
    ("{'primary':<$gone>}", "names no token"),
    ("{'primary':{'$value':{'colorSpace':'srgb','components':[0,85,170]}}}", "outside the range"),
    ("{'primary':{'$value':'#000','alpha':'1 / 0'}}", "expected a number"),
    ("{'primary':<rgb(1, 2)>,'background':<#fff>}", "tokens.json:1:"),
    ("{'primary':<{a.b}>,'a':{'$extends':'{gone}'}}", "$extends names"),
    ("{'primary':<{a}>,'a':<{b}>,'b':<{a}>}", #"circle: "a" → "b" → "a""#),
    ("{'primary':<{gone}>}", #""{gone}" names no token"#),
    ("{'primary':<{a}>,'a':{'b':<#000>}}", "names a group"),
    ("{'primary':<#12>}", "3, 4, 6 or 8 digits"),
    ("{'a':{'$extends':'{b}'},'b':{'$extends':'{a}'},'c':<#000>}", "circle"),
    ("{'a':{'$extends':'{c}'},'c':<#000>}", "not a group"),
    ("{'a':{'b':{'$ref':'#/a'}},'c':<#000>}", "$ref goes in a circle"),
    ("{'a':{'$ref':'https://tokens.invalid/a.json'},'c':<#000>}", "never go to the network"),
    ("{'a':{'$ref':'b.json'},'c':<#000>}", "piped tokens"),
    ("{'blue':<#0050d0>,'grey':<#888>}", "--brand '#0050d0'"),
    ("{'gap':{'$type':'dimension','$value':'4px'}}", "no colours"),
  ])
  func refuses(text: String, cause: String) {
    #expect(tokenRefusal { try ThemeImporter().tokens(text) }.contains(cause))
  }

  @Test(arguments: ["'$ref':'#/gN'", "'$extends':'{gN}'"], [(25, 1), (10, 200_000)])
  func refusesGroupsThatDouble(link: String, size: (levels: Int, name: Int)) {
    let groups = (1...size.levels).map { level in
      let inner = link.split(separator: "N").joined(separator: String(level - 1))
      return "'g\(level)':{'a':{\(inner)},'b':{\(inner)}}"
    }
    let name = String(repeating: "c", count: size.name)
    let text = "{'g0':{'\(name)':<#000>},\(groups.joined(separator: ","))}"
    #expect(tokenRefusal { try ThemeImporter().tokens(text) }.contains("more tokens and groups"))
  }
}
