/* A scene's marks as SVG tags. Inks become CSS variables, so that one stamp serves every theme. */
#include "page/stamps.h"

#include "base/out.h"

struct rt_stamps {
    const char *prefix;
    json_t *all;
    GHashTable *tags, *lists; /* from a stamp's content to its index, plus one */
    GString *tag;
    rt_out *out; /* into `tag` */
    rt_point origin;
};

rt_stamps *rt_stamps_new(const char *prefix)
{
    rt_stamps *s = g_new0(rt_stamps, 1);
    s->prefix = prefix;
    s->all = json_array();
    s->tags = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    s->lists =
        g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
    s->tag = g_string_new(NULL);
    s->out = rt_out_to_string(s->tag);
    return s;
}

void rt_stamps_free(rt_stamps *stamps)
{
    json_decref(stamps->all);
    g_hash_table_unref(stamps->tags);
    g_hash_table_unref(stamps->lists);
    g_string_free(stamps->tag, TRUE);
    g_free(stamps->out);
    g_free(stamps);
}

json_t *rt_stamps_json(const rt_stamps *stamps)
{
    return json_incref(stamps->all);
}

static int find(GHashTable *table, const void *key)
{
    return GPOINTER_TO_INT(g_hash_table_lookup(table, key)) - 1;
}

static int add(rt_stamps *s, GHashTable *table, void *key, json_t *stamp)
{
    json_array_append_new(s->all, stamp);
    int count = (int)json_array_size(s->all);
    g_hash_table_insert(table, key, GINT_TO_POINTER(count));
    return count - 1;
}

/* Text with line breaks becomes a list of its lines, which other tags can share. */
static int stamp_text(rt_stamps *s, const char *text)
{
    int index = find(s->tags, text);
    if (index >= 0)
        return index;
    if (!strchr(text, '\n'))
        return add(s, s->tags, g_strdup(text), json_string(text));
    json_t *stamp = json_array();
    g_auto(GStrv) lines = g_strsplit(text, "\n", 0);
    for (char **line = lines; *line; line++)
        json_array_append_new(stamp, json_integer(stamp_text(s, *line)));
    return add(s, s->tags, g_strdup(text), stamp);
}

/* Adds what has been put since the last tag to a list. */
static void end_tag(rt_stamps *s, GArray *list)
{
    rt_out_flush(s->out);
    int index = stamp_text(s, s->tag->str);
    g_string_truncate(s->tag, 0);
    g_array_append_val(list, index);
}

static int end_list(rt_stamps *s, const GArray *list)
{
    g_autoptr(GBytes) key = g_bytes_new(list->data, list->len * sizeof(int));
    int index = find(s->lists, key);
    if (index >= 0)
        return index;
    json_t *stamp = json_array();
    for (guint i = 0; i < list->len; i++)
        json_array_append_new(stamp, json_integer(g_array_index(list, int, i)));
    return add(s, s->lists, g_steal_pointer(&key), stamp);
}

static void put_number(rt_stamps *s, const char *before, double value)
{
    rt_put(s->out, before);
    rt_put_decimal(s->out, value);
}

static void put_point(rt_stamps *s, const char *before, const char *between, rt_point point)
{
    put_number(s, before, point.x - s->origin.x);
    put_number(s, between, point.y - s->origin.y);
}

static void put_escaped(rt_stamps *s, const char *before, const char *text)
{
    g_autofree char *escaped = g_markup_escape_text(text, -1);
    rt_put(s->out, before);
    rt_put(s->out, escaped);
}

static void put_ink(rt_stamps *s, const char *property, rt_ink ink)
{
    rt_put(s->out, property);
    rt_put(s->out, ink == RT_INK_NONE ? "none" : "var(--");
    if (ink != RT_INK_NONE) {
        rt_put(s->out, rt_name_of_ink(ink).text);
        rt_put_char(s->out, ')');
    }
}

