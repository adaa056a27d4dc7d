# A match must come out the same, bit for bit, wherever it is played. These tests hold the simulation to that.
#
# golden.c plays two computer matches of each game and compares their hashes with golden_hashes.h. Each test below
# compiles it with the simulation, by its own compiler and with the project's options, and runs it. They have the label
# `compilers`, and .ci/run installs what they need and runs them.
#
# A change that alters a hash also breaks older recordings and online play with older builds. If that is meant:
#   1. raise RULES_VERSION in src/engine/match/game.h;
#   2. run `cmake --build BUILD --target golden_hashes`, which writes golden_hashes.h again;
#   3. run these tests. If only some fail, the change is not portable; docs/physics.md says what to avoid.

set(folders engine/base engine/physics engine/match engine/entity sports/*/rules)
list(TRANSFORM folders REPLACE ".+" "${PROJECT_SOURCE_DIR}/src/\\0/*.c" OUTPUT_VARIABLE patterns)
file(GLOB sources CONFIGURE_DEPENDS ${patterns} ${PROJECT_SOURCE_DIR}/src/sports/rules.c
    ${PROJECT_SOURCE_DIR}/tests/sports/*/fixture.c)
list(FILTER sources EXCLUDE REGEX "/base/embedded\\.c$")

add_test(NAME portable.calls
    COMMAND ${CMAKE_COMMAND} -DNM=${CMAKE_NM} "-DOBJECTS=$<TARGET_OBJECTS:game>"
            -P ${CMAKE_CURRENT_SOURCE_DIR}/check_calls.cmake)

if(HARDWOOD_SANITIZE)
    return()
endif()

add_executable(portable.golden golden.c)
target_link_libraries(portable.golden PRIVATE test_support)
add_test(NAME portable.golden COMMAND portable.golden)
add_custom_target(golden_hashes portable.golden --print > ${CMAKE_CURRENT_SOURCE_DIR}/golden_hashes.h)

get_directory_property(options COMPILE_OPTIONS)

function(hardwood_golden_test name)
    cmake_parse_arguments(PARSE_ARGV 1 test "" "EMULATOR" "COMPILER")
    set(program ${CMAKE_CURRENT_BINARY_DIR}/golden-${name})
    add_test(NAME portable.${name}.compile
        COMMAND ${test_COMPILER} -std=c${CMAKE_C_STANDARD} ${options} -I${PROJECT_SOURCE_DIR}/src
                -I${PROJECT_SOURCE_DIR}/tests ${sources} ${PROJECT_SOURCE_DIR}/tests/support/test_match.c
                ${CMAKE_CURRENT_SOURCE_DIR}/golden.c -lm -o ${program})
    add_test(NAME portable.${name} COMMAND ${test_EMULATOR} ${program})
    set_tests_properties(portable.${name}.compile PROPERTIES LABELS compilers FIXTURES_SETUP golden-${name})
    set_tests_properties(portable.${name} PROPERTIES LABELS compilers FIXTURES_REQUIRED golden-${name})
endfunction()

# portable.golden itself is gcc at -O2.
hardwood_golden_test(gcc-O0 COMPILER gcc -O0)
hardwood_golden_test(clang-O0 COMPILER clang -O0)
hardwood_golden_test(clang-O2 COMPILER clang -O2)
# Of all these, only this one would fuse a multiply and an add if the project's options allowed it.
hardwood_golden_test(arm64-clang COMPILER clang --target=aarch64-linux-gnu -O2 -static EMULATOR qemu-aarch64)
