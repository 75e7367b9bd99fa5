/* The few words that the reader knows, in many languages. It can do without them, but where it
 * knows a list's words it never reads against them. */
#include "check/phrase.h"

#include <string.h>

enum { LONGEST_WORD = 40, LONGEST_COMPOUND = 3, WORDS_IN_REACH = 4, MOST_TOKENS = 200 };

typedef enum {
    UNKNOWN,
    BEFORE_PEG,
    AFTER_PEG,
    DISK,
    DISKS,
    MOVE,
    ASK,
    TITLE,
    ASIDE,
    FILLER
} meaning;

typedef struct {
    meaning meaning;
    int pull;
    const char *words; /* in lower case, each between spaces */
} entry;

static const entry dictionary[] = {
    // clang-format off
    {BEFORE_PEG, 3, " from form frm off leaves von vom aus van vanaf de del desde du depuis da dal"
        " dalla dallo din fra från frá z ze iz od dari từ из с со от з із από من از מ 从 從 由 自"
        " จาก "},
    {BEFORE_PEG, -3, " to onto into toward towards nach zu zum zur naar vers hacia hasta para pra"
        " verso spre till til ke sang đến tới qua на в во к до στο στον στη στην σε προς إلى الى به"
        " אל ל 到 至 向 往 ไป "},
    {BEFORE_PEG, 2, " source src origin start pop take origen origem origine quelle départ partenza"
        " откуда 起点 源 移動元 출발 "},
    {BEFORE_PEG, -2, " destination dest dst target goal end push destino destinazione ziel arrivée"
        " cible arrivo куда 终点 目标 移動先 도착 "},
    {BEFORE_PEG, -1, " on a à al au alla allo auf sur su sul sulla op på na pe en "},
    {AFTER_PEG, 3, " から より 에서 부터 से থেকে నుండి ról ről ból ből tól től "},
    {AFTER_PEG, -3, " へ に まで 로 에 पर में तक "},
    {AFTER_PEG, 1, " dan den tan ten "},
    {AFTER_PEG, -1, " ya ye ra re "},
    {DISK, 0, " disk disc ring plate piece dish disco disque anneau anillo scheibe schijf skiva skive"
        " dysk krążek kotouč discul korong levy kiekko cakram piringan đĩa диск кольцо δίσκο δίσκος"
        " δίσκου القرص قرص دیسک דיסק डिस्क 盘 盤 碟 圆盘 圓盤 円盤 円板 ディスク 원반 원판 디스크 "},
    {DISKS, 0, " disks discs rings plates pieces discos disques dischi scheiben schijven all"
        " дисков диска диски "},
    {MOVE, 0, " move moves moving moved movement put shift transfer mover mueve mueva muevo mova"
        " movimiento movimento muovi sposta déplacer déplace déplacez deplacer bewege verschiebe"
        " lege zug verplaats flytta flyt przenieś pindahkan chuyển переместить переложить"
        " перенести 移 動 动 이동 "},
    {ASK, 0, " enter input many ingrese introduzca digite entrez combien введите 输入 入力 입력 "},
    {TITLE, 0, " hanoi hanói hanoï task problem puzzle "},
    {ASIDE, 0, " using via through aux auxiliary spare temp tmp helper step depth level usando"
        " auxiliar paso passo über schritt étape через шаг 借助 "},
    {FILLER, 0, " the top topmost peg rod pole tower stack post pin needle of and it one number no "},
    // clang-format on
};

static const entry *look_up(rt_slice word)
{
    if (rt_slice_length(word) > LONGEST_WORD ||
        !g_utf8_validate_len(word.start, rt_slice_length(word), NULL))
        return NULL;
    g_autofree char *key = rt_word_key(word);
    for (size_t i = 0; i < G_N_ELEMENTS(dictionary); i++)
        if (strstr(dictionary[i].words, key))
            return &dictionary[i];
    return NULL;
}

