/* How well a spelling explains a text. Some spelling finds moves in almost anything, so a reading
 * must first be credible: either the list is right by it, or it shows a program's regular output.
 */
#include "check/sample.h"

#include "check/names.h"

enum { FEW = 3, MOST_WORDINGS = 8, MOST_LINES_TO_A_MOVE = 16, MOST_LINES_OF_BANNER = 12 };
enum { LARGEST_VOCABULARY = 80 };

static bool is_ordered(const char *const *names)
{
    unsigned places[RT_PEG_COUNT];
    return names[2] && rt_names_order((char **)names, places); /* which fills in only a NULL */
}

/* How many of the pegs that the moves use have unusual names. */
static int unusual_count(const rt_sample *sample, rt_play play)
{
    int count = 0;
    for (unsigned peg = 0; peg < RT_PEG_COUNT; peg++)
        count += play.uses[peg] && !rt_name_is_usual(sample->spelling.names[peg]);
    return count;
}

int rt_sample_other_wordings(const rt_sample *sample)
{
    int count = 0;
    for (unsigned i = 0; i < sample->wordings->len; i++) {
        const rt_wording *w = rt_sample_wording(sample, i);
        count += w->taken && !w->parent;
    }
    return count;
}

/* Almost any sentence can be read as one move, so one move needs much evidence. */
static bool is_credible_alone(const rt_sample *sample)
{
    const rt_wording *main = sample->main;
    const rt_statement *statement = main->first;
    bool directed = main->evidence != RT_BY_POSITION;
    if (main->says_move || main->says_disk)
        return main->linked;
    if (sample->lines > FEW + 1)
        return false;
    return statement->has_words ? directed && !sample->numeric
                                : directed || statement->slot_count == 2;
}

/* Whether the spelling shows what is there, and not what it forces on the text. */
static bool is_natural(const rt_sample *sample, rt_play play, bool names_given)
{
    const rt_wording *main = sample->main;
    const char *const *names = sample->spelling.names;
    bool fixed = main->fixed != RT_NONE && !rt_name_is_usual(names[main->fixed]);
    bool stray_letter = !play.optimal && play.uses[0] && play.uses[1] && play.uses[2] &&
                        rt_names_are_mixed(names) && !is_ordered(names);
    bool word_for_a_peg = !names_given && (fixed || stray_letter);
    bool needless_cuts = sample->spelling.links > 0 && play.moves < FEW * play.lines;
    bool needless_grain =
        sample->spelling.grain != RT_GRAIN_WORDS && (play.moves < FEW || !main->varies);
    return play.idle < play.moves && !word_for_a_peg && !needless_cuts && !needless_grain;
}

static bool looks_like_code(rt_slice text)
{
    for (const char *at = text.start + 1; at < text.end; at++)
        if (*at == '(' && g_ascii_isalpha(at[-1]))
            return true;
    return *rt_skip_blanks(text.start, text.end) == '#';
}

/* A wrong list is still a program's output: a few wordings, over and over. Prose is not. */
static bool is_regular(const rt_sample *sample, rt_play play, bool familiar)
{
    const rt_wording *main = sample->main;
    /* The program itself, handed in by mistake, has a line or two that read like moves. */
    if (sample->lines > play.moves * MOST_LINES_TO_A_MOVE + MOST_LINES_OF_BANNER ||
        (play.moves < FEW && looks_like_code(main->first->text)))
        return false;
    bool all_pegs = play.uses[0] && play.uses[1] && play.uses[2];
    if (rt_sample_other_wordings(sample) > MOST_WORDINGS ||
        (!familiar && !play.optimal && (!all_pegs || play.moves < FEW)))
        return false;
    if (sample->spelling.grain != RT_GRAIN_WORDS &&
        (rt_sample_other_wordings(sample) > 1 ||
         (main->evidence == RT_BY_POSITION && main->first->has_words)))
        return false;
    return main->evidence != RT_BY_POSITION || 2 * play.idle <= play.moves;
}

bool rt_sample_is_credible(const rt_sample *sample, rt_play play, bool names_given)
{
    const rt_wording *main = sample->main;
    bool directed = main->evidence != RT_BY_POSITION, numbered = main->roles.disk != RT_NONE;
    bool natural = is_natural(sample, play, names_given);
    bool familiar = names_given || unusual_count(sample, play) == 0;
    if (play.optimal &&
        play.moves >= (natural && (directed || !main->commentary) ? FEW : RT_ENOUGH_MOVES))
        return true;
    if (!natural || !is_regular(sample, play, familiar) || main->shaky ||
        sample->spelling.column > 0)
        return false;
    if (directed && numbered)
        return familiar || main->varies || main->pulled == 2;
    if (main->commentary && !numbered && (main->evidence < RT_BY_HEADER || !main->varies))
        return false;

    if (!main->varies)
        return familiar && is_credible_alone(sample);
    return directed || familiar || play.moves >= FEW;
}

static bool is_keyword(rt_slice word)
{
    static const char *const keywords[] = {"def", "import", "include", "printf", "void"};
    for (size_t i = 0; i < G_N_ELEMENTS(keywords); i++)
        if (rt_slices_equal(word, rt_slice_of(keywords[i])))
            return true;
    return false;
}

bool rt_reads_like_prose(rt_slice text)
{
    g_autoptr(GHashTable) words = g_hash_table_new(NULL, NULL);
    while (text.start < text.end && g_hash_table_size(words) <= LARGEST_VOCABULARY) {
        rt_token token = rt_token_take(&text);
        if (is_keyword(token.text))
            return true;
        if (token.kind == RT_TOKEN_WORD)
            g_hash_table_add(words, GSIZE_TO_POINTER(token.hash));
    }
    return g_hash_table_size(words) > LARGEST_VOCABULARY;
}

bool rt_sample_is_prose(const rt_sample *sample, rt_slice text)
{
    const rt_wording *main = sample->main;
    bool plain =
        (main->says_move || main->says_disk) && main->linked && main->statements->len >= FEW;
    return !plain && rt_reads_like_prose(text);
}

/* Many moves in few wordings are a good explanation, the more so if they are legal. */
int rt_sample_score(const rt_sample *sample, rt_play play)
{
    const rt_wording *main = sample->main;
    const char *const *names = sample->spelling.names;
    unsigned weight = main->evidence != RT_BY_POSITION ? 6 : sample->numeric ? 2 : 5;
    weight = is_ordered(names) ? weight + 1 : weight - rt_names_are_mixed(names);
    int score = (int)(play.moves * (weight + (play.optimal ? 4 : 0)) + play.legal * 3);
    score -= play.optimal ? 0 : (int)(play.stuck * weight / 2);
    score += (main->roles.disk != RT_NONE) + 2 * main->pulled - 2 * unusual_count(sample, play);
    score -=
        (int)play.idle * 5 + main->commentary + 2 * (ABS(main->roles.to - main->roles.from) - 1);
    score -= sample->doubted ? 6 : 0;
    return MAX(score - 4 * rt_sample_other_wordings(sample), 1);
}
