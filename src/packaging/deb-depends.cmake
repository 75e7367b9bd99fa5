# dpkg-shlibdeps finds the libraries that we link, but not what is loaded later: the fonts, and
# Graphviz's plugins, whose packages differ from one release of Debian to the next.
set(depends fonts-dejavu-core)
foreach(plugin core dot_layout neato_layout pango)
  execute_process(COMMAND dpkg-query --search */libgvplugin_${plugin}.so.*
                  OUTPUT_VARIABLE found COMMAND_ERROR_IS_FATAL ANY)
  string(REGEX MATCH "^[^:]+" package "${found}")
  list(APPEND depends ${package})
endforeach()
list(REMOVE_DUPLICATES depends)
list(JOIN depends ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
