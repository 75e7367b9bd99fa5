# One target for each reader. run.sh links them with libFuzzer; any other build gives them a main
# of their own, and replays the inputs that once found a fault.
option(RECTREE_FUZZ "Link the fuzz targets with libFuzzer; see tests/fuzz/run.sh" OFF)

set(cli ${PROJECT_SOURCE_DIR}/src/cli)

foreach(name arguments traces moves)
  add_executable(fuzz_${name} ${name}.c fuzz.c ${cli}/command.c ${cli}/help.c)
  set_target_properties(fuzz_${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  target_link_libraries(fuzz_${name} PRIVATE rectree_objects)
  if(RECTREE_FUZZ)
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    target_sources(fuzz_${name} PRIVATE replay.c)
  endif()
  file(GLOB inputs CONFIGURE_DEPENDS inputs/${name}/*)
  add_test(NAME fuzz/${name} COMMAND fuzz_${name} ${inputs})
endforeach()

if(RECTREE_FUZZ)
  target_sources(fuzz_arguments PRIVATE arguments_mutator.c)
  target_sources(fuzz_traces PRIVATE traces_mutator.c)
endif()
