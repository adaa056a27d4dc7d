# Fails if the simulation's LIBRARIES, as NM lists them, use anything from outside that is not allowed here. So a step
# cannot allocate, read a clock or a file, or call a maths function whose result differs between platforms.
cmake_minimum_required(VERSION 3.21)

set(exact_maths "sqrt|floor|fabs")
set(memory "(__)?mem(cpy|move|set)(_chk)?")
set(added_by_compilers "__assert_fail|__stack_chk_.*|_GLOBAL_OFFSET_TABLE_|__(asan|ubsan)_.*|__(start|stop)_asan_.*")

execute_process(COMMAND ${NM} --print-file-name --extern-only --portability ${LIBRARIES}
    OUTPUT_VARIABLE listing COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "\n" ";" lines "${listing}")

# These files serve the other layers. Leaving them out also forbids the simulation to call them.
list(FILTER lines EXCLUDE REGEX "\\[(error|embedded|name|text|wire|wiring)\\.c\\.o\\]: ")

foreach(line ${lines})
    if(line MATCHES "\\]: ([^ ]+) U")
        list(APPEND used ${CMAKE_MATCH_1})
    elseif(line MATCHES "\\]: ([^ ]+) ")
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
