/* The stepper in the terminal: its keys, and the loop that draws a moment and waits for one. */
#include "terminal/panels.h"
#include "terminal/screen.h"

#include <string.h>

#define CONTROL(letter) (0x1F & (letter))

enum { DELETE = 0x7F, LONGEST_ANSWER = 48 };
static const double usual_speed = 2, least_speed = 0.1, greatest_speed = 50;

typedef enum { STEPPING, PLAYING, ASKING, HELPING, LEAVING } mode;

typedef struct {
    rt_step_place place;
    const rt_options *options;
    overview overview;
    mode mode;
    bool ghosts;
    double speed;
    gint64 next_step; /* while playing */
    GString *answer;  /* to "Go to" */
    bool refused;     /* the last answer named no action */
} stepper;

static void set_timer(stepper *s)
{
    s->next_step = g_get_monotonic_time() + (gint64)(G_USEC_PER_SEC / s->speed);
}

static void play_step(stepper *s)
{
    s->place.index = rt_step_next(&s->place);
    s->mode = s->place.index == rt_step_end(&s->place) ? STEPPING : PLAYING;
    set_timer(s);
}

static void play_or_pause(stepper *s)
{
    if (s->mode == PLAYING) {
        s->mode = STEPPING;
        return;
    }
    if (s->place.index == rt_step_end(&s->place))
        s->place.index = rt_step_start(&s->place);
    play_step(s);
}

static void speed_up(stepper *s)
{
    s->speed = MIN(s->speed * 2, greatest_speed);
    set_timer(s);
}

static void slow_down(stepper *s)
{
    s->speed = MAX(s->speed / 2, least_speed);
}

static void switch_ghosts(stepper *s)
{
    s->ghosts = !s->ghosts;
}

static void ask(stepper *s)
{
    s->mode = ASKING;
    g_string_truncate(s->answer, 0);
}

static void help(stepper *s)
{
    s->mode = HELPING;
}

static void leave(stepper *s)
{
    s->mode = LEAVING;
}

/* A key either leads to another place, or does something to the stepper. */
static const struct {
    int key;
    const char *name, *hint; /* the hint is for the last line, or NULL */
    const char *help;
    rt_count (*target)(const rt_step_place *p);
    void (*act)(stepper *s);
} keys[] = {
    {KEY_RIGHT, "→", "next", "The next call, action or return", rt_step_next, NULL},
    {KEY_LEFT, "←", "back", "One step back", rt_step_back, NULL},
    {'o', "o", "over", "Over: take the next call as one step", rt_step_over, NULL},
    {'u', "u", "out", "Out: go on until the running frame returns", rt_step_out, NULL},
    {'m', "m", "action", "The next action, such as a move", rt_step_next_action, NULL},
    {'M', "M", NULL, "The action before", rt_step_previous_action, NULL},
    {'g', "g", "go to", "Go to an action: its number, half or last", NULL, ask},
    {KEY_HOME, "Home", NULL, "The start", rt_step_start, NULL},
    {KEY_END, "End", NULL, "The end", rt_step_end, NULL},
    {' ', "space", "play", "Play or pause", NULL, play_or_pause},
    {'+', "+", NULL, "Play faster", NULL, speed_up},
    {'-', "-", NULL, "Play slower", NULL, slow_down},
    {'h', "h", NULL, "Show or hide ghosts: calls that do nothing", NULL, switch_ghosts},
    {'?', "?", "help", "This help", NULL, help},
    {'q', "q", "quit", "Leave", NULL, leave},
};

static void follow_key(stepper *s, int key)
{
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        if (keys[i].key == key && keys[i].act) {
            keys[i].act(s);
        } else if (keys[i].key == key) {
            s->place.index = keys[i].target(&s->place);
            s->mode = STEPPING;
        }
    }
}

/* The answer means what it would as --at. */
static void go_to_answer(stepper *s)
{
    s->mode = STEPPING;
    if (s->answer->len == 0)
        return;
    rt_options *options = rt_options_for(s->options, "step", "terminal");
    rt_error error = {0};
    rt_selection selection;
    s->refused = !rt_options_set(options, "at", s->answer->str, &error) ||
                 !rt_select(s->place.trace, options, &selection, &error);
    if (!s->refused)
        s->place.index = selection.moment;
    rt_options_free(options);
}

static void edit_answer(stepper *s, int key)
{
    if (key == '\n' || key == KEY_ENTER)
        go_to_answer(s);
    else if (key == KEY_ESCAPE || key == 'q')
        s->mode = STEPPING;
    else if (key == KEY_BACKSPACE || key == DELETE || key == CONTROL('H'))
        g_string_truncate(s->answer, MAX(s->answer->len, 1) - 1);
    else if (key > ' ' && key < DELETE && s->answer->len < LONGEST_ANSWER)
        g_string_append_c(s->answer, (char)key);
}

static void take_key(stepper *s, int key)
{
    if (key == KEY_RESIZE)
        return;
    s->refused = false;
    if (key == KEY_ENDED)
        leave(s);
    else if (key == CONTROL('L'))
        clearok(curscr, true);
    else if (s->mode == ASKING)
        edit_answer(s, key);
    else if (s->mode == HELPING)
        s->mode = STEPPING;
    else
        follow_key(s, key);
}