/* In scripts without spaces a word is several tokens, so take the longest that is known. */
static entry take_word(rt_slice word, rt_slice *rest)
{
    const entry *found = look_up(word);
    rt_slice ahead = *rest;
    for (unsigned more = 1; more <= LONGEST_COMPOUND; more++) {
        rt_token next = rt_token_take(&ahead);
        if (next.kind != RT_TOKEN_WORD || next.text.start != word.end)
            break;
        word.end = next.text.end;
        const entry *longer = look_up(word);
        if (longer) {
            found = longer;
            *rest = ahead;
        }
    }
    return found ? *found : (entry){UNKNOWN, 0, NULL};
}

/* A name such as toPeg is several words. */
static rt_slice take_first_hump(rt_slice word, rt_slice *rest)
{
    for (const char *at = word.start + 1; at < word.end; at++)
        if (g_ascii_isupper(*at) && g_ascii_islower(at[-1]) && look_up((rt_slice){word.start, at}))
            return (rt_slice){word.start, rest->start = at};
    return word;
}

/* How many words ago something was said. */
typedef struct {
    unsigned pull, disk;
    bool marks; /* whether there were any so far */
} memory;

static void hear_direction(rt_phrase *phrase, memory *ago, entry word)
{
    if (word.meaning == AFTER_PEG && !phrase->pull_on_last)
        phrase->pull_on_last = word.pull;
    /* The "to" of "going to move" is about no peg. */
    if (word.meaning == MOVE || word.meaning == DISK || ++ago->pull > WORDS_IN_REACH)
        phrase->pull_on_next = 0;
    /* In "vers la tour de C" the first preposition governs the peg. */
    if (word.meaning == BEFORE_PEG && ABS(word.pull) > ABS(phrase->pull_on_next)) {
        phrase->pull_on_next = word.pull;
        ago->pull = 0;
    }
}

static void hear(rt_phrase *phrase, memory *ago, entry word)
{
    hear_direction(phrase, ago, word);
    bool follows_slot = !ago->marks && phrase->words == phrase->unknown_words && phrase->words <= 1;
    phrase->last_may_be_disk |= word.meaning == DISK && follows_slot;
    phrase->last_is_count |= word.meaning == DISKS && follows_slot;
    phrase->asks |= word.meaning == ASK;
    phrase->names_puzzle |= word.meaning == TITLE;
    phrase->says_move |= word.meaning == MOVE;
    phrase->says_disk |= word.meaning == DISK;
    phrase->says_disks |= word.meaning == DISKS;
    ago->disk = word.meaning == DISK ? 0 : ago->disk + 1;
    phrase->next_is_aside =
        word.meaning == ASIDE || (word.meaning == FILLER && phrase->next_is_aside);
    phrase->next_is_disk = word.meaning == DISK;
    phrase->next_may_be_disk =
        phrase->says_disk && ago->disk < WORDS_IN_REACH && !phrase->next_is_aside;
    phrase->words++;
    phrase->unknown_words += word.meaning == UNKNOWN;
}

rt_phrase rt_phrase_read(rt_slice text)
{
    rt_phrase phrase = {0};
    memory ago = {0};
    for (unsigned count = 0; count < MOST_TOKENS; count++) {
        rt_token token = rt_token_take(&text);
        if (token.kind == RT_TOKEN_END)
            break;
        phrase.ends_in_word = token.kind == RT_TOKEN_WORD;
        if (token.kind == RT_TOKEN_WORD) {
            entry word = take_word(take_first_hump(token.text, &text), &text);
            hear(&phrase, &ago, word);
            bool name = word.meaning == UNKNOWN || word.meaning == TITLE;
            phrase.calls |= name && text.start < text.end && *text.start == '(';
        } else {
            phrase.arrow += token.kind == RT_TOKEN_ARROW ? token.value : 0;
            ago.marks = true;
        }
    }
    return phrase;
}
