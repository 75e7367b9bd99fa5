/* The evident order of pegs' names. */
#include "hanoi/reader/names.h"

enum { NONE = -1 };

/* Left to right. A place may have several words. */
static const char *const places[][RT_PEG_COUNT] = {
    {" a ", " b ", " c "},
    {" x ", " y ", " z "},
    {" 1 ", " 2 ", " 3 "},
    {" 0 ", " 1 ", " 2 "},
    {" left l ", " middle m mid center centre c ", " right r "},
    {" first ", " second ", " third "},
    {" one ", " two ", " three "},
    {" i ", " ii ", " iii "},
    {" west ", " middle center centre ", " east "},
    {" links linken ", " mitte midden mittleren ", " rechts rechten "},
    {" gauche g ", " milieu centre m ", " droite d "},
    {" izquierda izquierdo esquerda sinistra ", " centro medio meio central ",
     " derecha derecho direita destra "},
    {" а ", " б ", " в "},
    {" а ", " в ", " с "},
    {" α ", " β ", " γ "},
    {" 左 ", " 中 中央 ", " 右 "},
    {" 甲 ", " 乙 ", " 丙 "},
};

/* These tell what a peg is for, not where it stands. */
static const char *const roles[RT_PEG_COUNT] = {
    " source src start from origin origen origem origine quelle départ ",
    " auxiliary aux spare temp tmp helper via with middle intermediate buffer auxiliar auxiliaire "
    "hilfe ",
    " target destination dest dst goal end to destino ziel arrivée "};

/* Of "Tower A", "T1" and "fromPole", only the A, the 1 and the "from" tell a place. */
static char *telling_part(char *const names[RT_PEG_COUNT], unsigned peg)
{
    const char *name = names[peg], *other = names[peg == 0];
    size_t start = 0, end = strlen(name), other_end = strlen(other);
    while (name[start] == other[start] && start + 1 < end && g_ascii_isprint(name[start]) &&
           !g_ascii_islower(name[start + 1]))
        start++;
    size_t hump = start + 1;
    while (hump < end && !(g_ascii_isupper(name[hump]) && g_ascii_islower(name[hump - 1])))
        hump++;
    bool is_shared =
        end - hump < other_end && strcmp(name + hump, other + other_end - (end - hump)) == 0;
    g_autofree char *lower =
        g_utf8_strdown(name + start, (gssize)((is_shared ? hump : end) - start));
    return strchr(lower, ' ') ? g_strdup("  ") : g_strconcat(" ", lower, " ", NULL);
}

/* The first of a place's words, in the letter case of another name. */
static char *spelt_like(const char *words, const char *model)
{
    g_autofree char *word = g_strndup(words + 1, strcspn(words + 1, " "));
    g_autofree char *capitals = g_utf8_strup(model, -1);
    if (strcmp(capitals, model) == 0)
        return g_utf8_strup(word, -1);
    if (g_ascii_isupper(*model))
        *word = g_ascii_toupper(*word);
    return g_steal_pointer(&word);
}

static bool sort_by_row(const char *const *row, char *names[RT_PEG_COUNT])
{
    char *sorted[RT_PEG_COUNT] = {NULL};
    for (unsigned peg = 0; peg < RT_PEG_COUNT && names[peg]; peg++) {
        g_autofree char *key = telling_part(names, peg);
        unsigned place = 0;
        while (place < RT_PEG_COUNT && !strstr(row[place], key))
            place++;
        if (place == RT_PEG_COUNT || sorted[place])
            return false;
        sorted[place] = names[peg];
    }
    for (unsigned place = 0; place < RT_PEG_COUNT; place++)
        sorted[place] = sorted[place] ? sorted[place] : spelt_like(row[place], names[0]);
    memcpy(names, sorted, sizeof sorted);
    return true;
}

static long value_of(const char *name)
{
    guint64 number = 0;
    if (g_ascii_isalpha(name[0]) && !name[1])
        return -(long)G_MAXINT + g_ascii_tolower(name[0]);
    return g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &number, NULL) ? (long)number : NONE;
}

static int by_value(const void *left, const void *right)
{
    long a = value_of(*(char *const *)left), b = value_of(*(char *const *)right);
    return (a > b) - (a < b);
}

/* Numbers stand in their order, and so do neighbouring letters such as P, Q, R. */
static bool sort_by_value(char *names[RT_PEG_COUNT])
{
    char *sorted[RT_PEG_COUNT];
    qsort(memcpy(sorted, names, sizeof sorted), RT_PEG_COUNT, sizeof *sorted, by_value);
    long least = value_of(sorted[0]), most = value_of(sorted[RT_PEG_COUNT - 1]);
    if (least < 0 && (most >= NONE || most - least != RT_PEG_COUNT - 1))
        return false;
    memcpy(names, sorted, sizeof sorted);
    return true;
}

rt_name_order rt_names_sort(char *names[RT_PEG_COUNT])
{
    if (!names[0] || !names[1])
        return RT_UNORDERED;
    for (size_t i = 0; i < G_N_ELEMENTS(places); i++)
        if (sort_by_row(places[i], names))
            return RT_BY_PLACE;
    if (names[RT_PEG_COUNT - 1] && sort_by_value(names))
        return RT_BY_PLACE;
    return sort_by_row(roles, names) ? RT_BY_ROLE : RT_UNORDERED;
}
