/* Text that came from users: making it safe to show, measuring it, and cutting it to size. */
#ifndef RT_BASE_TEXT_H
#define RT_BASE_TEXT_H

#include <rectree/base.h>

#include <glib.h>

/* Whether the text is valid UTF-8 on one line, with nothing that a terminal or XML would choke on.
 */
bool rt_text_is_clean(const char *text);

/* A copy that is: tabs become spaces, and other controls their pictures, such as ␛. */
char *rt_text_clean(const char *text);

/* Appends what rt_text_clipped gives. */
void rt_text_append_clipped(GString *to, const char *text, size_t width);

/* A short, clean copy of anything that a user typed, for quoting in a message. */
typedef struct {
    char text[256];
} rt_excerpt;

rt_excerpt rt_text_excerpt(const char *text);

/* The length of the identifier that starts here, or 0. */
size_t rt_text_identifier(const char *text);

/* Whether those bytes of a text are just that word. */
bool rt_text_is(const char *text, size_t length, const char *word);

/* Appends an exponent, such as "n−12", in raised characters. Those that have none are left out. */
void rt_text_append_raised(GString *to, const char *exponent);

/* The character that a raised one stands for, or 0. */
gunichar rt_text_lowered(gunichar raised);

/* Finds the word most like a mistyped one: offer each candidate, then read `advice`. */
typedef struct {
    const char *typed;
    size_t best_distance;
    char advice[64]; /* " (did you mean tree?)", or "" */
} rt_suggestion;

void rt_suggest(rt_suggestion *suggestion, const char *prefix, const char *candidate);

#endif
