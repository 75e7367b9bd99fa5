# Tracing users' programs. Python needs only its embedded tracer. C and C++ need three tools, which
# stand in a folder of their own: the rewriter, the runtime and their headers.
set(here ${CMAKE_CURRENT_LIST_DIR})
file(GLOB python_tracer CONFIGURE_DEPENDS ${here}/python/*.py)
rectree_embed(${python_tracer})

# The table of the modules that start.py can import.
list(FILTER python_tracer INCLUDE REGEX "/rectree_[a-z_]+\\.py$")
list(TRANSFORM python_tracer REPLACE "^.*/([a-z_]+)\\.py$" "\\1")
list(JOIN python_tracer "\", \"" names)
list(JOIN python_tracer "_py, rt_embedded_" symbols)
list(JOIN python_tracer "_py, &rt_embedded_" addresses)
file(GENERATE OUTPUT python_modules.c CONTENT "#include \"base/embedded.h\"
extern const rt_embedded rt_embedded_${symbols}_py;
const char *const rt_embedded_python_names[] = {\"${names}\", NULL};
const rt_embedded *const rt_embedded_python_modules[] = {&rt_embedded_${addresses}_py};
")
target_sources(rectree_objects PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/python_modules.c)

set(constants ${CMAKE_CURRENT_BINARY_DIR}/log_constants.c)
add_custom_command(OUTPUT ${constants} DEPENDS ${here}/log.h ${here}/log_constants.cmake VERBATIM
  COMMAND ${CMAKE_COMMAND} -Dinput=${here}/log.h -Doutput=${constants} -P ${here}/log_constants.cmake)
target_sources(rectree_objects PRIVATE ${constants})

option(RECTREE_TRACE_C "Trace C and C++ programs, which takes libclang" ON)
set(trace_c 0)
if(RECTREE_TRACE_C)
  file(GLOB llvm_roots /usr/lib/llvm-* /usr/lib/llvm/* /usr/lib64/llvm*)
  list(SORT llvm_roots COMPARE NATURAL ORDER DESCENDING)
  find_path(LIBCLANG_INCLUDE_DIR clang-c/Index.h PATHS ${llvm_roots} PATH_SUFFIXES include)
  find_library(LIBCLANG_LIBRARY clang HINTS ${LIBCLANG_INCLUDE_DIR}/.. PATH_SUFFIXES lib lib64)
  if(LIBCLANG_INCLUDE_DIR AND LIBCLANG_LIBRARY)
    set(trace_c 1)
  else()
    message(WARNING "libclang was not found, so this rectree will not trace C or C++ programs")
  endif()
endif()

# Where the tools are, as seen from the build tree, the installed command and the installed library.
set(tools ${PROJECT_BINARY_DIR}/libexec/rectree)
file(RELATIVE_PATH from_command ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/rectree)
file(RELATIVE_PATH from_library ${CMAKE_INSTALL_FULL_LIBDIR} ${CMAKE_INSTALL_FULL_LIBEXECDIR}/rectree)
set_property(SOURCE ${here}/c/compile.c APPEND PROPERTY COMPILE_DEFINITIONS RT_TRACE_C=${trace_c})
set_property(SOURCE ${here}/process/files.c APPEND PROPERTY COMPILE_DEFINITIONS
  "RT_TOOL_PLACES=\"libexec/rectree\",\"${from_command}\",\"${from_library}\"")
target_link_libraries(rectree_objects PUBLIC ${CMAKE_DL_LIBS})

if(trace_c)
  file(GLOB rewriter_sources CONFIGURE_DEPENDS ${here}/c/rewriter/*.c ${here}/cpp/rewriter/*.c)
  add_executable(rectree_rewriter ${rewriter_sources})
  set_target_properties(rectree_rewriter PROPERTIES
    OUTPUT_NAME rewrite RUNTIME_OUTPUT_DIRECTORY $<1:${tools}> INSTALL_RPATH_USE_LINK_PATH ON)
  target_include_directories(rectree_rewriter SYSTEM PRIVATE ${LIBCLANG_INCLUDE_DIR})
  target_include_directories(rectree_rewriter PRIVATE ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(rectree_rewriter PRIVATE PkgConfig::GLIB ${LIBCLANG_LIBRARY})

  # It is compiled now, not at each run, and goes into programs that have no sanitizer or profiler.
  # Without built-ins it calls no strlen or memcpy, which students often write for themselves.
  file(GLOB runtime_sources CONFIGURE_DEPENDS ${here}/c/runtime/*.c ${here}/cpp/runtime/*.c)
  add_library(rectree_runtime STATIC ${runtime_sources})
  set_target_properties(rectree_runtime PROPERTIES
    OUTPUT_NAME runtime ARCHIVE_OUTPUT_DIRECTORY $<1:${tools}> POSITION_INDEPENDENT_CODE ON)
  target_compile_options(rectree_runtime PRIVATE
    -O2 -g0 -fno-builtin -fno-lto -fno-sanitize=all -fno-profile-arcs -ftls-model=local-exec)

  foreach(tool rectree_rewriter rectree_runtime)
    target_include_directories(${tool} PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${tool} PRIVATE _GNU_SOURCE)
    add_dependencies(rectree_objects ${tool})
  endforeach()
  set(headers c/runtime/probes.h c/runtime/dialect.h cpp/runtime/hooks.h cpp/runtime/probes.hpp
    cpp/runtime/types.hpp cpp/runtime/values.hpp
    cpp/judge/judge.hpp cpp/judge/list_node.hpp cpp/judge/tree_node.hpp)
  file(MAKE_DIRECTORY ${tools})
  list(TRANSFORM headers PREPEND ${here}/)
  foreach(header IN LISTS headers)
    configure_file(${header} ${tools} COPYONLY)
  endforeach()
  configure_file(${here}/c/runtime/conio.h ${tools}/include/conio.h COPYONLY)

  set(destination ${CMAKE_INSTALL_LIBEXECDIR}/rectree)
  install(TARGETS rectree_rewriter rectree_runtime DESTINATION ${destination})
  install(FILES ${headers} DESTINATION ${destination})
  install(FILES ${here}/c/runtime/conio.h DESTINATION ${destination}/include)
endif()