static void put_hint(pen *p, const char *key, const char *hint)
{
    put(p, ACCENT, key);
    put(p, FAINT, " ");
    put(p, FAINT, hint);
    enum { ROOMY = 80 }; /* columns, in which all hints fit with two spaces between them */
    p->x += COLS >= ROOMY ? 2 : 1;
}

static void draw_question(const stepper *s, pen p)
{
    g_autofree char *question = g_strdup_printf("Go to %s (a number, half or last): ",
                                                rt_trace_run(s->place.trace)->action_word);
    bool crowded = width_of(question) + (int)s->answer->len >= p.end - p.x;
    put(&p, ACCENT, crowded ? "Go to: " : question);
    put(&p, STRONG, s->answer->str);
    put(&p, CURRENT, " ");
}

static void draw_refusal(const stepper *s, pen p)
{
    const rt_tally *before = &s->place.part.before, *size = &s->place.part.size;
    const char *word = rt_trace_run(s->place.trace)->action_word;
    g_autofree char *text =
        size->actions == 0 ? g_strdup_printf("There is no %s to go to.", word)
                           : g_strdup_printf("No such %s: give half, last, or %s to %s.", word,
                                             rt_count_text(before->actions + 1).text,
                                             rt_count_text(before->actions + size->actions).text);
    put(&p, FAULT, text);
}

static void draw_last_line(const stepper *s, pen p)
{
    if (s->mode == ASKING) {
        draw_question(s, p);
    } else if (s->refused) {
        draw_refusal(s, p);
    } else if (s->mode == PLAYING) {
        g_autofree char *pace = g_strdup_printf("Playing, %.3g a second", s->speed);
        put_hint(&p, pace, "");
        put_hint(&p, "space", "pause");
        put_hint(&p, "+", "faster");
        put_hint(&p, "-", "slower");
    } else {
        for (size_t i = 0; i < G_N_ELEMENTS(keys); i++)
            if (keys[i].hint)
                put_hint(&p, keys[i].name, keys[i].hint);
    }
}

static void draw_help(void)
{
    enum { WIDTH = 68, OTHER_ROWS = 5, HEIGHT = G_N_ELEMENTS(keys) + OTHER_ROWS, KEY_COLUMN = 8 };
    area a = {MAX(0, LINES - HEIGHT) / 2, MAX(0, COLS - WIDTH) / 2, MIN(LINES, HEIGHT),
              MIN(COLS, WIDTH)};
    a = put_heading(a, "Keys");
    for (size_t i = 0; i < G_N_ELEMENTS(keys); i++) {
        pen p = pen_at(cut_top(&a, 1), 0);
        put(&p, ACCENT, keys[i].name);
        p.x = a.left + KEY_COLUMN;
        put(&p, PLAIN, keys[i].help);
    }
    cut_top(&a, 1);
    cut_top(&a, put_wrapped(a, PLAIN,
                            "(6) is frame 6, ◆5 the 5th action, and ◇7 one still to come. In the "
                            "data, ▸ is the frame's cell, ╰─╯ its range, and • the last change."));
    put_wrapped(a, FAINT, "Any key goes back.");
}

static void draw(const stepper *s)
{
    erase();
    if (s->mode == HELPING)
        draw_help();
    else
        draw_last_line(s, pen_at(draw_panels(&s->place, &s->overview, s->ghosts), 0));
    refresh();
}

/* Keys that have piled up are all taken before the next drawing, so a held key never runs on. */
static void take_keys(stepper *s, const screen *terminal)
{
    int key = screen_key(terminal, s->mode == PLAYING ? s->next_step : NEVER);
    while (key != KEY_NONE) {
        take_key(s, key);
        key = s->mode == LEAVING ? KEY_NONE : screen_key(terminal, AT_ONCE);
    }
}

/* It is the same wherever the stepper opens, and whether or not it shows ghosts. */
static rt_graph *graph_to_survey(const stepper *s, rt_error *error)
{
    rt_selection part = s->place.part;
    part.moment = 0;
    part.ghosts = !s->place.trace->plugin;
    rt_graph_request request = rt_graph_request_for(s->options, &part);
    return rt_graph_for(s->place.trace, s->options, &part, &request, error);
}

rt_status terminal_step(const rt_trace *trace, const rt_options *options, bool colour,
                        rt_error *error)
{
    const char *speed = rt_options_get(options, "speed");
    g_autoptr(GString) answer = g_string_new(NULL);
    stepper s = {.place.trace = trace,
                 .options = options,
                 .speed = speed ? g_ascii_strtod(speed, NULL) : usual_speed,
                 .answer = answer};
    screen terminal;
    if (!rt_select(trace, options, &s.place.part, error))
        return RT_REFUSED;
    g_autoptr(rt_graph) graph = graph_to_survey(&s, error);
    if (!graph || !screen_open(&terminal, error))
        return RT_REFUSED;
    s.overview = (overview){graph, data_plan_for(graph->survey)};
    s.place.index = s.place.part.moment;
    s.ghosts = s.place.part.ghosts;
    styles_start(colour);
    while (s.mode != LEAVING) {
        draw(&s);
        take_keys(&s, &terminal);
        if (s.mode == PLAYING && g_get_monotonic_time() >= s.next_step)
            play_step(&s);
    }
    screen_close(&terminal);
    return rt_trace_at_fault(trace) ? RT_AT_FAULT : RT_DONE;
}
