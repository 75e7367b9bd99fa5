/* The words of the stored format. Saved traces depend on them, so they never change. */
#include "trace/format.h"

const char *const rt_outcome_words[] = {
    [RT_COMPLETED] = "completed", [RT_EXITED] = "exited",   [RT_FAILED] = "failed",
    [RT_STOPPED] = "stopped",     [RT_CUT_OFF] = "cut-off", NULL,
};

const char *const rt_rule_words[] = {
    [RT_RULE_SIMPLE] = "simple", [RT_RULE_STRICT] = "strict", NULL};
