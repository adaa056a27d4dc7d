# Fails if the simulation's OBJECTS, as NM lists them, use anything from outside that is not allowed here. So a step
# cannot allocate, read a clock or a file, or call a maths function whose result differs between platforms.
cmake_minimum_required(VERSION 3.21)

set(exact_maths "sqrt|floor|round|fabs")
set(memory "(__)?mem(cpy|move|set)(_chk)?")
set(added_by_compilers "__assert_fail|__stack_chk_.*|_GLOBAL_OFFSET_TABLE_|__(asan|ubsan|sancov|sanitizer)_.*|__(start|stop)_+(asan|sancov)_.*")

list(FILTER OBJECTS INCLUDE REGEX "/engine/(base|physics|match|entity)/|unity_physics|/sports/([a-z]+/rules/|rules)")
# These files serve the other layers. Leaving them out also forbids the simulation to call them.
list(FILTER OBJECTS EXCLUDE REGEX "/(address|error|embedded|parse|text|translate|wire|serialise)\\.c\\.o$")

execute_process(COMMAND ${NM} --print-file-name --extern-only --portability ${OBJECTS}
    OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" lines "${listing}")

foreach(line ${lines})
    if(line MATCHES "\\.o: ([^ ]+) U")
        list(APPEND used ${CMAKE_MATCH_1})
    elseif(line MATCHES "\\.o: ([^ ]+) ")
        list(APPEND defined ${CMAKE_MATCH_1})
    endif()
endforeach()
if(NOT game_step IN_LIST defined OR NOT balls_step IN_LIST used)
    message(FATAL_ERROR "${NM} did not list the simulation's symbols")
endif()

list(REMOVE_DUPLICATES used)
list(REMOVE_ITEM used ${defined})
list(FILTER used EXCLUDE REGEX "^(${exact_maths}|${memory}|${added_by_compilers})$")
if(used)
    message(FATAL_ERROR "The simulation must not use: ${used}")
endif()
