/* The evident order of pegs' names. */
#include "hanoi/reader/reader.h"
#include "hanoi/reader/token.h"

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
    (" auxiliary aux spare temp tmp helper via with middle intermediate buffer auxiliar auxiliaire "
     "hilfe "),
    " target destination dest dst goal end to destino ziel arrivée "};

/* The place in a row that one word of the name has: the A of "Tower A", the 1 of "T1" or the "from"
 * of "fromPole". RT_PEG_COUNT if there is none. */
static unsigned place_of(const char *name, const char *const *row)
{
    g_autoptr(GArray) buffer = g_array_new(FALSE, FALSE, sizeof(rt_token));
    const rt_token *word = rt_tokens_read(buffer, name, strlen(name), 1, &(rt_spelling){0});
    for (; word->kind != RT_EDGE; word++) {
        bool has_prefix = word->kind == RT_WORD && g_ascii_isdigit(word->text[word->length - 1]);
        g_autofree char *lower = g_utf8_strdown(word->text + has_prefix, word->length - has_prefix);
        g_autofree char *key = g_strconcat(" ", lower, " ", NULL);
        for (unsigned place = 0; place < RT_PEG_COUNT; place++)
            if (strstr(row[place], key))
                return place;
    }
    return RT_PEG_COUNT;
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
        unsigned place = place_of(names[peg], row);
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
