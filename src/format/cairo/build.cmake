pkg_check_modules(CAIRO REQUIRED IMPORTED_TARGET pangocairo libpng)
find_package(GIF 5.1 REQUIRED)
target_link_libraries(rectree_objects PUBLIC PkgConfig::CAIRO GIF::GIF)
