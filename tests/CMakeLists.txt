# Each FOLDER/test_NAME.c is a cmocka program, and each FOLDER/test_NAME.sh a script that drives the command
# line. Both run as FOLDER_NAME, from the top of the source tree.
pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)

file(GLOB SUPPORT CONFIGURE_DEPENDS support/*.c)
add_library(support INTERFACE)
target_sources(support INTERFACE ${SUPPORT})
target_include_directories(support INTERFACE .)
target_link_libraries(support INTERFACE halls PkgConfig::CMOCKA)

file(GLOB TESTS CONFIGURE_DEPENDS */test_*.c */test_*.sh)
foreach(file IN LISTS TESTS)
  string(REGEX REPLACE ".*/([^/]+)/test_([^/]+)\\.(c|sh)$" "\\1_\\2" name ${file})
  if(file MATCHES "\\.c$")
    add_executable(${name} ${file})
    target_link_libraries(${name} PRIVATE support)
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  else()
    add_test(NAME ${name} COMMAND bash ${file} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  endif()
  set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 TIMEOUT 900
                       ENVIRONMENT RELATIVITY=${PROJECT_BINARY_DIR}/relativity)
endforeach()

# Each fuzz/fuzz_NAME.c is a libFuzzer target. Every build knows how to compile them, for the lint's sake.
file(GLOB FUZZERS CONFIGURE_DEPENDS fuzz/fuzz_*.c)
foreach(file IN LISTS FUZZERS)
  get_filename_component(name ${file} NAME_WE)
  add_executable(${name} EXCLUDE_FROM_ALL ${file})
  target_link_libraries(${name} PRIVATE halls)
  target_link_options(${name} PRIVATE -fsanitize=fuzzer)
endforeach()

# For the lint, which has glslangValidator read what this writes.
add_executable(shader_sources render/shader_sources.c)
target_link_libraries(shader_sources PRIVATE halls)
