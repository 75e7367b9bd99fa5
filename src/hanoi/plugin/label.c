/* The rows for a frame's moves in its box. */
#include "hanoi/plugin/plugin.h"

#include "tree/label/labeller.h"

/* Whether the frame's moves carry one disk along, each starting where the last ended. */
static bool is_one_journey(const rt_node *node)
{
    for (size_t i = 1; i < rt_node_actions_kept(node); i++) {
        const rt_move *last = &rt_node_action_at(node, i - 1)->what.move,
                      *move = &rt_node_action_at(node, i)->what.move;
        if (move->disk != last->disk || move->from != last->to)
            return false;
    }
    return node->action_count <= 2;
}

static void add_journey(rt_labeller *l, size_t first, size_t count)
{
    const char *const *names = l->run->puzzle->names;
    const rt_move *move = &rt_node_action_at(l->node, first)->what.move;
    const char *from = names[move->from], *to = names[move->to];
    const char *then =
        count > 1 ? names[rt_node_action_at(l->node, first + 1)->what.move.to] : NULL;
    rt_digits disk = move->disk ? rt_count_text(move->disk) : (rt_digits){"?"};
    g_autofree char *path = g_strjoin("→", from, to, then, NULL);
    if (rt_form_is_plain(l->form)) {
        rt_say_row(l, RT_SPAN_PLAIN, "Move disk %s from %s to %s", disk.text, from, to);
    } else if (l->form.wording == RT_IN_SENTENCES) {
        rt_say_row(l, RT_SPAN_STRONG, "Move disk %s", disk.text);
        rt_say_row(l, RT_SPAN_PLAIN, then ? "from %s to %s," : "from %s to %s", from, to);
        if (then)
            rt_say_row(l, RT_SPAN_PLAIN, "then %s to %s", to, then);
    } else if (l->form.wording == RT_IN_WORDS && l->form.height == RT_HEIGHT_ANY) {
        rt_say_row(l, RT_SPAN_STRONG, "disk %s", disk.text);
        rt_say_row(l, RT_SPAN_PLAIN, "%s", path);
    } else if (l->form.wording == RT_IN_COLUMNS) {
        rt_say_row(l, RT_SPAN_PLAIN, "%s", path);
    } else {
        rt_say_row(l, RT_SPAN_STRONG,
                   l->form.wording == RT_IN_WORDS ? "disk %s " : "%s: ", disk.text);
        rt_label_add(l->label, RT_SPAN_PLAIN, path);
    }
}

void rt_label_moves(rt_labeller *l)
{
    if (!rt_form_is_plain(l->form) && is_one_journey(l->node)) {
        add_journey(l, 0, rt_node_actions_kept(l->node));
        return;
    }
    for (size_t i = 0; i < rt_actions_shown(l); i++)
        add_journey(l, i, 1);
    rt_label_actions_left_out(l);
}
