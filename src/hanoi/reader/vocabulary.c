/* The few words that the reader knows, in many languages. It can do without them, but where it
 * knows a list's words it never reads against them. */
#include "hanoi/reader/token.h"

// clang-format off
static const char *const words[] = {
    [RT_MEANS_NOTHING] = "",
    [RT_MEANS_FROM] = "from form frm off leaves was von vom aus van vanaf de del desde du depuis da dal "
        "dalla dallo din fra från frá z ze iz od dari từ из с со от з із από من از מ 从 從 由 自 จาก",
    [RT_MEANS_TO] = "to onto into toward towards nach zu zum zur naar vers hacia hasta para pra verso "
        "spre till til ke sang đến tới qua на в во к до στο στον στη στην σε προς إلى الى به אל ל "
        "到 至 向 往 ไป",
    [RT_MEANS_FROM_AFTER] = "から より 에서 부터 से থেকে నుండి ról ről ból ből tól től dan den tan ten",
    [RT_MEANS_TO_AFTER] = "へ に まで 로 으로 에 पर में तक ya ye ra re",
    [RT_MEANS_SOURCE] = "source src origin start pop take origen origem origine quelle départ "
        "partenza откуда 起点 源 移動元 출발",
    [RT_MEANS_TARGET] = "destination dest dst target goal end push destino destinazione ziel arrivée "
        "cible arrivo куда 终点 目标 移動先 도착",
    [RT_MEANS_DISK] = "disk disc ring plate piece dish disco disque anneau anillo scheibe schijf "
        "skiva skive dysk krążek kotouč discul korong levy kiekko cakram piringan đĩa diski диск "
        "кольцо δίσκο δίσκος δίσκου القرص قرص دیسک דיסק डिस्क 盘 盤 碟 圆盘 圓盤 円盤 円板 ディスク "
        "원반 원판 디스크",
    [RT_MEANS_DISKS] = "disks discs rings plates pieces discos disques dischi scheiben schijven "
        "дисков диска диски",
    [RT_MEANS_MOVE] = "move moving moved movement put shift transfer mover mueve mueva muevo "
        "mova movimiento movimento muovi sposta déplacer déplace déplacez deplacer bewege "
        "verschiebe lege zug verplaats flytta flyt przenieś pindahkan chuyển переместить "
        "переложить перенести 移 動 动 이동",
    [RT_MEANS_ASK] = "enter input many press ingrese introduzca digite entrez combien введите 输入 入力 입력",
    [RT_MEANS_TITLE] = "hanoi hanói hanoï task problem puzzle solve solves solving solved solution "
        "steps sequence all finished done result call calling called return returning "
        "entering leaving",
    [RT_MEANS_EXAMPLE] = "example format ejemplo exemplo exemple esempio beispiel пример",
    [RT_MEANS_TOTAL] = "moves total successfully complete completed movimientos movimentos "
        "mouvements mosse züge",
};
// clang-format on

static void *index_words(void *unused G_GNUC_UNUSED)
{
    GHashTable *meanings = g_hash_table_new(NULL, NULL);
    for (unsigned meaning = 0; meaning < G_N_ELEMENTS(words); meaning++) {
        for (const char *at = words[meaning]; *at; at += *at == ' ') {
            uint64_t key = rt_word_key(at, at + strcspn(at, " "));
            g_hash_table_insert(meanings, GSIZE_TO_POINTER(key), GUINT_TO_POINTER(meaning));
            at += strcspn(at, " ");
        }
    }
    return meanings;
}

rt_meaning rt_word_meaning(uint64_t key)
{
    static GOnce once = G_ONCE_INIT;
    GHashTable *meanings = g_once(&once, index_words, NULL);
    return GPOINTER_TO_UINT(g_hash_table_lookup(meanings, GSIZE_TO_POINTER(key)));
}
