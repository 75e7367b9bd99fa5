/* Stores the SVG writer's tags in pieces, so that equal pieces are stored once. */
#include "page/fragments.h"

#include "format/svg.h"

/* The writer puts this where a tag may be cut. No text of a figure has one. */
#define SEAM "\n"

struct rt_fragments {
    const char *prefix;
    json_t *all;
    GHashTable *tags, *lists; /* from a fragment's content to its index, plus one */
    GString *tag;
    rt_out *out; /* into `tag` */
};

rt_fragments *rt_fragments_new(const char *prefix)
{
    rt_fragments *s = g_new0(rt_fragments, 1);
    s->prefix = prefix;
    s->all = json_array();
    s->tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    s->lists =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    s->tag = g_string_new(NULL);
    s->out = rt_out_to_string(s->tag);
    return s;
}

void rt_fragments_free(rt_fragments *fragments)
{
    json_decref(fragments->all);
    g_hash_table_unref(fragments->tags);
    g_hash_table_unref(fragments->lists);
    g_string_free(fragments->tag, TRUE);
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

/* Adds what has been put since the last tag to a list. */
static void end_tag(rt_fragments *s, GArray *list)
{
    rt_out_flush(s->out);
    /* Only attributes have bare quotes, and JSON would need a backslash for each double one. */
    int index = fragment_of_text(s, g_strdelimit(s->tag->str, "\"", '\''));
    g_string_truncate(s->tag, 0);
    g_array_append_val(list, index);
}

static int end_list(rt_fragments *s, const GArray *list)
{
    g_autoptr(GBytes) key = g_bytes_new(list->data, list->len * sizeof(int));
    int index = find(s->lists, key);
    if (index >= 0)
        return index;
    json_t *fragment = json_array();
    for (guint i = 0; i < list->len; i++)
        json_array_append_new(fragment, json_integer(g_array_index(list, int, i)));
    return add(s, s->lists, g_steal_pointer(&key), fragment);
}

/* The marks are a list of their own, which groups that differ only in name can share. */
static int fragment_of_marks(rt_fragments *s, const rt_svg *svg, size_t *next)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t end = rt_scene_group_end(svg->scene, *next); *next < end; ++*next) {
        rt_svg_put_mark(svg, rt_scene_mark(svg->scene, *next));
        end_tag(s, list);
    }
    return end_list(s, list);
}

int rt_fragment_of_group(rt_fragments *fragments, const rt_scene *scene, size_t *next,
                         rt_point origin)
{
    const rt_svg svg = {fragments->out, scene, origin, fragments->prefix, .seam = SEAM};
    unsigned group = rt_scene_mark(scene, *next)->group;
    int marks = fragment_of_marks(fragments, &svg, next);
    if (!group)
        return marks;
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    rt_svg_open_group(&svg, rt_scene_group(scene, group));
    end_tag(fragments, list);
    g_array_append_val(list, marks);
    rt_put(fragments->out, "</g>");
    end_tag(fragments, list);
    return end_list(fragments, list);
}

int rt_fragment_of_scene(rt_fragments *fragments, const rt_scene *scene, rt_point origin)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t next = 0; next < scene->marks->len;) {
        int group = rt_fragment_of_group(fragments, scene, &next, origin);
        g_array_append_val(list, group);
    }
    return end_list(fragments, list);
}
