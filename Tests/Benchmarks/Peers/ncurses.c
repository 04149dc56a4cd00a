// The benchmark screen (see the manual, Performance.md) in plain ncursesw.
#define _XOPEN_SOURCE 700
#include <curses.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

enum { ROWS = 10000, ITEMS = 30, SIDE = 24 };
enum { BG, STRIPE, PANEL, TEXT, ACCENT };
enum { BAR = 1, SIDEBAR, FRAME, EVEN, ODD };

static const char *const names[] = {"Night", "Paper", "Forest", "Ember"};
static const int themes[][5] = {
    {0x14161f, 0x1c1f2b, 0x262a3a, 0xdfe3f0, 0x7aa5f5},
    {0xfbf8f1, 0xf0ece1, 0xe4dfd0, 0x2b2823, 0x1f5aa6},
    {0x101c16, 0x17261e, 0x20342a, 0xd8eadf, 0x6fcf8f},
    {0x1f1412, 0x2b1c19, 0x3a2622, 0xf2e0d8, 0xf59a5c},
};
static const char *const statuses[] = {"ok", "warning", "failed"};
static struct { char id[8], name[64], value[8], note[32]; } rows[ROWS];

// The colour itself on a direct-colour terminal, else a near one.
static int colour(int rgb) {
    int r = rgb >> 16, g = rgb >> 8 & 255, b = rgb & 255;
    if (COLORS >= 1 << 24) return rgb;
    if (COLORS >= 256) return 16 + r / 43 * 36 + g / 43 * 6 + b / 43;
    return r / 128 + g / 128 * 2 + b / 128 * 4;
}

static void apply(const int *theme) {
    static const int roles[][2] = {
        [BAR] = {BG, ACCENT}, [SIDEBAR] = {TEXT, PANEL}, [FRAME] = {ACCENT, BG},
        [EVEN] = {TEXT, BG},  [ODD] = {TEXT, STRIPE},
    };
    for (int pair = BAR; pair <= ODD; pair++)
        init_extended_pair(pair, colour(theme[roles[pair][0]]), colour(theme[roles[pair][1]]));
}

static void put(int y, int x, int width, const char *text) {
    if (width <= 0 || move(y, x) == ERR) return;
    hline(' ', width);
    addnstr(text, width);
}

static void put_row(int y, const char *const cells[5]) {
    static const int widths[] = {8, 24, 12, 12};
    for (int i = 0, x = SIDE + 1; i < 5; i++) {
        int room = COLS - 1 - x, width = i < 4 && widths[i] < room ? widths[i] : room;
        put(y, x, width, cells[i]);
        x += width;
    }
}

static void draw(int theme, int selected, int top) {
    char text[64];
    color_set(SIDEBAR, NULL);
    for (int y = 1; y < LINES - 1; y++) {
        snprintf(text, sizeof text, " Item %02d", y);
        put(y, 0, SIDE, y <= ITEMS ? text : "");
    }
    color_set(FRAME, NULL);
    mvhline(1, SIDE, ACS_HLINE, COLS);
    mvhline(LINES - 2, SIDE, ACS_HLINE, COLS);
    mvvline(2, SIDE, ACS_VLINE, LINES - 4);
    mvvline(2, COLS - 1, ACS_VLINE, LINES - 4);
    mvaddch(1, SIDE, ACS_ULCORNER);
    mvaddch(1, COLS - 1, ACS_URCORNER);
    mvaddch(LINES - 2, SIDE, ACS_LLCORNER);
    mvaddch(LINES - 2, COLS - 1, ACS_LRCORNER);
    put_row(2, (const char *[]){"ID", "Name", "Status", "Value", "Note"});
    for (int y = 3, i = top; y < LINES - 2 && i < ROWS; y++, i++) {
        color_set(i == selected ? BAR : i % 2 ? ODD : EVEN, NULL);
        put_row(y, (const char *[]){rows[i].id, rows[i].name, statuses[i % 3], rows[i].value,
                                    rows[i].note});
    }
    color_set(BAR, NULL);
    snprintf(text, sizeof text, " Theme bench: %s", names[theme]);
    put(0, 0, COLS, text);
    put(LINES - 1, 0, COLS, " t theme  j down  q quit");
    refresh();
}

int main(void) {
    for (int i = 0; i < ROWS; i++) {
        sprintf(rows[i].id, "%05d", i);
        sprintf(rows[i].name, "component-%05d", i);
        sprintf(rows[i].value, "%d", i * 7919 % 100000);
        sprintf(rows[i].note, "Sample text for row %d", i);
    }
    if (getenv("BENCH_CELL"))
        snprintf(rows[1].name, sizeof rows[1].name, "%s", getenv("BENCH_CELL"));

    // ncurses does not read COLORTERM: 24-bit colour needs its own terminfo entry.
    const char *term = getenv("TERM"), *depth = getenv("COLORTERM");
    if (term && depth && !strcmp(term, "xterm-256color") && !strcmp(depth, "truecolor")) {
        setenv("TERMINFO", TERMINFO_DIR, 1);
        setenv("TERM", "bench-direct", 1);
    }
    setlocale(LC_ALL, "");
    initscr();
    start_color();
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, TRUE);
    idlok(stdscr, TRUE);

    int theme = 0, selected = 0, top = 0;
    apply(themes[theme]);
    for (int key = 0; key != 'q' && key != ERR; key = getch()) {
        if (key == 't') apply(themes[theme = (theme + 1) % 4]);
        else if (key == 'j') selected += selected < ROWS - 1;
        else if (key != 0 && key != KEY_RESIZE) continue;
        if (LINES > 5 && selected - top >= LINES - 5) top = selected - (LINES - 6);
        draw(theme, selected, top);
    }
    endwin();
}
