/* The readers of options' values, one an option, for the table in options.c. */
#ifndef RT_BASE_OPTION_VALUES_H
#define RT_BASE_OPTION_VALUES_H

#include "base/options.h"

/* A value on its way into the options. */
typedef struct {
    rt_options *options;
    const rt_option_info *option;
    const char *text;
    rt_error *error;
} rt_setting;

bool rt_read_at(const rt_setting *setting);
bool rt_read_blank(const rt_setting *setting);
bool rt_read_code(const rt_setting *setting);
bool rt_read_copies(const rt_setting *setting);
bool rt_read_count(const rt_setting *setting);
bool rt_read_depth(const rt_setting *setting);
bool rt_read_dpi(const rt_setting *setting);
bool rt_read_ends(const rt_setting *setting);
bool rt_read_frame(const rt_setting *setting);
bool rt_read_function(const rt_setting *setting);
bool rt_read_with(const rt_setting *setting);
bool rt_read_flags(const rt_setting *setting);
bool rt_read_label(const rt_setting *setting);
bool rt_read_show(const rt_setting *setting);
bool rt_read_hide(const rt_setting *setting);
bool rt_read_colour(const rt_setting *setting);
bool rt_read_badges(const rt_setting *setting);
bool rt_read_layout(const rt_setting *setting);
bool rt_read_name(const rt_setting *setting);
bool rt_read_page(const rt_setting *setting);
bool rt_read_pattern(const rt_setting *setting);
bool rt_read_pegs(const rt_setting *setting);
bool rt_read_seed(const rt_setting *setting);
bool rt_read_speed(const rt_setting *setting);
bool rt_read_theme(const rt_setting *setting);
bool rt_read_title(const rt_setting *setting);

#endif
