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

set(manual ${PROJECT_SOURCE_DIR}/cmake/linux/hardwood.6)
add_custom_command(OUTPUT hardwood.6.gz COMMAND gzip -9nc ${manual} > hardwood.6.gz DEPENDS ${manual})
add_custom_target(manual ALL DEPENDS hardwood.6.gz)
install(FILES ${PROJECT_BINARY_DIR}/hardwood.6.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME hardwood)
set(CPACK_PACKAGE_CONTACT "The Hardwood authors")
set(CPACK_PACKAGE_DESCRIPTION
    "Basketball shootout, squash, pong and two-on-two caveman basketball, for one\nto four players on one keyboard, on pads or online.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl1") # which SDL opens as it runs
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS libgl1-mesa-dri)
include(CPack)
