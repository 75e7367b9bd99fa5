# What `cmake --install` installs, and the .deb that CPack makes of it.
include(CMakePackageConfigHelpers)

install(TARGETS rectree_command)
install(TARGETS rectree EXPORT rectree)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/rectree TYPE INCLUDE)

# The pages keep their places, so that the links between them still work.
install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC OPTIONAL)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples TYPE DOC
        PATTERN *.in EXCLUDE PATTERN quickstart.sh EXCLUDE PATTERN build EXCLUDE)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/output/gallery DESTINATION ${CMAKE_INSTALL_DOCDIR}/output
        OPTIONAL)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/rectree)
install(EXPORT rectree NAMESPACE rectree:: FILE rectree-config.cmake DESTINATION ${cmake_folder})
write_basic_package_version_file(rectree-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rectree-config-version.cmake DESTINATION ${cmake_folder})

# Its paths are relative to the file itself, so that it is right under any prefix.
file(RELATIVE_PATH pkgconfig_to_include
     ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(rectree.pc.in rectree.pc @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/rectree.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The rectree project")
set(CPACK_PACKAGE_DESCRIPTION
    "Call trees, annotated traces, move tables, steppers and worksheets for the Tower
of Hanoi and for your own C, C++, Python and Java programs. Includes the C library.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "gcc | c-compiler, libc6-dev | libc-dev, python3")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "g++ | c++-compiler, default-jdk-headless | java17-sdk-headless")
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_SOURCE_DIR}/deb-depends.cmake)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_SOURCE_DIR}/deb-layout.cmake)
set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
include(CPack)
