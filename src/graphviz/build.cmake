# Two of Graphviz's types changed between the versions that we support.
include(CheckCSourceCompiles)
include(CMakePushCheckState)
cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_INCLUDES ${LIBS_INCLUDE_DIRS})
set(CMAKE_REQUIRED_FLAGS -Werror=incompatible-pointer-types)
check_c_source_compiles([[
  #include <gvc.h>
  int main(void) { size_t n; return sizeof gvRenderData(0, 0, 0, 0, &n) == 0; }]] RT_GV_SIZE_T)
check_c_source_compiles([[
  #include <stdbool.h>
  #include <gvc.h>
  #include <gvplugin_textlayout.h>
  static bool measure(textspan_t *span, char **path) { return span && path; }
  int main(void) { gvtextlayout_engine_t engine = {measure}; return !engine.textlayout; }]] RT_GV_BOOL)
cmake_pop_check_state()
set_source_files_properties(graphviz/session.c PROPERTIES COMPILE_DEFINITIONS
  "RT_GV_SIZE_T=$<BOOL:${RT_GV_SIZE_T}>;RT_GV_BOOL=$<BOOL:${RT_GV_BOOL}>")
