#include "app/play/event_log.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* The errno of the first line that failed. A run has one log, which is passed around as copies. */
static int first_failure;

static bool cannot_write(const EventLog *log, Error *error)
{
    return error_set(error, "cannot write events to %s: %s", log->file == stdout ? "standard output" : log->path,
                     strerror(first_failure ? first_failure : errno));
}

bool event_log_open(EventLog *log, const char *path, double sample_seconds, bool live, Error *error)
{
    *log = (EventLog){.path = path, .sample_seconds = sample_seconds, .live = live};
    first_failure = 0;
    if (!path) return true;
    log->file = strcmp(path, "-") == 0 ? stdout : fopen(path, "wb");
    if (!log->file) return cannot_write(log, error);
    return true;
}

bool event_log_close(EventLog *log, Error *error)
{
    if (!log->file) return true;
    const bool written = (fflush(log->file) == 0 && !ferror(log->file)) || cannot_write(log, error);
    if (log->file != stdout) fclose(log->file);
    log->file = NULL;
    return written;
}

/* Every text that is written is a name in small letters, so none needs escaping. */
static void begin(FILE *file, double time, const char *event)
{
    fprintf(file, "{\"t\":%.6f,\"event\":\"%s\"", time, event);
}

static void put_name(FILE *file, const char *field, const char *name)
{
    fprintf(file, ",\"%s\":\"%s\"", field, name);
}

static void put_number(FILE *file, const char *field, int64_t number)
{
    fprintf(file, ",\"%s\":%" PRId64, field, number);
}

static void put_seat(FILE *file, const char *field, int seat)
{
    if (seat == NO_SEAT)
        fprintf(file, ",\"%s\":null", field);
    else
        put_number(file, field, seat);
}

static void put_vector(FILE *file, const char *field, Vec3 v)
{
    fprintf(file, ",\"%s\":[%.6f,%.6f,%.6f]", field, v.x, v.y, v.z);
}

static void put_scores(FILE *file, const char *field, const int scores[], int count)
{
    fprintf(file, ",\"%s\":[", field);
    for (int seat = 0; seat < count; seat++)
        fprintf(file, "%d%c", scores[seat], seat + 1 < count ? ',' : ']');
}

static void finish(const EventLog *log)
{
    fputs("}\n", log->file);
    if (log->live) fflush(log->file);
    if (ferror(log->file) && !first_failure) first_failure = errno;
}

void event_log_start(const EventLog *log, const MatchInfo *match_info)
{
    if (!log->file) return;
    begin(log->file, 0, "start");
    put_name(log->file, "mode", game_sport(match_info->game)->name);
    put_name(log->file, "game", game_rules(match_info->game)->name);
    fprintf(log->file, ",\"seed\":%" PRIu64 ",\"seats\":[", match_info->seed);
    for (int seat = 0; seat < match_info->seat_count; seat++)
        fprintf(log->file, "\"%s\"%c", match_info->seats[seat].player, seat + 1 < match_info->seat_count ? ',' : ']');
    put_number(log->file, "rules", match_info->rules_version);
    finish(log);
}

void event_log_ball(const EventLog *log, double time, int number, const BallView *ball)
{
    begin(log->file, time, "ball");
    put_number(log->file, "ball", number);
    put_vector(log->file, "pos", ball->position);
    put_vector(log->file, "vel", ball->velocity);
    put_vector(log->file, "spin", ball->spin);
    if (ball->carried && ball->seat != NO_SEAT) put_seat(log->file, "seat", ball->seat);
    finish(log);
}

static void log_player(const EventLog *log, const Frame *frame, int seat)
{
    const SeatView *view = &frame->seats[seat];
    begin(log->file, frame->time, "player");
    put_seat(log->file, "seat", seat);
    put_vector(log->file, "pos", seat_position(view));
    if (frame->has_signatures) fprintf(log->file, ",\"signature\":%.3f", view->signature.meter);
    if (view->player.meter.visible)
        fprintf(log->file, ",\"meter\":[%.3f,%.3f]", view->player.meter.fill, view->player.meter.sweet_from);
    finish(log);
}

void event_log_ask(const EventLog *log, double time)
{
    begin(log->file, time, "ask");
    finish(log);
    fflush(log->file);
}

