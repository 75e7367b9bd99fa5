# What runs in the browser is part of the library; html.c lists the same files.
file(GLOB browser_files CONFIGURE_DEPENDS page/browser/*.html page/browser/*.css page/browser/*.js)
rectree_embed(${browser_files})

pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
target_link_libraries(rectree_objects PUBLIC PkgConfig::ZLIB)
