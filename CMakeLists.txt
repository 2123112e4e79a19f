cmake_minimum_required(VERSION 3.18)
project(relativity VERSION 1.0.0 LANGUAGES C DESCRIPTION "Draws Escher's impossible halls as etchings")

option(RELATIVITY_STRICT "Treat warnings as errors" OFF)
option(RELATIVITY_SANITIZE "Build with AddressSanitizer and UBSan" OFF)
option(RELATIVITY_FUZZ "Build the libFuzzer targets, with clang" OFF)
option(RELATIVITY_TESTS "Build the tests" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(LIBRARIES REQUIRED IMPORTED_TARGET cglm libcjson epoxy libexif libisal libtiff-4>=4.5
                  libturbojpeg spng)
find_path(STB_INCLUDE_DIR stb_image_write.h PATH_SUFFIXES stb REQUIRED)

# Contraction would let one compiler round differently from another, and a seed must show the same place everywhere.
add_compile_options(-Wall -Wextra -ffp-contract=off -fno-math-errno $<$<BOOL:${RELATIVITY_STRICT}>:-Werror>)
add_compile_definitions(_GNU_SOURCE RELATIVITY_VERSION="${PROJECT_VERSION}")
if(RELATIVITY_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer -g)
  add_link_options(-fsanitize=address,undefined)
  set(CMAKE_C_FLAGS_RELEASE -O1) # builds in half the time
  add_compile_options($<$<C_COMPILER_ID:Clang>:-Wno-pass-failed>) # checked loops cannot be vectorised as asked
endif()
if(RELATIVITY_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

set(GENERATED ${PROJECT_BINARY_DIR}/generated)
include(scripts/generate.cmake)

file(GLOB_RECURSE SOURCES CONFIGURE_DEPENDS src/*.c)
list(FILTER SOURCES EXCLUDE REGEX "/src/cli/main\\.c$")
add_library(halls STATIC ${SOURCES})
target_include_directories(halls PUBLIC src ${GENERATED})
target_include_directories(halls SYSTEM PUBLIC ${STB_INCLUDE_DIR})
target_link_libraries(halls PUBLIC PkgConfig::LIBRARIES OpenMP::OpenMP_C m)
target_compile_options(halls PRIVATE -Wconversion)
if(RELATIVITY_SANITIZE)
  target_sources(halls INTERFACE ${PROJECT_SOURCE_DIR}/tests/sanitize/libraries.c)
endif()

add_executable(relativity src/cli/main.c)
target_link_libraries(relativity PRIVATE halls)
target_compile_options(relativity PRIVATE -Wconversion)
file(CREATE_LINK ${PROJECT_SOURCE_DIR}/scenes ${PROJECT_BINARY_DIR}/scenes SYMBOLIC) # where it finds its examples
include(scripts/install.cmake)

if(RELATIVITY_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
