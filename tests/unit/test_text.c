/* Counts, users' text, the reading of source code, and the themes' contrast. */
#include "support.h"

#include "base/language.h"
#include "base/text.h"
#include "scene/theme.h"
#include "tree/label/source.h"

#include <math.h>

static void counts_are_read_exactly_or_not_at_all(void **state)
{
    (void)state;
    static const char *const bad[] = {
        "", "-1", "1.5", "1,5", "1,0000", " 1", "1e3", "340282366920938463463374607431768211456"};
    rt_count count = 0;
    assert_true(rt_count_parse("340282366920938463463374607431768211455", &count));
    assert_true(count == ~(rt_count)0);
    assert_string_equal(rt_count_grouped(count).text,
                        "340,282,366,920,938,463,463,374,607,431,768,211,455");
    assert_true(rt_count_parse("1,048,576", &count));
    assert_count(count, 1 << 20);
    for (size_t i = 0; i < G_N_ELEMENTS(bad); i++)
        assert_false(rt_count_parse(bad[i], &count));
}

static void text_is_measured_and_cut_in_columns(void **state)
{
    (void)state;
    assert_int_equal(rt_text_width("左U\xCC\x88nten"), 7);
    g_autoptr(GString) text = g_string_new(NULL);
    rt_text_append_clipped(text, "abcde", 5);
    rt_text_append_clipped(text, "|abcde", 5);
    rt_text_append_clipped(text, "|左左左", 5);
    assert_string_equal(text->str, "abcde|abc…|左…");
    g_autofree char *clean = rt_text_clean("a\tb\033[0m\xFF");
    assert_string_equal(clean, "a   b␛[0m\xEF\xBF\xBD");
}

static char *body_of(const char *language, const char *code)
{
    rt_recorder *recorder = rt_recorder_new("test");
    rt_recorder_set_code(recorder, language, code);
    g_autoptr(rt_trace) trace = rt_recorder_finish(recorder);
    rt_source_body *body = rt_body_of(
        &trace->run, &(rt_function){.first_line = 1, .last_line = trace->run.code_lines});
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < body->lines->len; i++) {
        const rt_source_line *line = &g_array_index(body->lines, rt_source_line, i);
        g_string_append_printf(text, "%u:%u:%s|", line->number, line->indent, line->text);
    }
    rt_body_free(body);
    return g_string_free(text, FALSE);
}

static void a_body_loses_its_head_and_its_comments(void **state)
{
    (void)state;
    g_autofree char *c =
        body_of("c", "int f(int n) /* { */\r\n{\r\n\tif (n) // no\r\n\t\tputs(\"//}\");\r\n}\r\n");
    assert_string_equal(c, "3:0:if (n)|4:1:puts(\"//}\");|");
    g_autofree char *python = body_of(
        "python", "def f(n: int,\n      m):\n  \"\"\"Two\n  lines.\"\"\"\n  return n  # so\n");
    assert_string_equal(python, "5:0:return n|");
}

static void the_choices_of_code_are_the_known_languages(void **state)
{
    (void)state;
    g_auto(GStrv) choices = g_strsplit(RT_LANGUAGE_CHOICES, "|", -1);
    assert_int_equal(g_strv_length(choices), RT_OTHER_LANGUAGE);
    for (unsigned i = 0; choices[i]; i++)
        assert_int_equal(rt_language_named(choices[i]), i);
    assert_int_equal(rt_language_named("rust"), RT_OTHER_LANGUAGE);
    assert_int_equal(rt_language_named(NULL), RT_OTHER_LANGUAGE);
}

/* As the Web Content Accessibility Guidelines define it. */
static double luminance(rt_ink ink, rt_theme theme)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (unsigned i = 0; i < 3; i++) {
        double value = (rt_ink_colour(ink, theme) >> 8 * i & 0xFF) / 255.0;
        sum += weights[i] * (value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4));
    }
    return sum + 0.05;
}

static void assert_legible(rt_ink text, rt_ink ground, rt_theme theme)
{
    double ratio = luminance(text, theme) / luminance(ground, theme);
    if (ratio < 4.5 && 1 / ratio < 4.5)
        fail_msg("%s on %s in theme %u", rt_name_of_ink(text).text, rt_name_of_ink(ground).text,
                 theme);
}

static void all_text_has_enough_contrast(void **state)
{
    (void)state;
    for (rt_theme theme = RT_THEME_LIGHT; theme <= RT_THEME_PRINT; theme++) {
        for (unsigned i = 0; i < RT_DISK_INKS; i++) {
            assert_legible(RT_INK_MUTED, rt_nth_ink(RT_INK_TINT, i), theme);
            assert_legible(RT_INK_MUTED, rt_nth_ink(RT_INK_GLOW, i), theme);
            assert_legible(RT_INK_MUTED, rt_nth_ink(RT_INK_BAND, i), theme);
            assert_legible(RT_INK_FAULT, rt_nth_ink(RT_INK_TINT, i), theme);
            assert_legible(rt_nth_ink(RT_INK_ON_HUE, i), rt_nth_ink(RT_INK_HUE, i), theme);
        }
        assert_legible(RT_INK_FRAME, RT_INK_PAPER, theme);
        assert_legible(RT_INK_PAPER, RT_INK_ORDER, theme);
    }
}

static void print_is_grey(void **state)
{
    (void)state;
    for (rt_ink ink = RT_INK_PAPER; ink < RT_INK_TOTAL; ink++)
        assert_int_equal(rt_ink_colour(ink, RT_THEME_PRINT) % 0x010101, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(counts_are_read_exactly_or_not_at_all),
        cmocka_unit_test(text_is_measured_and_cut_in_columns),
        cmocka_unit_test(a_body_loses_its_head_and_its_comments),
        cmocka_unit_test(the_choices_of_code_are_the_known_languages),
        cmocka_unit_test(all_text_has_enough_contrast),
        cmocka_unit_test(print_is_grey),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
