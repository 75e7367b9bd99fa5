/* The entries of Hanoi's plug-in, by the file that has them. trace/puzzle.h says what each is. */
#ifndef RT_HANOI_PLUGIN_PLUGIN_H
#define RT_HANOI_PLUGIN_PLUGIN_H

#include "trace/puzzle.h"

/* words.c */
void rt_say_pegs(GString *text, const rt_run *run, const rt_position *position);
void rt_say_move(GString *text, const rt_run *run, const rt_action *action);
void rt_say_move_briefly(GString *text, const rt_run *run, const rt_action *action, bool in_words);
void rt_say_disk_moved(GString *text, const rt_action *action);
void rt_say_frames_move(GString *text, const rt_run *run, const rt_event *event);

/* question.c */
void rt_ask_move(struct rt_question *question, const rt_action *action);

/* label.c */
void rt_label_moves(struct rt_labeller *l);

/* picture.c */
rt_rect rt_pegs_natural_area(const rt_run *run, struct rt_fonts *fonts);
void rt_draw_position(struct rt_scene *scene, const rt_run *run, const rt_position *position,
                      const rt_picture_style *style);

/* comparison.c */
extern const struct rt_comparison_plugin rt_hanoi_comparison;

/* worksheet.c */
extern const struct rt_worksheet_plugin rt_hanoi_worksheet;

/* animation.c */
extern const struct rt_animation_plugin rt_hanoi_animation;

/* dot.c */
void rt_dot_pegs(GString *html, const rt_run *run, const rt_position *position, rt_theme theme);

/* page.c */
extern const struct rt_page_plugin rt_hanoi_page;

/* terminal.c */
extern const struct rt_terminal_plugin rt_hanoi_terminal;

/* table.c */
extern const struct rt_table_form rt_move_table;

/* json.c */
void rt_json_task(rt_out *out, const rt_run *run);
void rt_json_peg_names(rt_out *out, const rt_run *run);
void rt_json_pegs(rt_out *out, const rt_run *run, const rt_position *position);
void rt_json_move(rt_out *out, const rt_run *run, const rt_action *action);

#endif