/* Returns whether the field had a value. */
static bool put_field(FILE *file, const EventField *field, const Event *event, const Sport *sport, int sides)
{
    const int number = event_number(event, field->source);
    if (field->names) {
        const char *name = number >= 0 && number < field->name_count ? field->names[number] : NULL;
        if (name) put_name(file, field->key, name);
        return name;
    }
    if (field->source == FROM_SEAT_IF_ANY && event->seat == NO_SEAT) return false;
    if (field->source == FROM_CHANCE && event->chance <= 0) return false;
    switch (field->source) {
    case FROM_SEAT:
    case FROM_SEAT_IF_ANY: put_seat(file, field->key, event->seat); break;
    case FROM_AGAINST: put_seat(file, field->key, event->against); break;
    case FROM_SURFACE: put_name(file, field->key, sport_surface_name(sport, event->surface)); break;
    case FROM_SIGNATURE: put_name(file, field->key, sport->signatures[event->variant].name); break;
    case FROM_POSITION: put_vector(file, field->key, event->position); break;
    case FROM_VELOCITY_IN: put_vector(file, field->key, event->velocity_in); break;
    case FROM_VELOCITY: put_vector(file, field->key, event->velocity); break;
    case FROM_SPIN: put_vector(file, field->key, event->spin); break;
    case FROM_CHANCE: fprintf(file, ",\"%s\":%.4f", field->key, event->chance); break;
    case FROM_SCORE: put_scores(file, field->key, event->score, sides); break;
    default: put_number(file, field->key, number); break;
    }
    return true;
}

void event_log_event(const EventLog *log, const EventType *type, const Event *event, const Sport *sport, int sides)
{
    if (!type->name) return;
    begin(log->file, event->time, type->name);
    const char *last_key = "";
    for (const EventField *field = type->fields; field < type->fields + MAX_EVENT_FIELDS && field->key; field++)
        if (strcmp(field->key, last_key) != 0 && put_field(log->file, field, event, sport, sides))
            last_key = field->key;
    finish(log);
}

bool event_log_sample_is_due(const EventLog *log, int ticks)
{
    const double interval = log->sample_seconds * TICKS_PER_SECOND;
    return interval > 0 && (interval <= 1 || floor((ticks + 0.5) / interval) > floor((ticks - 0.5) / interval));
}

void event_log_tick(const EventLog *log, const Events *events, const Frame *frame, int ticks)
{
    if (!log->file) return;
    const Sport *sport = game_sport(frame->game);
    for (const Event *event = events->items; event < events->items + events->count; event++)
        event_log_event(log, sport_event_type(sport, event->kind), event, sport, frame_sides(frame));
    if (!event_log_sample_is_due(log, ticks)) return;

    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (frame->balls[ball].visible) event_log_ball(log, frame->time, ball, &frame->balls[ball]);
    for (int seat = 0; seat < frame->seat_count; seat++)
        log_player(log, frame, seat);
}

void event_log_end(const EventLog *log, const Frame *frame, int ticks, const uint64_t *hash)
{
    if (!log->file) return;
    const bool has_teams = game_rules(frame->game)->has_teams;
    int scores[MAX_SEATS] = {0};
    for (int side = 0; side < frame_sides(frame); side++)
        scores[side] = frame_result(frame, has_teams ? 2 * side : side);
    begin(log->file, frame->time, "end");
    put_scores(log->file, "score", scores, frame_sides(frame));
    fprintf(log->file, ",\"finished\":%s", frame->phase == PHASE_OVER ? "true" : "false");
    const int winner = frame->phase == PHASE_OVER ? frame->winner : NO_SEAT;
    put_seat(log->file, "winner", has_teams && winner != NO_SEAT ? team_of(winner) : winner);
    put_number(log->file, "ticks", ticks);
    if (frame->objective.measure != MEASURE_NONE) put_number(log->file, "stars", frame_stars(frame));
    if (hash)
        fprintf(log->file, ",\"hash\":\"%016" PRIx64 "\"", *hash);
    else
        fputs(",\"hash\":null", log->file);
    finish(log);
}

void event_log_round(const EventLog *log, int number, const LineUp *line_up)
{
    if (!log || !log->file) return;
    begin(log->file, 0, "round");
    put_number(log->file, "round", number);
    put_name(log->file, "mode", game_sport(line_up->game)->name);
    put_name(log->file, "game", game_rules(line_up->game)->name);
    put_name(log->file, "twist", TWIST_NAMES[line_up->twist].name);
    put_name(log->file, "kind", line_up->round->name);
    fputs(",\"players\":[", log->file);
    for (int seat = 0; seat < line_up->seat_count; seat++)
        fprintf(log->file, "%s%c",
                line_up->partners >> seat & 1 ? "null" : phrase_format("%d", line_up->players[seat]).text,
                seat + 1 < line_up->seat_count ? ',' : ']');
    finish(log);
}

void event_log_standings(const EventLog *log, double time, const Cup *cup)
{
    if (!log || !log->file) return;
    int points[MAX_SEATS] = {0};
    for (int player = 0; player < cup->player_count; player++)
        points[player] = cup_points(cup, player);
    begin(log->file, time, "standings");
    put_scores(log->file, "points", points, cup->player_count);
    finish(log);
    if (!cup_is_over(cup)) return;
    begin(log->file, time, "champion");
    put_seat(log->file, "seat", cup_champion(cup));
    finish(log);
}
