cmake_minimum_required(VERSION 3.19)
project(rectree VERSION 1.1.0 LANGUAGES C
        DESCRIPTION "Draws, lists and steps through a recursion, frame by frame")

option(RECTREE_WERROR "Treat compiler warnings as errors" OFF)
option(RECTREE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(RECTREE_ALL_TESTS "Add the tests that need more than the build does; see tests/run.sh" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion $<$<BOOL:${RECTREE_WERROR}>:-Werror>)
if(RECTREE_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
endif()

include(GNUInstallDirs)
include(CTest)
find_package(PkgConfig REQUIRED)

add_subdirectory(src)
if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
