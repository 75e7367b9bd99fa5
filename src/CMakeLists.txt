# What is no part of the library, as patterns for the start of a path.
set(left_out cli/ terminal/ manual/ playground/ "program/(c|cpp)/(rewriter|runtime)/")
if(EMSCRIPTEN)
  include(playground/libraries.cmake)
endif()
list(JOIN left_out | left_out)

pkg_check_modules(GLIB REQUIRED IMPORTED_TARGET GLOBAL glib-2.0>=2.68)
pkg_check_modules(JANSSON REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(CURSES REQUIRED IMPORTED_TARGET ncursesw)

# The library's objects. The command and the tests link them directly, which saves loading a
# library at each start and lets tests reach inside.
file(GLOB_RECURSE library_sources CONFIGURE_DEPENDS *.c)
list(FILTER library_sources EXCLUDE REGEX "/src/(${left_out})")
add_library(rectree_objects OBJECT ${library_sources})
set_target_properties(rectree_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_include_directories(rectree_objects PUBLIC ${PROJECT_SOURCE_DIR}/include ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(rectree_objects PUBLIC _GNU_SOURCE PRIVATE RT_VERSION="${PROJECT_VERSION}")
target_compile_options(rectree_objects PRIVATE -fno-semantic-interposition)
target_link_libraries(rectree_objects PUBLIC PkgConfig::GLIB PkgConfig::JANSSON m)

# Makes each file a symbol of the library; see base/embedded.h.
function(rectree_embed)
  foreach(file IN LISTS ARGN)
    get_filename_component(path ${file} ABSOLUTE)
    get_filename_component(name ${file} NAME)
    string(MAKE_C_IDENTIFIER rt_embedded_${name} symbol)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded/${symbol}.c)
    add_custom_command(OUTPUT ${source} DEPENDS ${path} embed.cmake VERBATIM
      COMMAND ${CMAKE_COMMAND} -Dinput=${path} -Doutput=${source} -Dsymbol=${symbol}
              -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake)
    target_sources(rectree_objects PRIVATE ${source})
  endforeach()
endfunction()

# A folder that needs another library, or more than compiling, says so in its own build.cmake.
file(GLOB_RECURSE folder_rules CONFIGURE_DEPENDS build.cmake)
list(FILTER folder_rules EXCLUDE REGEX "/src/(${left_out})")
foreach(rules IN LISTS folder_rules)
  include(${rules})
endforeach()

if(EMSCRIPTEN)
  add_subdirectory(playground)
  return()
endif()

add_library(rectree SHARED)
add_library(rectree::rectree ALIAS rectree)
target_link_libraries(rectree PRIVATE rectree_objects)
target_include_directories(rectree INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
# Raise it whenever a public struct changes size, so that programs built before are not run on it.
set(ABI_VERSION 2)
set_target_properties(rectree PROPERTIES VERSION ${ABI_VERSION}.${PROJECT_VERSION} SOVERSION ${ABI_VERSION})

file(GLOB command_sources CONFIGURE_DEPENDS cli/*.c terminal/*.c)
add_executable(rectree_command ${command_sources})
set_target_properties(rectree_command PROPERTIES OUTPUT_NAME rectree)
target_link_libraries(rectree_command PRIVATE rectree_objects PkgConfig::CURSES)

add_subdirectory(manual)
add_subdirectory(packaging)
