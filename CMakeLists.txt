cmake_minimum_required(VERSION 3.21)
project(Hardwood VERSION 0.2.0 DESCRIPTION "3D arcade sports game" LANGUAGES C)

set(HARDWOOD_RELAY "" CACHE STRING "The default of the setting online.relay, as HOST[:PORT]")
option(HARDWOOD_TESTS "Build the tests and the asset recipes" OFF)
option(HARDWOOD_WERROR "Treat compiler warnings as errors" OFF)
option(HARDWOOD_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
include(cmake/Dependencies.cmake)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

# A fused multiply-add rounds differently, which would change a match's outcome from one processor to another.
add_compile_options(-ffp-contract=off -fno-math-errno)
# A sport keeps its own structs in arrays of bytes that the engine owns.
add_compile_options(-fno-strict-aliasing)
if(HARDWOOD_SANITIZE)
    set(sanitizers -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer)
    add_link_options(${sanitizers})
endif()

set(HARDWOOD_WARNINGS -Wall -Wextra -Wpedantic -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wformat=2
    $<$<BOOL:${HARDWOOD_WERROR}>:-Werror>)

include(cmake/Embed.cmake)
add_subdirectory(src)
include(cmake/Packaging.cmake)

if(HARDWOOD_TESTS)
    enable_testing()
    add_subdirectory(tests)
    add_subdirectory(assets/recipes)
endif()
