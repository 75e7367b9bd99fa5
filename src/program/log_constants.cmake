# Writes the C source `output`, which defines rt_embedded_log_constants. Only the names are taken from
# `input`, which is log.h; the compiler supplies their values.
file(READ ${input} header)
string(REGEX REPLACE "/\\*([^*]|\\*[^/])*\\*/" "" header "${header}")
string(REPLACE ";" "," header "${header}") # CMake splits its lists at semicolons

string(REGEX MATCHALL "RT_[A-Z_]+" names "${header}")
list(REMOVE_DUPLICATES names)
list(REMOVE_ITEM names RT_PROGRAM_LOG_H)
foreach(name IN LISTS names)
  string(REGEX REPLACE "^RT_" "" short ${name})
  if(header MATCHES "#define (${name} \"|${name} RT_|RT_[A-Z_]+ ${name})")
    string(APPEND rows "{\"${short}\", .text = ${name}},\n")
  else()
    string(APPEND rows "{\"${short}\", .number = ${name}},\n")
  endif()
endforeach()

string(REGEX MATCH "{[^{]*} rt_log," struct "${header}")
string(REGEX REPLACE "\\[[^]]*\\]|} rt_log," "" struct "${struct}")
string(REGEX MATCHALL "[a-z_]+," fields "${struct}")
list(TRANSFORM fields REPLACE "," "")
foreach(field IN LISTS fields)
  string(TOUPPER HEADER_${field} name)
  string(APPEND rows "{\"${name}\", .number = offsetof(rt_log, ${field}) / sizeof(uint32_t)},\n")
endforeach()

file(WRITE ${output}
  "#include \"program/log.h\"\n"
  "#include \"program/log_constants.h\"\n"
  "const rt_log_constant rt_embedded_log_constants[] = {\n${rows}{0}};\n")
