# The command itself, as WebAssembly. site.js makes the site round it.
file(GLOB sources CONFIGURE_DEPENDS ../cli/*.c core/*.c)
add_executable(rectree_core ${sources})
set_target_properties(rectree_core PROPERTIES OUTPUT_NAME core)
target_link_libraries(rectree_core PRIVATE rectree_objects)

# A size has 32 bits here, and all of the memory is no larger.
target_compile_options(rectree_objects PUBLIC
  -Wno-shorten-64-to-32 -Wno-sign-conversion -Wno-unused-command-line-argument)

# The system's other headers are not for WebAssembly, so this one is taken out from among them.
find_file(STB_TRUETYPE stb/stb_truetype.h PATHS /usr/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
configure_file(${STB_TRUETYPE} include/stb/stb_truetype.h COPYONLY)
target_include_directories(rectree_core SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)

target_link_options(rectree_core PRIVATE
  -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=worker
  -sTOTAL_STACK=5MB -sINVOKE_RUN=0 -sALLOW_MEMORY_GROWTH -sDYNAMIC_EXECUTION=0
  -sEXPORTED_FUNCTIONS=_main,_rt_playground_lists -sEXPORTED_RUNTIME_METHODS=callMain,FS,UTF8ToString
  -sEMULATE_FUNCTION_POINTER_CASTS) # GLib calls functions through pointers of other types

# Debian 13's optimizer makes those calls direct before they are mended, and each then traps.
if(EMSCRIPTEN_VERSION VERSION_GREATER 3.1.6)
  target_link_options(rectree_core PRIVATE -O1)
endif()
