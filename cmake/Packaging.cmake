# What each system needs besides the program itself.

if(EMSCRIPTEN)
    # SDL is the build's own, and needs two helpers that only Emscripten's port of it would otherwise bring in.
    file(WRITE ${PROJECT_BINARY_DIR}/helpers.json [=[["$autoResumeAudioContext", "$dynCall"]]=])
    target_link_options(hardwood PRIVATE -sUSE_SDL=0 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH=1
        -sEXIT_RUNTIME=1 -sENVIRONMENT=web -sFORCE_FILESYSTEM=1 -sEXPORTED_RUNTIME_METHODS=ccall
        -sEXPORTED_FUNCTIONS=_main,_SDL_SetClipboardText,_SDL_IsTextInputActive
        -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/helpers.json)
    return()
endif()

include(GNUInstallDirs)
install(TARGETS hardwood)
if(WIN32)
    enable_language(RC)
    configure_file(cmake/windows/hardwood.rc.in hardwood.rc)
    target_sources(hardwood PRIVATE ${PROJECT_BINARY_DIR}/hardwood.rc)
    return()
endif()

set(id games.hardwood.Hardwood)
set(share ${CMAKE_INSTALL_DATADIR})
install(FILES cmake/linux/${id}.desktop DESTINATION ${share}/applications)
install(FILES cmake/linux/${id}.metainfo.xml DESTINATION ${share}/metainfo)
install(FILES assets/icon/hardwood.png DESTINATION ${share}/icons/hicolor/256x256/apps)
install(FILES LICENSE DESTINATION ${share}/doc/hardwood RENAME copyright)
install(FILES README.md DESTINATION ${share}/doc/hardwood)
install(DIRECTORY docs DESTINATION ${share}/doc/hardwood)
if(HARDWOOD_FONT_LICENCE)
    install(FILES ${HARDWOOD_FONT_LICENCE} DESTINATION ${share}/doc/hardwood RENAME font-licence)
endif()
if(HARDWOOD_CJK_FONT_LICENCE)
    install(FILES ${HARDWOOD_CJK_FONT_LICENCE} DESTINATION ${share}/doc/hardwood RENAME cjk-font-licence)
endif()

function(hardwood_install_gzipped source name folder)
    add_custom_command(OUTPUT ${name}.gz COMMAND gzip -9nc ${source} > ${name}.gz DEPENDS ${source})
    add_custom_target(gzip_${name} ALL DEPENDS ${name}.gz)
    install(FILES ${PROJECT_BINARY_DIR}/${name}.gz DESTINATION ${folder})
endfunction()
hardwood_install_gzipped(${PROJECT_SOURCE_DIR}/cmake/linux/hardwood.6 hardwood.6 ${CMAKE_INSTALL_MANDIR}/man6)
hardwood_install_gzipped(${PROJECT_SOURCE_DIR}/docs/changelog.md changelog ${share}/doc/hardwood)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME hardwood)
# A .deb must give an address, and the project has none. This one is reserved for examples.
set(CPACK_PACKAGE_CONTACT "The Hardwood authors <hardwood@example.org>" CACHE STRING "The maintainer of the .deb")
set(CPACK_PACKAGE_DESCRIPTION
    "Basketball shootout, squash, pong and two-on-two caveman basketball, for one\nto four players on one keyboard, on pads or online. There is a Party Cup for\nfriends, and a Tour of drills, challenges and rivals.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION misc) # `games` would move the program to /usr/games, off the path of many scripts
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1") # which SDL opens as it runs
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
include(CPack)
