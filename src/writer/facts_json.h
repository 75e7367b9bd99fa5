/* The facts as JSON. */
#ifndef RT_FACTS_JSON_H
#define RT_FACTS_JSON_H

#include "view/facts.h"

void rt_write_facts_json(rt_out *out, const rt_facts *facts);

#endif
