# Plain ctest runs what needs only the build's own packages. RECTREE_ALL_TESTS adds the suites
# that need other programs, and then one that is missing is a failure.
set(command $<TARGET_FILE:rectree_command>)

if(RECTREE_SANITIZE)
  configure_file(leaks/defaults.c.in sanitizer_defaults.c @ONLY)
  target_sources(rectree_objects INTERFACE ${CMAKE_CURRENT_BINARY_DIR}/sanitizer_defaults.c)
endif()

function(add_smoke_test name expected)
  add_test(NAME smoke/${name} COMMAND ${command} ${ARGN})
  set_tests_properties(smoke/${name} PROPERTIES PASS_REGULAR_EXPRESSION "${expected}")
endfunction()

add_smoke_test(moves "^Move disk 64 from A to C\n$" moves 64 --at half --count 1 -f plain)
add_smoke_test(trace "\"event\": ?\"end\"" trace strict 2 -f jsonl)

if(RECTREE_ALL_TESTS)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
else()
  pkg_check_modules(CMOCKA IMPORTED_TARGET cmocka)
endif()

if(CMOCKA_FOUND)
  file(GLOB suites CONFIGURE_DEPENDS unit/test_*.c)
  foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    add_executable(${name} ${suite})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PRIVATE rectree_objects PkgConfig::CMOCKA)
    add_test(NAME unit/${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
    set_tests_properties(unit/${name} PROPERTIES FAIL_REGULAR_EXPRESSION "\\[  SKIPPED \\]")
  endforeach()
endif()

# Adds a test for each file that matches. It fails if its output says that it skipped something.
function(add_suites folder pattern skipped)
  file(GLOB suites CONFIGURE_DEPENDS ${folder}/${pattern})
  foreach(suite IN LISTS suites)
    get_filename_component(name ${suite} NAME_WE)
    get_filename_component(file ${suite} NAME)
    add_test(NAME ${folder}/${name} COMMAND ${ARGN} ${file}
             WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    set_tests_properties(${folder}/${name} PROPERTIES
      ENVIRONMENT RECTREE=${command} FAIL_REGULAR_EXPRESSION "${skipped}" TIMEOUT 900)
  endforeach()
endfunction()

if(RECTREE_ALL_TESTS)
  find_program(PYTHON python3 REQUIRED)
  find_program(NODE node REQUIRED)
  add_suites(cli test_*.py "\nRan 0 tests;\nOK \\(skipped" ${PYTHON} -m unittest)
  add_suites(browser *.test.js "\n# tests 0;\n# skipped [1-9]" ${NODE} --test --test-reporter=tap)
endif()

# It is never built here. Listing it tells clang-tidy how to read these files.
file(GLOB playground_sources CONFIGURE_DEPENDS ../src/playground/core/*.c)
add_library(playground_for_tidy OBJECT EXCLUDE_FROM_ALL ${playground_sources})
target_link_libraries(playground_for_tidy PRIVATE rectree_objects)

add_subdirectory(bench)
add_subdirectory(fuzz)