static void put_pen(rt_stamps *s, const rt_pen *pen)
{
    rt_put_char(s->out, '\n');
    if (pen->dash) {
        put_number(s, "' stroke-dasharray='", rt_dash_pattern(pen->dash).x);
        put_number(s, " ", rt_dash_pattern(pen->dash).y);
    }
    put_ink(s, "' style='fill:", pen->fill);
    if (pen->stroke != RT_INK_NONE) {
        put_ink(s, ";stroke:", pen->stroke);
        put_number(s, ";stroke-width:", pen->width);
    }
    rt_put(s->out, "'/>");
}

static void put_text(rt_stamps *s, const rt_mark *mark)
{
    static const char *const faces[] = {[RT_SANS] = "", [RT_BOLD] = " bold", [RT_MONO] = " mono"};
    static const char *const aligns[] = {
        [RT_LEFT] = "start", [RT_CENTRE] = "middle", [RT_RIGHT] = "end"};
    put_point(s, "<text x='", "' y='", mark->anchor);
    rt_put(s->out, "\n' class='");
    rt_put(s->out, aligns[mark->font.align]);
    rt_put(s->out, faces[mark->font.face]);
    put_ink(s, "' style='fill:", mark->font.ink);
    if (mark->font.size > RT_TEXT_SIZE) {
        put_number(s, ";font-size:", mark->font.size);
        rt_put(s->out, "px");
    }
    put_escaped(s, "'>\n", mark->text);
    rt_put(s->out, "</text>");
}

static void put_outline(rt_stamps *s, const rt_scene *scene, const rt_mark *mark)
{
    rt_rect r = mark->bounds;
    if (mark->shape == RT_BOX || mark->shape == RT_ELLIPSE) {
        put_point(s, "<rect x='", "' y='", (rt_point){r.x, r.y});
        put_number(s, "' width='", r.width);
        put_number(s, "' height='", r.height);
        put_number(s, "' rx='", mark->shape == RT_BOX ? mark->radius : r.width / 2);
        return;
    }
    const rt_point *points = rt_mark_points(scene, mark);
    put_point(s, "<path d='M", " ", points[0]);
    for (unsigned i = 1; i < mark->count; i++)
        put_point(s, i == 1 && mark->shape == RT_CURVE ? "C" : " ", " ", points[i]);
    rt_put(s->out, mark->shape == RT_POLYGON ? "Z" : "");
}

static void put_opening(rt_stamps *s, const rt_group *group)
{
    put_escaped(s, "<g class='", group->classes ? group->classes : "");
    if (group->id) {
        put_escaped(s, "\n' id='", s->prefix);
        put_escaped(s, "", group->id);
    }
    rt_put(s->out, "'>");
}

/* The marks are a list of their own, which groups that differ only in name can share. */
static int stamp_marks(rt_stamps *s, const rt_scene *scene, size_t *next)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    unsigned group = rt_scene_mark(scene, *next)->group;
    for (; *next < scene->marks->len && rt_scene_mark(scene, *next)->group == group; ++*next) {
        const rt_mark *mark = rt_scene_mark(scene, *next);
        if (mark->shape == RT_TEXT) {
            put_text(s, mark);
        } else {
            put_outline(s, scene, mark);
            put_pen(s, &mark->pen);
        }
        end_tag(s, list);
    }
    return end_list(s, list);
}

int rt_stamp_group(rt_stamps *stamps, const rt_scene *scene, size_t *next, rt_point origin)
{
    unsigned group = rt_scene_mark(scene, *next)->group;
    stamps->origin = origin;
    int marks = stamp_marks(stamps, scene, next);
    if (!group)
        return marks;
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    put_opening(stamps, rt_scene_group(scene, group));
    end_tag(stamps, list);
    g_array_append_val(list, marks);
    rt_put(stamps->out, "</g>");
    end_tag(stamps, list);
    return end_list(stamps, list);
}

int rt_stamp_scene(rt_stamps *stamps, const rt_scene *scene, rt_point origin)
{
    g_autoptr(GArray) list = g_array_new(FALSE, FALSE, sizeof(int));
    for (size_t next = 0; next < scene->marks->len;) {
        int group = rt_stamp_group(stamps, scene, &next, origin);
        g_array_append_val(list, group);
    }
    return end_list(stamps, list);
}
