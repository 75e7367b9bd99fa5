# Java's tracer is a jar among the tools of ../build.cmake. It is for Java 17, whatever JDK builds it.
option(RECTREE_TRACE_JAVA "Trace Java programs, which takes a JDK" ON)
set(trace_java 0)
if(RECTREE_TRACE_JAVA)
  find_package(Java 17 QUIET COMPONENTS Development)
  if(Java_FOUND)
    set(trace_java 1)
  else()
    message(STATUS "No JDK 17 or later was found, so this rectree will not trace Java programs")
  endif()
endif()
set_property(SOURCE ${CMAKE_CURRENT_LIST_DIR}/tracer.c APPEND PROPERTY COMPILE_DEFINITIONS
  RT_TRACE_JAVA=${trace_java})

if(trace_java)
  file(GLOB_RECURSE java_sources CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/*.java)
  set(classes ${CMAKE_CURRENT_BINARY_DIR}/java_classes)
  # Plain string concatenation and an uncompressed jar make each run start sooner.
  add_custom_command(OUTPUT ${tools}/tracer.jar DEPENDS ${java_sources} VERBATIM COMMAND_EXPAND_LISTS
    COMMAND ${CMAKE_COMMAND} -E rm -rf ${classes}
    COMMAND ${CMAKE_COMMAND} -E make_directory ${tools}
    COMMAND ${Java_JAVAC_EXECUTABLE} -J-XX:TieredStopAtLevel=1 --release 17 -encoding UTF-8 -XDstringConcat=inline
            -Xlint:all $<$<BOOL:${RECTREE_WERROR}>:-Werror> -d ${classes} ${java_sources}
    COMMAND ${Java_JAR_EXECUTABLE} --create --no-compress --file ${tools}/tracer.jar -C ${classes} .
    COMMENT "Building the Java tracer")
  add_custom_target(rectree_java_tracer DEPENDS ${tools}/tracer.jar)
  add_dependencies(rectree_objects rectree_java_tracer)
  install(FILES ${tools}/tracer.jar DESTINATION ${CMAKE_INSTALL_LIBEXECDIR}/rectree)
endif()
