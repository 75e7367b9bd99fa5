# The benchmark's own programs. They are built only for the target `bench`.
add_custom_target(bench DEPENDS rectree_command)

foreach(name textbook textbook_csv in_process)
  add_executable(${name} EXCLUDE_FROM_ALL ${name}.c)
  add_dependencies(bench ${name})
endforeach()

target_compile_options(textbook PRIVATE -O2)
target_compile_options(textbook_csv PRIVATE -O2)
target_link_libraries(in_process PRIVATE rectree::rectree PkgConfig::GLIB)
