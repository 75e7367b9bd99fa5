/* Quotes a list, and says what to do about a line that is in doubt. */
#include "hanoi/check/messages.h"

#include "base/text.h"

char *rt_quote(const char *text, size_t length)
{
    enum { WIDEST = 200, ESCAPE = 033 };
    g_autoptr(GString) plain = g_string_new(NULL);
    for (size_t i = 0; i < length && plain->len < sizeof(rt_passage); i++) {
        if (text[i] == ESCAPE) /* a colour code ends with a letter */
            while (i < length && !g_ascii_isalpha(text[i]))
                i++;
        else if (!g_ascii_isspace(text[i]) || i + 1 == length || !g_ascii_isspace(text[i + 1]))
            g_string_append_c(plain, g_ascii_isspace(text[i]) ? ' ' : text[i]);
    }
    g_autofree char *clean = rt_text_clean(plain->str);
    return rt_text_clipped(clean, WIDEST);
}

char *rt_reading_advice(const rt_reading *reading)
{
    g_autofree char *pattern =
        rt_text_clean(reading->pattern ? reading->pattern : "Disk {disk}: {from} to {to}");
    g_autofree char *quoted = g_shell_quote(pattern);
    return g_strconcat("say how a move is worded, as in --pattern ", quoted, NULL);
}

char *rt_reading_doubt(const rt_reading *reading)
{
    char *const *names = reading->names;
    g_autofree char *name = rt_quote(reading->doubt.text, reading->doubt.length);
    g_autofree char *advice = rt_reading_advice(reading);
    if (reading->doubt_kind == RT_FOURTH_PEG)
        return g_strdup_printf("\"%s\" is none of the pegs %s, %s and %s", name, names[0], names[1],
                               names[2]);
    return g_strconcat("it may be a move, but is not worded like the others; if it is none, ",
                       advice, NULL);
}
