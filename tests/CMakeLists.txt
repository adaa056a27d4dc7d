# The folders here mirror src/. Each FOLDER/test_NAME.c is one program and the CTest test FOLDER.NAME, which runs in a
# scratch folder of its own. The other files in these folders are fixtures, which any test may call.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS engine/*.c sports/*.c app/*.c support/*.c)
set(fixtures ${test_sources})
list(FILTER fixtures EXCLUDE REGEX "/(engine|sports|app)/(.*/)?test_[^/]*$")
list(REMOVE_ITEM test_sources ${fixtures})

add_library(test_support STATIC ${fixtures})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_support PUBLIC game Needs::cmocka)
target_compile_options(test_support PUBLIC ${HARDWOOD_WARNINGS})
target_compile_definitions(test_support PUBLIC _POSIX_C_SOURCE=200809L HARDWOOD_BINARY="$<TARGET_FILE:hardwood>"
    HARDWOOD_SOURCE="${PROJECT_SOURCE_DIR}" HARDWOOD_SAVED_FILES="${CMAKE_CURRENT_SOURCE_DIR}/app/saved")
add_dependencies(test_support hardwood)

if(HARDWOOD_SANITIZE)
    add_library(keep_libraries OBJECT sanitize/keep_libraries.c)
    target_link_libraries(game INTERFACE $<TARGET_OBJECTS:keep_libraries>)
    add_dependencies(game keep_libraries)
endif()

foreach(source ${test_sources})
    string(REGEX REPLACE ".*/([a-z]+)/test_([a-z_0-9]+)\\.c$" "\\1.\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch/${name})
    file(MAKE_DIRECTORY ${scratch})
    # The tests that press real keys have a display of their own. The rest draw off screen, and none makes a sound.
    # Those that broadcast have a network of their own.
    set(sandbox "")
    if(name MATCHES "keys$")
        set(sandbox xvfb-run --auto-servernum "--server-args=-screen 0 640x360x24 -noreset -nolisten tcp")
    elseif(name MATCHES "local_list$|paths$|monkey$")
        set(sandbox unshare --map-root-user --net)
    endif()
    add_test(NAME ${name} COMMAND ${sandbox} $<TARGET_FILE:${name}> WORKING_DIRECTORY ${scratch})
    set_tests_properties(${name} PROPERTIES TIMEOUT 400 ENVIRONMENT
        "XDG_DATA_HOME=${scratch}/home;SDL_AUDIODRIVER=dummy;LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/sanitize/leaks.txt")
endforeach()

# Benchmarks, not tests: cmake/balance.sh and cmake/slope.sh run them.
file(GLOB balance_sources CONFIGURE_DEPENDS balance/*.c)
add_executable(balance ${balance_sources})
target_link_libraries(balance PRIVATE test_support)
add_executable(slope balance/slope/main.c)
target_link_libraries(slope PRIVATE test_support)

# cmake/screenshots.sh runs this for the menus' pictures.
add_executable(cards cards/main.c)
target_link_libraries(cards PRIVATE test_support)

add_custom_target(settings_page ${CMAKE_COMMAND} -E env HARDWOOD_REWRITE=1 $<TARGET_FILE:storage.settings_page>)

include(languages/Tests.cmake OPTIONAL)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
add_subdirectory(portable)
if(HARDWOOD_SANITIZE)
    add_subdirectory(fuzz)
endif()
