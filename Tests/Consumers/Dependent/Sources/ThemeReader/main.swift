import Tintproof

let theme: Theme = try Theme(contentsOfFile: CommandLine.arguments[1])
print(theme.light[.primary], ThemeValidator().validate(theme).isValid)
