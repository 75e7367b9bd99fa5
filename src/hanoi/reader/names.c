/* The evident order of pegs' names. */
#include "hanoi/reader/token.h"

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
    const rt_token *word = rt_tokens_read(buffer, name, strlen(name), 1, (rt_spelling){0});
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

/* Two names imply the third: the first word for its place, in their letter case. */
static bool sort_by_row(const char *const *row, char *names[RT_PEG_COUNT])
{
    char *sorted[RT_PEG_COUNT] = {NULL};
    for (unsigned peg = 0; peg < RT_PEG_COUNT && names[peg]; peg++) {
        unsigned place = place_of(names[peg], row);
        if (place == RT_PEG_COUNT || sorted[place])
            return false;
        sorted[place] = names[peg];
    }
    for (unsigned place = 0; place < RT_PEG_COUNT; place++) {
        if (sorted[place])
            continue;
        char *word = sorted[place] = g_strndup(row[place] + 1, strcspn(row[place] + 1, " "));
        for (size_t i = 0; word[i] && g_ascii_isupper(names[0][MIN(i, strlen(names[0]) - 1)]); i++)
            word[i] = g_ascii_toupper(word[i]);
    }
    memcpy(names, sorted, sizeof sorted);
    return true;
}

static int by_value(const void *left, const void *right)
{
    const char *a = *(char *const *)left, *b = *(char *const *)right;
    return strlen(a) != strlen(b) ? (int)strlen(a) - (int)strlen(b) : g_ascii_strcasecmp(a, b);
}

/* Numbers stand in their order, and so do neighbouring letters such as P, Q, R. */
static bool sort_by_value(char *names[RT_PEG_COUNT])
{
    qsort(names, RT_PEG_COUNT, sizeof *names, by_value);
    g_autofree char *all = g_strconcat(names[0], names[1], names[2], NULL);
    bool are_neighbours = strlen(all) == RT_PEG_COUNT && g_ascii_isalpha(all[0]) &&
                          g_ascii_tolower(all[2]) == g_ascii_tolower(all[0]) + 2;
    return are_neighbours || strspn(all, "0123456789") == strlen(all);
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
