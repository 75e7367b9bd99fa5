/* Stores the SVG writer's tags in pieces, so that equal pieces are stored once. */
#include "page/fragments.h"

#include "format/svg.h"

#include <math.h>

/* The writer puts this where a tag may be cut. No text of a figure has one. */
#define SEAM "\n"

struct rt_fragments {
    const char *prefix;
    json_t *all;
    GHashTable *tags, *lists; /* from a fragment's content to its index, plus one */
    GHashTable *marks;        /* likewise from what a mark is made of, to spare writing it again */
    GString *tag, *key;
    rt_out *out; /* into `tag` */
};

static void free_key(void *key)
{
    g_string_free(key, TRUE);
}

rt_fragments *rt_fragments_new(const char *prefix)
{
    rt_fragments *s = g_new0(rt_fragments, 1);
    s->prefix = prefix;
    s->all = json_array();
    s->tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    s->lists =
        g_hash_table_new_full((GHashFunc)g_string_hash, (GEqualFunc)g_string_equal, free_key, NULL);
    s->marks =
        g_hash_table_new_full((GHashFunc)g_string_hash, (GEqualFunc)g_string_equal, free_key, NULL);
    s->tag = g_string_new(NULL);
    s->key = g_string_new(NULL);
    s->out = rt_out_to_string(s->tag);
    return s;
}

void rt_fragments_free(rt_fragments *fragments)
{
    json_decref(fragments->all);
    g_hash_table_unref(fragments->tags);
    g_hash_table_unref(fragments->lists);
    g_hash_table_unref(fragments->marks);
    g_string_free(fragments->tag, TRUE);
    g_string_free(fragments->key, TRUE);
    g_free(fragments->out);
    g_free(fragments);
}

json_t *rt_fragments_json(const rt_fragments *fragments)
{
    return json_incref(fragments->all);
}

static int find(GHashTable *table, const void *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(table, key)) - 1;
}

static int add(rt_fragments *s, GHashTable *table, void *key, json_t *fragment)
{
    json_array_append_new(s->all, fragment);
    int count = (int)json_array_size(s->all);
    g_hash_table_insert(table, key, GINT_TO_POINTER(count));
    return count - 1;
}

/* Text with seams becomes a list of its pieces, which other tags can share. */
static int fragment_of_text(rt_fragments *s, const char *text)
{
    int index = find(s->tags, text);
    if (index >= 0)
        return index;
    if (!strstr(text, SEAM))
        return add(s, s->tags, g_strdup(text), json_string(text));
    json_t *fragment = json_array();
    g_auto(GStrv) pieces = g_strsplit(text, SEAM, 0);
    for (char **piece = pieces; *piece; piece++)
        json_array_append_new(fragment, json_integer(fragment_of_text(s, *piece)));
    return add(s, s->tags, g_strdup(text), fragment);
}

/* The fragment of what has been put since the last tag. */
static int end_tag(rt_fragments *s)
{
    rt_out_flush(s->out);
    /* Only attributes have bare quotes, and JSON would need a backslash for each double one. */
    for (char *quote = s->tag->str; (quote = strchr(quote, '"'));)
        *quote = '\'';
    int index = fragment_of_text(s, s->tag->str);
    g_string_truncate(s->tag, 0);
    return index;
}

static void add_to_key(rt_fragments *s, const int *numbers, size_t count)
{
    g_string_append_len(s->key, (const char *)numbers, (gssize)(count * sizeof *numbers));
}

static GString *copy_key(const rt_fragments *s)
{
    return g_string_new_len(s->key->str, (gssize)s->key->len);
}

static int fragment_of_list(rt_fragments *s, const int *list, size_t count)
{
    g_string_truncate(s->key, 0);
    add_to_key(s, list, count);
    int index = find(s->lists, s->key);
    if (index >= 0)
        return index;
    json_t *fragment = json_array();
    for (size_t i = 0; i < count; i++)
        json_array_append_new(fragment, json_integer(list[i]));
    return add(s, s->lists, copy_key(s), fragment);
}

static int hundredths(double length)
{
    return (int)lround(length * 100);
}

static void add_point_to_key(rt_fragments *s, const rt_svg *svg, rt_point point)
{
    add_to_key(s, (int[]){hundredths(point.x - svg->origin.x), hundredths(point.y - svg->origin.y)},
               2);
}

static void make_text_key(rt_fragments *s, const rt_svg *svg, const rt_mark *mark)
{
    const rt_font *font = &mark->font;
    const int look[] = {RT_TEXT, (int)font->ink, (int)font->face, (int)font->align,
                        hundredths(font->size)};
    add_to_key(s, look, G_N_ELEMENTS(look));
    add_point_to_key(s, svg, mark->anchor);
    g_string_append(s->key, mark->text);
}

static void make_shape_key(rt_fragments *s, const rt_svg *svg, const rt_mark *mark)
{
    const rt_pen *pen = &mark->pen;
    const int look[] = {(int)mark->shape, (int)pen->fill,         (int)pen->stroke,
                        (int)pen->dash,   hundredths(pen->width), hundredths(mark->radius)};
    add_to_key(s, look, G_N_ELEMENTS(look));
    add_point_to_key(s, svg, (rt_point){mark->bounds.x, mark->bounds.y});
    add_point_to_key(s, svg, (rt_point){rt_right(mark->bounds), rt_bottom(mark->bounds)});
    for (unsigned i = 0; i < mark->count; i++)
        add_point_to_key(s, svg, rt_mark_points(svg->scene, mark)[i]);
}

static int fragment_of_mark(rt_fragments *s, const rt_svg *svg, const rt_mark *mark)
{
    g_string_truncate(s->key, 0);
    (mark->shape == RT_TEXT ? make_text_key : make_shape_key)(s, svg, mark);
    int index = find(s->marks, s->key);
    if (index >= 0)
        return index;
    rt_svg_put_mark(svg, mark);
    index = end_tag(s);
    g_hash_table_insert(s->marks, copy_key(s), GINT_TO_POINTER(index + 1));
    return index;
}

/* The marks are a list of their own, which groups that differ only in name can share. */
static int fragment_of_marks(rt_fragments *s, const rt_svg *svg, size_t *next)
{
    size_t count = rt_scene_group_end(svg->scene, *next) - *next;
    g_autofree int *list = g_new(int, count);
    for (size_t i = 0; i < count; i++, ++*next)
        list[i] = fragment_of_mark(s, svg, rt_scene_mark(svg->scene, *next));
    return fragment_of_list(s, list, count);
}

int rt_fragment_of_group(rt_fragments *fragments, const rt_scene *scene, size_t *next,
                         rt_point origin)
{
    const rt_svg svg = {fragments->out, scene, origin, fragments->prefix, .seam = SEAM};
    unsigned group = rt_scene_mark(scene, *next)->group;
    int marks = fragment_of_marks(fragments, &svg, next);
    if (!group)
        return marks;
    rt_svg_open_group(&svg, rt_scene_group(scene, group));
    int opening = end_tag(fragments);
    const int list[] = {opening, marks, fragment_of_text(fragments, "</g>")};
    return fragment_of_list(fragments, list, G_N_ELEMENTS(list));
}

int rt_fragment_of_scene(rt_fragments *fragments, const rt_scene *scene, rt_point origin)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t next = 0; next < scene->marks->len;) {
        int group = rt_fragment_of_group(fragments, scene, &next, origin);
        g_array_append_val(list, group);
    }
    return fragment_of_list(fragments, (const int *)list->data, list->len);
}
