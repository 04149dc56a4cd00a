// Swift cannot import function-like macros or use C's mutable globals, so they are wrapped here.
#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <locale.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <sys/ioctl.h>
#include <sys/types.h>
#include <term.h>
#include <wchar.h>

// glibc declares it only under _XOPEN_SOURCE, which Swift does not define.
int wcwidth(wchar_t);

static const attr_t tp_bold = A_BOLD;
static const attr_t tp_dim = A_DIM;
static const attr_t tp_invisible = A_INVIS;
static const attr_t tp_italic = A_ITALIC;
static const attr_t tp_protected = A_PROTECT;
static const attr_t tp_reverse = A_REVERSE;
static const attr_t tp_underline = A_UNDERLINE;

// The screen that doupdate() is to show, and the one that it last showed.
static inline WINDOW *tp_next_screen(void) { return newscr; }
static inline WINDOW *tp_shown_screen(void) { return curscr; }
static inline WINDOW *tp_standard_window(void) { return stdscr; }

// The names of the standard capabilities, in the order of a compiled entry, ending in NULL.
static inline const char *const *tp_flag_names(void) { return (const char *const *)boolnames; }
static inline const char *const *tp_number_names(void) { return (const char *const *)numnames; }
static inline const char *const *tp_string_names(void) { return (const char *const *)strnames; }

// The casts are for the ncurses of macOS, which takes each name as `char *`.
static inline int tp_load_entry(const char *name, int *status) {
  return setupterm((char *)name, -1, status);
}
static inline int tp_flag_capability(const char *name) { return tigetflag((char *)name); }
static inline int tp_number_capability(const char *name) { return tigetnum((char *)name); }

// A string capability, or NULL: tigetstr() has two ways to say that there is none.
static inline const char *tp_string_capability(const char *name) {
  const char *value = tigetstr((char *)name);
  return value == (const char *)-1 ? NULL : value;
}

#ifndef __APPLE__
// A space. Pairs above 255 fit only in the last argument of setcchar().
static inline cchar_t tp_blank(attr_t attributes, int pair) {
  cchar_t cell;
  setcchar(&cell, L" ", attributes, 0, &pair);
  return cell;
}
#endif

static inline int tp_use_character_locale(const char *name) {
  return setlocale(LC_CTYPE, name) != NULL;
}

static inline struct winsize tp_window_size(int descriptor) {
  struct winsize size = {0};
  ioctl(descriptor, TIOCGWINSZ, &size);
  return size;
}

// Swift gives this a different type with musl, whose FILE is opaque.
typedef FILE *tp_stream;

// stdio picks its buffering at first use, and must not pick it while output goes to a file.
static inline void tp_buffer_standard_output_by_line(void) {
  fflush(stdout);
  setvbuf(stdout, NULL, _IOLBF, 0);
}
static inline void tp_flush_standard_output(void) { fflush(stdout); }

// Frees the disk space of a file's first bytes, where the system can. Its size stays the same.
#ifdef __linux__
// glibc declares it only under _GNU_SOURCE, which Swift does not define.
int fallocate(int, int, off_t, off_t);
static inline void tp_release_file_start(int descriptor, off_t length) {
  const int keep_size = 1, punch_hole = 2;
  fallocate(descriptor, punch_hole | keep_size, 0, length);
}
#else
static inline void tp_release_file_start(int descriptor, off_t length) {}
#endif

// How many bytes a read would get. In line mode, that leaves out the line still being typed.
static inline int tp_waiting_bytes(int descriptor) {
  int count = 0;
  ioctl(descriptor, FIONREAD, &count);
  return count;
}

// The members of struct sigaction are macros over unions that differ between C libraries.
static inline struct sigaction tp_signal_action(void (*handler)(int, siginfo_t *, void *)) {
  struct sigaction action = {0};
  action.sa_sigaction = handler;
  action.sa_flags = SA_SIGINFO | SA_RESTART | SA_ONSTACK;
  sigfillset(&action.sa_mask);
  return action;
}
static inline bool tp_is_default_action(struct sigaction action) {
  return action.sa_handler == SIG_DFL;
}
static inline bool tp_is_same_action(struct sigaction first, struct sigaction second) {
  return first.sa_handler == second.sa_handler;
}
