# The libraries of the browser's build, compiled from Debian's sources. src/CMakeLists.txt reads this
# before it lists the library's own sources.
set(RECTREE_DEBIAN_SOURCES "" CACHE PATH "Where examples/playground.sh has unpacked Debian's sources")

# The files of this folder stand in for these.
list(APPEND left_out format/cairo/ "format/graphviz/(build|session|objects|dot|layers)\\." program/process/
                     "program/(c|cpp|java)/" "hanoi/check/(build|list_file)\\.")

# Each gets the name that pkg-config would give it, so there is nothing left for that to find.
function(add_dependency name sources)
  add_library(${name} STATIC ${sources})
  add_library(PkgConfig::${name} ALIAS ${name})
  set_target_properties(${name} PROPERTIES COMPILE_OPTIONS -w)
  target_include_directories(${name} SYSTEM PUBLIC ${ARGN})
endfunction()

function(pkg_check_modules)
endfunction()

include(${CMAKE_CURRENT_LIST_DIR}/glib.cmake)

block()
  set(folder ${RECTREE_DEBIAN_SOURCES}/jansson/src)
  set(json_inline inline)
  set(json_have_long_long 1)
  foreach(feature localeconv atomic_builtins sync_builtins)
    set(json_have_${feature} 0)
  endforeach()
  configure_file(${folder}/jansson_config.h.in jansson/jansson_config.h)
  file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT
    "#define HAVE_STDINT_H 1\n#define HAVE_UNISTD_H 1\n")
  file(GLOB sources ${folder}/*.c)
  add_dependency(JANSSON "${sources}" ${folder} ${CMAKE_CURRENT_BINARY_DIR}/jansson)
  target_compile_definitions(JANSSON PRIVATE HAVE_CONFIG_H)
endblock()

block()
  set(folder ${RECTREE_DEBIAN_SOURCES}/zlib)
  set(sources adler32.c compress.c crc32.c deflate.c trees.c zutil.c)
  list(TRANSFORM sources PREPEND ${folder}/)
  add_dependency(ZLIB "${sources}" ${folder})
endblock()
