add_test(NAME translations COMMAND ${HARDWOOD_PYTHON} -B ${PROJECT_SOURCE_DIR}/po/texts.py check)
