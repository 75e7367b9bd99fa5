/* The version, which the build supplies. */
#include <rectree/base.h>

const char *rt_version(void)
{
    return RT_VERSION;
}
