# The folders here mirror src/. Each FOLDER/test_NAME.c is one program and the CTest test FOLDER.NAME, which runs in a
# scratch folder of its own. The other files in these folders are fixtures, which any test may call.
file(GLOB_RECURSE test_sources CONFIGURE_DEPENDS engine/*.c sports/*.c app/*.c support/*.c)
set(fixtures ${test_sources})
list(FILTER fixtures EXCLUDE REGEX "/tests/(engine|sports|app)/(.*/)?test_[^/]*$")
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

# No test makes a sound, and the game speaks English whatever the user's language.
set(environment SDL_AUDIODRIVER=dummy LANG=C.UTF-8 LANGUAGE= LC_ALL= LC_MESSAGES=
    LSAN_OPTIONS=print_suppressions=0:suppressions=${CMAKE_CURRENT_SOURCE_DIR}/sanitize/leaks.txt)

foreach(source ${test_sources})
    string(REGEX REPLACE ".*/([a-z]+)/test_([a-z_0-9]+)\\.c$" "\\1.\\2" name ${source})
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE test_support)
    set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch/${name})
    file(MAKE_DIRECTORY ${scratch})
    # The tests that press real keys have a display of their own, and the rest draw off screen. Those that broadcast
    # ask for a network of their own.
    set(sandbox "")
    set(label "")
    file(STRINGS ${source} wants_network REGEX network_must_be_private)
    if(name MATCHES "keys$")
        set(sandbox xvfb-run --auto-servernum "--server-args=-screen 0 640x360x24 -noreset -nolisten tcp")
    endif()
    if(wants_network)
        list(PREPEND sandbox unshare --map-root-user --net)
        set(label namespace)
    endif()
    add_test(NAME ${name} COMMAND ${sandbox} $<TARGET_FILE:${name}> WORKING_DIRECTORY ${scratch})
    set_tests_properties(${name} PROPERTIES TIMEOUT 400 LABELS "${label}"
        ENVIRONMENT "XDG_DATA_HOME=${scratch}/home;${environment}")
endforeach()

# The layout test takes a while, so each translation is a test of its own.
set_property(TEST screens.layout APPEND PROPERTY ENVIRONMENT "HARDWOOD_LANGUAGE=en pseudo")
file(GLOB translations ${PROJECT_SOURCE_DIR}/po/*.po)
foreach(translation ${translations})
    cmake_path(GET translation STEM code)
    set(scratch ${CMAKE_CURRENT_BINARY_DIR}/scratch/screens.layout.${code})
    file(MAKE_DIRECTORY ${scratch})
    add_test(NAME screens.layout.${code} COMMAND screens.layout WORKING_DIRECTORY ${scratch})
    set_tests_properties(screens.layout.${code} PROPERTIES TIMEOUT 400
        ENVIRONMENT "HARDWOOD_LANGUAGE=${code};XDG_DATA_HOME=${scratch}/home;${environment}")
endforeach()

add_test(NAME translations COMMAND python3 -B ${PROJECT_SOURCE_DIR}/po/texts.py check)
add_test(NAME links COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/docs/test_links.py)
add_test(NAME free_throws
    COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/benchmarks/test_free_throws.py $<TARGET_FILE:hardwood>)

# This writes tests/app/saved/VERSION, once for each release.
add_executable(make_saved_files release/make_saved_files.c)
target_link_libraries(make_saved_files PRIVATE test_support)
target_compile_definitions(make_saved_files PRIVATE HARDWOOD_VERSION="${PROJECT_VERSION}")
add_custom_target(saved_files make_saved_files)

# Not tests: the scripts of these names in benchmarks/ run them.
file(GLOB balance_sources CONFIGURE_DEPENDS balance/*.c)
add_executable(balance ${balance_sources})
target_link_libraries(balance PRIVATE test_support)
add_executable(slope balance/slope/main.c)
target_link_libraries(slope PRIVATE test_support)

# cmake/screenshots.sh runs this for the menus' pictures.
add_executable(cards cards/main.c)
target_link_libraries(cards PRIVATE test_support)

add_custom_target(settings_page ${CMAKE_COMMAND} -E env HARDWOOD_REWRITE=1 $<TARGET_FILE:storage.settings_page>)

add_test(NAME layers COMMAND ${CMAKE_COMMAND} -DSOURCE=${PROJECT_SOURCE_DIR}/src
    -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake)
add_subdirectory(portable)
if(HARDWOOD_SANITIZE)
    add_subdirectory(fuzz)
endif()
