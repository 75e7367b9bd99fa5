/* Opening and closing the terminal. Signals are held back except while waiting for a key, so that
 * none is lost just before the wait or cuts a drawing in two. */
#include "terminal/screen.h"

#include <locale.h>
#include <poll.h>
#include <unistd.h>

#include <term.h>

#define OTHER_WAYS "use `rectree trace` to read the run, or add -o page.html to step in a browser"

enum { ESCAPE_MILLISECONDS = 50, LONGEST_WAIT = 60 * G_USEC_PER_SEC };

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};

/* Terminals disagree with their own descriptions about these two keys. */
static const struct {
    const char *sequence;
    int key;
} spellings[] = {
    {"\033[H", KEY_HOME}, {"\033OH", KEY_HOME}, {"\033[1~", KEY_HOME},
    {"\033[F", KEY_END},  {"\033OF", KEY_END},  {"\033[4~", KEY_END},
};

static volatile sig_atomic_t ended_by;

static bool can_place_cursor(void)
{
    int problem = 0;
    if (setupterm(NULL, STDOUT_FILENO, &problem) != OK)
        return false;
    bool can = cursor_address != NULL;
    del_curterm(cur_term);
    return can;
}

/* Standard input may be the program's, or a saved trace. */
static FILE *open_keyboard(rt_error *error)
{
    FILE *keyboard = isatty(STDOUT_FILENO) ? fopen("/dev/tty", "re") : NULL;
    if (!keyboard)
        rt_fail(error, "step needs a terminal; " OTHER_WAYS);
    return keyboard;
}

bool terminal_is_there(rt_error *error)
{
    FILE *keyboard = open_keyboard(error);
    if (!keyboard)
        return false;
    fclose(keyboard);
    return can_place_cursor() ||
           rt_fail(error, "TERM names no terminal that step can draw on; set it, " OTHER_WAYS);
}

static void note_signal(int number)
{
    ended_by = number;
}

/* A signal that was being ignored, as under nohup, stays so. */
static void handle_ending_signals(void (*handler)(int))
{
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        if (signal(ending_signals[i], handler) == SIG_IGN)
            signal(ending_signals[i], SIG_IGN);
}

/* Curses has its own handlers for resizing and for Ctrl-Z. */
static void hold_signals(sigset_t *usual_mask)
{
    sigset_t held;
    sigemptyset(&held);
    sigaddset(&held, SIGWINCH);
    sigaddset(&held, SIGTSTP);
    for (size_t i = 0; i < G_N_ELEMENTS(ending_signals); i++)
        sigaddset(&held, ending_signals[i]);
    sigprocmask(SIG_BLOCK, &held, usual_mask);
}

static void release_signals(const screen *s)
{
    handle_ending_signals(SIG_DFL);
    sigprocmask(SIG_SETMASK, &s->usual_mask, NULL);
    if (ended_by)
        raise(ended_by);
}

bool screen_open(screen *s, rt_error *error)
{
    s->keyboard = open_keyboard(error);
    if (!s->keyboard)
        return false;
    /* Like every other verb, this one writes UTF-8 whatever the user's locale. */
    if (!setlocale(LC_CTYPE, "C.UTF-8"))
        setlocale(LC_CTYPE, "");
    hold_signals(&s->usual_mask);
    handle_ending_signals(note_signal);
    s->curses = newterm(NULL, stdout, s->keyboard);
    if (!s->curses) {
        fclose(s->keyboard);
        release_signals(s);
        return rt_fail(error, "the terminal could not be set up; " OTHER_WAYS);
    }
    cbreak();
    noecho();
    curs_set(0);
    keypad(stdscr, true);
    nodelay(stdscr, true);
    set_escdelay(ESCAPE_MILLISECONDS);
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++)
        define_key(spellings[i].sequence, spellings[i].key);
    return true;
}

void screen_close(screen *s)
{
    endwin();
    delscreen(s->curses);
    fclose(s->keyboard);
    release_signals(s);
}

int screen_key(const screen *s, gint64 deadline)
{
    int key = getch();
    if (key != ERR)
        return key;
    gint64 wait = CLAMP(deadline - g_get_monotonic_time(), 0, LONGEST_WAIT);
    struct timespec span = {wait / G_USEC_PER_SEC, wait % G_USEC_PER_SEC * 1000};
    struct pollfd keyboard = {.fd = fileno(s->keyboard), .events = POLLIN};
    ppoll(&keyboard, 1, &span, &s->usual_mask);
    return ended_by || keyboard.revents & (POLLHUP | POLLERR | POLLNVAL) ? KEY_ENDED : getch();
}
