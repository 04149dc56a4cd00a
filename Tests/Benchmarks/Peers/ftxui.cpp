// The benchmark screen (see the manual, Performance.md) in FTXUI; only visible rows become elements.
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ftxui/component/component.hpp>
#include <ftxui/component/screen_interactive.hpp>
#include <ftxui/dom/elements.hpp>
#include <ftxui/screen/terminal.hpp>

using namespace ftxui;
using Row = std::array<std::string, 5>;

struct Theme { std::string name; int bg, stripe, panel, text, accent; };
static const Theme themes[] = {
    {"Night", 0x14161f, 0x1c1f2b, 0x262a3a, 0xdfe3f0, 0x7aa5f5},
    {"Paper", 0xfbf8f1, 0xf0ece1, 0xe4dfd0, 0x2b2823, 0x1f5aa6},
    {"Forest", 0x101c16, 0x17261e, 0x20342a, 0xd8eadf, 0x6fcf8f},
    {"Ember", 0x1f1412, 0x2b1c19, 0x3a2622, 0xf2e0d8, 0xf59a5c},
};

static Decorator paint(int fg, int bg) {
    auto rgb = [](int c) { return Color::RGB(c >> 16, c >> 8 & 255, c & 255); };
    return color(rgb(fg)) | bgcolor(rgb(bg));
}

static std::string numbered(const char *format, int n) {
    char buffer[32];
    std::snprintf(buffer, sizeof buffer, format, n);
    return buffer;
}

static Element line(const Row &row) {
    auto cell = [&](int i, int width) { return text(row[i]) | size(WIDTH, EQUAL, width); };
    return hbox({cell(0, 8), cell(1, 24), cell(2, 12), cell(3, 12), text(row[4]) | xflex});
}

int main() {
    const int count = 10000;
    const char *statuses[] = {"ok", "warning", "failed"};
    std::vector<Row> rows;
    for (int i = 0; i < count; i++)
        rows.push_back({numbered("%05d", i), numbered("component-%05d", i), statuses[i % 3],
                        std::to_string(i * 7919 % 100000), numbered("Sample text for row %d", i)});
    if (const char *cell = std::getenv("BENCH_CELL")) rows[1][1] = cell;

    int theme = 0, selected = 0, top = 0;
    auto screen = ScreenInteractive::Fullscreen();
    screen.TrackMouse(false);
    auto view = Renderer([&] {
        const Theme &t = themes[theme];
        const int visible = std::max(Terminal::Size().dimy - 5, 1);
        top = std::max(top, selected - visible + 1);
        Elements items, lines{line({"ID", "Name", "Status", "Value", "Note"})};
        for (int i = 1; i <= 30; i++) items.push_back(text(numbered(" Item %02d", i)));
        for (int i = top; i < std::min(top + visible, count); i++)
            lines.push_back(line(rows[i]) | (i == selected ? paint(t.bg, t.accent)
                                                           : paint(t.text, i % 2 ? t.stripe : t.bg)));
        return vbox({
            text(" Theme bench: " + t.name) | paint(t.bg, t.accent),
            hbox({vbox(std::move(items)) | size(WIDTH, EQUAL, 24) | paint(t.text, t.panel),
                  vbox(std::move(lines)) | borderLight | paint(t.accent, t.bg) | flex}) | flex,
            text(" t theme  j down  q quit") | paint(t.bg, t.accent),
        });
    });
    screen.Loop(CatchEvent(view, [&](Event event) {
        if (event == Event::t) theme = (theme + 1) % 4;
        else if (event == Event::j) selected = std::min(selected + 1, count - 1);
        else if (event == Event::q) screen.Exit();
        else return false;
        return true;
    }));
}
