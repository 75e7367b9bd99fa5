/* The numbers that a subject is given. */
#include "base/request.h"

#include "base/count.h"
#include "base/text.h"

bool rt_read_integer(const char *text, const rt_integer_rule *rule, long long *value,
                     rt_error *error)
{
    gint64 number = 0;
    if (g_ascii_string_to_signed(text, 10, rule->least, rule->most, &number, NULL)) {
        *value = number;
        return true;
    }
    bool too_large = rule->why && rt_count_parse(text, &(rt_count){0});
    return rt_fail(error, "%s must be a whole number from %lld to %lld, not \"%s\"%s%s", rule->what,
                   rule->least, rule->most, rt_text_excerpt(text).text, too_large ? ": " : "",
                   too_large ? rule->why : "");
}

static const char *remedy_for(const char *extra_word)
{
    if (!g_ascii_isalpha(*extra_word) && !strchr(extra_word, '/'))
        return "leave it out";
    return strchr(extra_word, '.')
               ? "a file to write goes after -o"
               : "a subject goes before its numbers, and an option starts with --";
}

bool rt_request_integers(const rt_request *request, const rt_integer_rule *rule, long long *values,
                         size_t count)
{
    if (request->count > count)
        return rt_fail(request->error, "%s takes %zu number%s, so \"%s\" is one word too many; %s",
                       request->name, count, rt_plural(count),
                       rt_text_excerpt(request->args[count]).text,
                       remedy_for(request->args[count]));
    if (request->count > 0 && request->count < count)
        return rt_fail(request->error, "%s takes %zu numbers; give them all, with spaces between",
                       request->name, count);
    for (size_t i = 0; i < request->count; i++)
        if (!rt_read_integer(request->args[i], rule, &values[i], request->error))
            return false;
    return true;
}
