pkg_check_modules(GRAPHVIZ REQUIRED IMPORTED_TARGET libcgraph libgvc)
target_link_libraries(rectree_objects PUBLIC PkgConfig::GRAPHVIZ)

# One of Graphviz's types changed between the versions that we support.
include(CheckCSourceCompiles)
include(CMakePushCheckState)
cmake_push_check_state(RESET)
set(CMAKE_REQUIRED_INCLUDES ${GRAPHVIZ_INCLUDE_DIRS})
set(CMAKE_REQUIRED_FLAGS -Werror=incompatible-pointer-types)
check_c_source_compiles([[
  #include <gvc.h>
  int main(void) { size_t n; return sizeof gvRenderData(0, 0, 0, 0, &n) == 0; }]] RT_GV_SIZE_T)
cmake_pop_check_state()
set_source_files_properties(format/graphviz/session.c PROPERTIES COMPILE_DEFINITIONS
  "RT_GV_SIZE_T=$<BOOL:${RT_GV_SIZE_T}>")
