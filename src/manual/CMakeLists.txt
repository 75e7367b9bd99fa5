# The man page and the shell completions, filled in from the library's own lists.
add_executable(rectree-manual main.c lists.c markdown.c roff.c shell.c)
target_link_libraries(rectree-manual PRIVATE rectree_objects)

function(fill_in template name destination)
  set(output ${PROJECT_BINARY_DIR}/manual/${name})
  file(MAKE_DIRECTORY ${PROJECT_BINARY_DIR}/manual)
  add_custom_command(OUTPUT ${output} DEPENDS rectree-manual ${template} VERBATIM
    COMMAND rectree-manual ${template} ${output})
  target_sources(manual PRIVATE ${output})
  install(FILES ${output} DESTINATION ${destination})
endfunction()

add_custom_target(manual ALL)
fill_in(${PROJECT_SOURCE_DIR}/docs/rectree.1.in rectree.1 ${CMAKE_INSTALL_MANDIR}/man1)
fill_in(${CMAKE_CURRENT_SOURCE_DIR}/completion.bash rectree
        ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
fill_in(${CMAKE_CURRENT_SOURCE_DIR}/completion.zsh _rectree
        ${CMAKE_INSTALL_DATADIR}/zsh/site-functions)

# The tables of docs/commands.md are committed, and so are rewritten only on request.
set(page ${PROJECT_SOURCE_DIR}/docs/commands.md)
add_custom_target(update-docs COMMAND rectree-manual ${page} ${page} VERBATIM)
