pkg_check_modules(UCHARDET REQUIRED IMPORTED_TARGET uchardet)
target_link_libraries(rectree_objects PUBLIC PkgConfig::UCHARDET)
