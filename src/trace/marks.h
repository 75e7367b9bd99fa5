/* Texts with a meaning of their own in a value. Tracers write them too, so this includes nothing.
 */
#ifndef RT_TRACE_MARKS_H
#define RT_TRACE_MARKS_H

/* The text of an RT_OTHER that stands for what is left out, and for what is not known. */
#define RT_LEFT_OUT "…"
#define RT_NOT_KNOWN "?"

/* A pointer to a pointer is a record of this type, whose one field is what it points to. */
#define RT_ADDRESS_TYPE "&"
#define RT_ADDRESS_FIELD "*"

#endif
