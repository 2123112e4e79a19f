# What `cmake --install` puts in place, and the Debian package made of it.
include(GNUInstallDirs)

add_custom_command(TARGET relativity POST_BUILD
  COMMAND relativity --manual > ${GENERATED}/relativity.1
  COMMAND relativity --completion > ${GENERATED}/relativity.bash)

# The program looks for its examples from where it stands, so these two places are fixed.
install(TARGETS relativity DESTINATION bin)
install(DIRECTORY scenes DESTINATION share/relativity)
install(PROGRAMS scripts/slurm.sh DESTINATION share/relativity)
install(FILES ${GENERATED}/relativity.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${GENERATED}/relativity.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions
        RENAME relativity)
install(FILES README.md CHANGELOG.md TYPE DOC OPTIONAL)
install(DIRECTORY docs TYPE DOC)

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_PACKAGE_CONTACT "The relativity developers")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "An offline renderer of stills, posters and films, from a seed and a camera path.\nIt needs no display or GPU.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are opened while the program runs, so no scan of it finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libegl1, libegl-mesa0, libgl1-mesa-dri, libopengl0")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS ffmpeg)
include(CPack)
