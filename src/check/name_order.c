/* The evident order of pegs' names. */
#include "check/names.h"

#include <string.h>

/* Left to right. A place may have several words. */
static const char *const rows[][RT_PEG_COUNT] = {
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
    " source src start origin origen ", " aux auxiliary spare temp tmp helper via auxiliar ",
    " destination dest dst target goal end destino "};

static int place_in_row(const char *const *row, const char *name)
{
    if (strchr(name, ' '))
        return RT_NONE;
    g_autofree char *key = rt_word_key(rt_slice_of(name));
    for (int place = 0; place < RT_PEG_COUNT; place++)
        if (strstr(row[place], key))
            return place;
    return RT_NONE;
}

bool rt_name_is_usual(const char *name)
{
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (place_in_row(rows[i], name) != RT_NONE)
            return true;
    return place_in_row(roles, name) != RT_NONE || (g_ascii_isalnum(name[0]) && !name[1]);
}

/* The first of a place's words, in the letter case of another name. */
static char *spelled_like(const char *words, const char *model)
{
    g_autofree char *word = g_strndup(words + 1, strcspn(words + 1, " "));
    g_autofree char *capitals = g_utf8_strup(model, -1);
    if (strcmp(capitals, model) == 0)
        return g_utf8_strup(word, -1);
    if (g_ascii_isupper(*model))
        *word = g_ascii_toupper(*word);
    return g_steal_pointer(&word);
}

static bool order_by_row(const char *const *row, char *names[RT_PEG_COUNT],
                         unsigned places[RT_PEG_COUNT])
{
    unsigned taken = 0, missing = RT_PEG_COUNT, free_place = 0 + 1 + 2;
    const char *model = NULL;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        if (!names[peg]) {
            missing = peg;
            continue;
        }
        int place = place_in_row(row, names[peg]);
        if (place == RT_NONE || taken >> place & 1)
            return false;
        taken |= 1U << place;
        places[peg] = (unsigned)place;
        free_place -= places[peg];
        model = names[peg];
    }
    if (missing == RT_PEG_COUNT)
        return true;
    /* One name implies nothing. */
    if (!model || free_place >= RT_PEG_COUNT ||
        (taken | 1U << free_place) != (1U << RT_PEG_COUNT) - 1)
        return false;
    places[missing] = free_place;
    names[missing] = spelled_like(row[free_place], model);
    return true;
}

/* Numbers stand in their order, and so do neighbouring letters such as P, Q, R. */
static bool order_by_value(char *names[RT_PEG_COUNT], unsigned places[RT_PEG_COUNT])
{
    guint64 values[RT_PEG_COUNT], least = G_MAXUINT64, most = 0;
    unsigned letters = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++) {
        const char *name = names[peg];
        bool letter = name && g_ascii_isalpha(name[0]) && !name[1];
        letters += letter;
        if (letter)
            values[peg] = (guchar)name[0];
        else if (!name || !g_ascii_string_to_unsigned(name, 10, 0, G_MAXINT, &values[peg], NULL))
            return false;
        least = MIN(least, values[peg]);
        most = MAX(most, values[peg]);
    }
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        places[peg] = values[peg] == least ? 0 : values[peg] == most ? 2 : 1;
    return places[0] + places[1] + places[2] == 0 + 1 + 2 &&
           (letters == 0 || (letters == RT_PEG_COUNT && most - least == 2));
}

bool rt_names_order(char *names[RT_PEG_COUNT], unsigned places[RT_PEG_COUNT])
{
    for (size_t i = 0; i < G_N_ELEMENTS(rows); i++)
        if (order_by_row(rows[i], names, places))
            return true;
    return order_by_value(names, places);
}

bool rt_names_order_by_role(char *names[RT_PEG_COUNT], unsigned places[RT_PEG_COUNT])
{
    return names[0] && names[1] && names[2] && order_by_row(roles, names, places);
}

bool rt_names_are_mixed(const char *const *names)
{
    bool letter = false, word = false;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        if (names[peg])
            *(g_utf8_strlen(names[peg], -1) > 1 ? &word : &letter) = true;
    return letter && word;
}
