/* Fuzzes the reader of move lists: as `check` uses it, and as it searches a program's output. */
#include "fuzz.h"

#include "hanoi/check/find.h"

#include <string.h>

enum { SMALL_PIECE = 7 };

static void check(const fuzz_input *input)
{
    fuzz_pipe_in(input->file, input->size);
    /* Of the first line's words only the rule and the disks are kept, so no other file is read. */
    const char *const *given = command_words(&input->command);
    const char *words[5] = {NULL}, **next = words;
    if (*given && strcmp(*given, "strict") == 0)
        *next++ = *given++;
    if (*given && g_ascii_string_to_unsigned(*given, 10, 0, G_MAXUINT, NULL, NULL))
        *next++ = *given++;
    *next++ = "-";
    *next = *given ? "/dev/stdin" : NULL; /* any further word makes it a class of two */
    fuzz_write(&input->command, (rt_trace *[]){NULL, NULL}, words);
}

static void find(const char *text, size_t size)
{
    g_autoptr(rt_options) defaults = rt_options_new();
    g_autoptr(rt_found_moves) found = rt_moves_find(text, size, defaults, 0);
    for (guint i = 0; found && i < found->moves->len; i++) {
        const rt_listed_move *listed = &g_array_index(found->moves, rt_listed_move, i);
        g_assert_true(listed->text >= text && listed->text + listed->length <= text + size);
        g_assert_cmpuint(listed->offset, <, size);
        g_assert_cmpuint(MAX(listed->move.from, listed->move.to), <, RT_PEG_COUNT);
        g_assert_cmpuint(found->puzzle.disks, <=, RT_MAX_DISKS);
    }
}

static void list_move(const rt_listed_move *listed, const rt_reading *reading G_GNUC_UNUSED,
                      void *list)
{
    g_string_append_printf(list, "%u:%u>%u ", listed->move.disk, listed->move.from,
                           listed->move.to);
}

static char *read_in_pieces(const char *text, size_t size, size_t piece)
{
    GString *list = g_string_new(NULL);
    g_autoptr(rt_reader) reader = rt_reader_new((rt_hints){0}, list_move, list);
    for (size_t at = 0; at < size && rt_reader_feed(reader, text + at, MIN(piece, size - at));)
        at += piece;
    rt_reader_finish(reader);
    return g_string_free(list, FALSE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    g_auto(fuzz_input) input = {0};
    if (!fuzz_read(&input, data, size) || input.command.verb != rt_verb_find("check", NULL))
        return 0;
    check(&input);
    if (input.argv[2]) /* the rest takes no options, so one first line is enough for it */
        return 0;
    find(input.file, input.size);
    if (g_utf8_validate_len(input.file, input.size, NULL)) {
        g_autofree char *whole = read_in_pieces(input.file, input.size, input.size);
        g_autofree char *pieced = read_in_pieces(input.file, input.size, SMALL_PIECE);
        g_assert_cmpstr(whole, ==, pieced);
    }
    return 0;
}
