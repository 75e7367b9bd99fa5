/* A Jupyter notebook, as one Python program. */
#ifndef RT_PROGRAM_PYTHON_NOTEBOOK_H
#define RT_PROGRAM_PYTHON_NOTEBOOK_H

#include "base/request.h"
#include "program/execution.h"

#define RT_NOTEBOOK_EXTENSION ".ipynb"

bool rt_is_notebook(const char *path);

/* Sets the execution's code, and its omission if a line that may matter is not Python. */
bool rt_read_notebook(const rt_request *request, rt_execution *execution);

#endif
