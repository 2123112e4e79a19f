# Writes the two lists that follow from the files present, so that neither is kept by hand.

# commands.inc: COMMAND(name) for each src/cli/command_NAME.c.
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/cli/command_*.c)
set(rows "")
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/command_(.*)\\.c$" "COMMAND(\\1)\n" row ${file})
  string(APPEND rows ${row})
endforeach()
file(CONFIGURE OUTPUT ${GENERATED}/commands.inc CONTENT "${rows}" @ONLY)

# shaders.inc: {"name", "text"} for each file in shaders/.
file(GLOB files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/shaders/*)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
set(rows "")
foreach(file IN LISTS files)
  get_filename_component(name ${file} NAME)
  file(READ ${file} bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
  string(APPEND rows "{\"${name}\", \"${bytes}\"},\n")
endforeach()
file(CONFIGURE OUTPUT ${GENERATED}/shaders.inc CONTENT "${rows}" @ONLY)
