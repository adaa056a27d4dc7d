#include "app/cli/launch_reader.h"

#include "engine/base/parse.h"

#include <errno.h>
#include <string.h>

enum { NUMBERS = 9 };

typedef struct {
    double numbers[NUMBERS];
    int count;
    int separator;  /* the comma or semicolon that the line uses, once there has been one */
    int separators; /* since the last number */
    char word[LONGEST_NUMBER + 1];
    size_t length;
} Line;

static bool end_word(Line *line, Error *error)
{
    static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";
    char *word = line->word, *end = word + line->length;
    *end = '\0';
    line->length = 0;
    if (strncmp(word, BYTE_ORDER_MARK, strlen(BYTE_ORDER_MARK)) == 0) word += strlen(BYTE_ORDER_MARK);
    if (end - word >= 2 && *word == '"' && end[-1] == '"') {
        word++;
        end[-1] = '\0';
    }
    if (!*word) return true;

    if (line->separators > 1 && line->count > 0) return error_set(error, "there is an empty field before '%s'", word);
    if (line->count == NUMBERS)
        return error_set(error, "there are more than 9 numbers; decimals take a point, not a comma");
    line->separators = 0;
    return parse_real(word, &line->numbers[line->count++]) ||
           error_set(error, "'%s' is not a finite number; a launch is 9 numbers between spaces, tabs or commas", word);
}

static bool take(Line *line, int character, Error *error)
{
    if (character == '\0') return error_set(error, "this is not UTF-8 text");
    if (!strchr(" \t,;#", character)) {
        if (line->length == LONGEST_NUMBER)
            return error_set(error, "a number is over %d characters long", LONGEST_NUMBER);
        line->word[line->length++] = (char)character;
        return true;
    }
    if (!end_word(line, error)) return false;
    if (character != ',' && character != ';') return true;
    if (line->separator && line->separator != character)
        return error_set(error, "it mixes commas and semicolons; decimals take a point, not a comma");
    line->separator = character;
    if (line->separators < 2) line->separators++;
    return true;
}

static bool read_line(LaunchReader *reader, Line *line, Error *error)
{
    int character = getc(reader->file);
    if (reader->after_return && character == '\n') character = getc(reader->file);
    reader->line++;
    for (bool in_comment = false; character != EOF && character != '\n' && character != '\r';
         character = getc(reader->file)) {
        if ((!in_comment || character == '\0') && !take(line, character, error)) return false;
        in_comment |= character == '#';
    }
    reader->after_return = character == '\r';
    if (ferror(reader->file)) return error_set(error, "cannot read it: %s", strerror(errno));
    if (!end_word(line, error)) return false;
    return line->count == 0 || line->count == NUMBERS ||
           error_set(error, "a launch is 9 numbers (position, velocity and spin), not %d", line->count);
}

ReadResult launch_read(LaunchReader *reader, Launch *launch, Error *error)
{
    while (!feof(reader->file)) {
        Line line = {.count = 0};
        if (!read_line(reader, &line, error)) return READ_FAULT;
        if (line.count == 0) continue;
        const double *n = line.numbers;
        *launch = (Launch){{n[0], n[1], n[2]}, {n[3], n[4], n[5]}, {n[6], n[7], n[8]}};
        return READ_LAUNCH;
    }
    return READ_END;
}
