/* The facts as JSON. */
#ifndef RT_HANOI_FACTS_JSON_H
#define RT_HANOI_FACTS_JSON_H

#include "hanoi/facts/facts.h"

void rt_write_facts_json(rt_out *out, const rt_facts *facts);

#endif
