pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
find_package(GIF 5.1 REQUIRED)
target_link_libraries(rectree_objects PUBLIC PkgConfig::PNG GIF::GIF)
