#include "app/play/script_seats.h"

#include <ctype.h>
#include <string.h>

enum { LONGEST_LINE = 200 }; /* bytes */

static const char SPACES[] = " \t\r\n", BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static bool parse_axis(const char *word, double *value, Error *error)
{
    return (parse_real(word, value) && fabs(*value) <= 1) ||
           error_set(error, "X and Z must be numbers from -1 to 1, not '%s'", word);
}

static bool parse_buttons(const char *word, uint8_t *buttons, Error *error)
{
    if (strcmp(word, "-") == 0) return true;
    if (word[strspn(word, "abcdABCD")]) return error_set(error, "BUTTONS must be some of abcd, or -, not '%s'", word);
    for (; *word; word++)
        *buttons |= (uint8_t)(BUTTON_A << (tolower((unsigned char)*word) - 'a'));
    return true;
}

static bool parse_line(char *line, bool upright, Input *input, Error *error)
{
    const char *across = strtok(line, SPACES), *along = strtok(NULL, SPACES), *held = strtok(NULL, SPACES);
    if (!held || strtok(NULL, SPACES)) return error_set(error, "it must be X Z BUTTONS, such as 0.5 -1 a");
    double x, z;
    uint8_t buttons = 0;
    if (!parse_axis(across, &x, error) || !parse_axis(along, &z, error) || !parse_buttons(held, &buttons, error))
        return false;
    *input = input_moving(v3_limit(upright ? v3(x, z, 0) : v3(x, 0, z), 1), buttons);
    return true;
}

/* Skips blank lines. */
static bool read_input(ScriptSeats *seats, bool upright, Input *input, Error *error)
{
    *input = (Input){0};
    for (char bytes[LONGEST_LINE + sizeof "\r\n"]; fgets(bytes, sizeof bytes, stdin);) {
        seats->lines_read++;
        if (!strchr(bytes, '\n') && !feof(stdin))
            return error_set(error, "it must be UTF-8 text of up to %d bytes", LONGEST_LINE);
        char *line = bytes + (strncmp(bytes, BYTE_ORDER_MARK, 3) == 0 ? 3 : 0);
        if (line[strspn(line, SPACES)]) return parse_line(line, upright, input, error);
    }
    return true;
}

bool script_seats_ask(ScriptSeats *seats, const LineUp *line_up, const EventLog *log, double time, Error *error)
{
    if (line_up_count(line_up, LEVEL_SCRIPT) == 0) return true;
    event_log_ask(log, time);
    for (int seat = 0; seat < line_up->seat_count; seat++) {
        Error fault;
        if (line_up->seats[seat] != LEVEL_SCRIPT ||
            read_input(seats, game_rules(line_up->game)->moves_upright, &seats->inputs[seat], &fault))
            continue;
        error_set(error, "line %d of standard input, for seat %d: %s", seats->lines_read, seat, fault.text);
        error->is_wrong_usage = true;
        return false;
    }
    return true;
}
