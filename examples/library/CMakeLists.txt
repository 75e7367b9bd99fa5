# Builds each program here against the installed library:
#     cmake -B build && cmake --build build
cmake_minimum_required(VERSION 3.19)
project(rectree_examples LANGUAGES C)

find_package(rectree 1.0 REQUIRED)

file(GLOB sources *.c)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE rectree::rectree)
endforeach()
