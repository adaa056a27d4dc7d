# Compiles each translation in po/ to a catalogue, and cuts the font for Chinese, Japanese and Korean down to what is
# needed. It sets language_files and late_font_files, which are to be embedded.

find_program(HARDWOOD_MSGFMT msgfmt)
hardwood_require("${HARDWOOD_MSGFMT}" "msgfmt" gettext)
find_program(HARDWOOD_SUBSET hb-subset)
hardwood_require("${HARDWOOD_SUBSET}" "hb-subset" libharfbuzz-bin)
find_program(HARDWOOD_PYTHON python3)
hardwood_require("${HARDWOOD_PYTHON}" "Python 3" python3)
find_file(HARDWOOD_CJK_FONT NotoSansCJK-Bold.ttc PATHS /usr/share/fonts/opentype/noto NO_CMAKE_FIND_ROOT_PATH
    DOC "The font collection for Chinese, Japanese and Korean")
hardwood_require("${HARDWOOD_CJK_FONT}" "NotoSansCJK-Bold.ttc, or its path in HARDWOOD_CJK_FONT" fonts-noto-cjk)

set(po ${PROJECT_SOURCE_DIR}/po)
set(made ${PROJECT_BINARY_DIR}/languages)
file(MAKE_DIRECTORY ${made})

file(GLOB translations CONFIGURE_DEPENDS ${po}/*.po)
foreach(translation ${translations})
    cmake_path(GET translation STEM code)
    add_custom_command(OUTPUT ${made}/${code}.mo DEPENDS ${translation} VERBATIM
        COMMAND ${HARDWOOD_MSGFMT} --check-format --no-hash --endianness=little -o ${made}/${code}.mo ${translation})
    list(APPEND language_files ${made}/${code}.mo)
endforeach()

# Keeps the characters that the file `text` has. A face is one region's shapes of them.
function(hardwood_cut_font name face text)
    add_custom_command(OUTPUT ${made}/${name}.otf DEPENDS ${text} ${HARDWOOD_CJK_FONT} VERBATIM
        COMMAND ${HARDWOOD_SUBSET} ${HARDWOOD_CJK_FONT} --face-index=${face} --text-file=${text} --no-hinting
                --layout-features= --drop-tables+=GSUB,GPOS,BASE,VORG,vhea,vmtx -o ${made}/${name}.otf)
endfunction()

hardwood_cut_font(ja 0 ${po}/ja.po)
hardwood_cut_font(ko 1 ${po}/ko.po)
hardwood_cut_font(zh 2 ${po}/zh.po)
list(APPEND language_files ${made}/ja.otf ${made}/ko.otf ${made}/zh.otf)

add_custom_command(OUTPUT ${made}/names.txt DEPENDS ${po}/name_characters.py VERBATIM
    COMMAND ${HARDWOOD_PYTHON} ${po}/name_characters.py ${made}/names.txt)
hardwood_cut_font(names 0 ${made}/names.txt)
set(late_font_files ${made}/names.otf)
