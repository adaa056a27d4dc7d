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
    put_name(log->file, "mode", game_mode_name(game_rules(match_info->game)->mode));
    put_name(log->file, "game", game_rules(match_info->game)->name);
    fprintf(log->file, ",\"seed\":%" PRIu64 ",\"seats\":[", match_info->seed);
    for (int seat = 0; seat < match_info->seat_count; seat++)
        fprintf(log->file, "\"%s\"%c", match_info->seats[seat].player, seat + 1 < match_info->seat_count ? ',' : ']');
    put_number(log->file, "rules", match_info->rules_version);
    finish(log);
}

void event_log_contact(const EventLog *log, const Event *event)
{
    static const char *const SURFACES[SURFACE_COUNT] = {"floor",   "front",  "back",  "left", "right",
                                                        "ceiling", "rim",    "board", "pole", "racket",
                                                        "paddle",  "player", "ball"};
    begin(log->file, event->time, "contact");
    put_number(log->file, "ball", event->ball);
    put_name(log->file, "with", SURFACES[event->surface]);
    put_vector(log->file, "pos", event->position);
    put_vector(log->file, "vel_in", event->velocity_in);
    put_vector(log->file, "vel", event->velocity);
    put_vector(log->file, "spin", event->spin);
    if (event->seat != NO_SEAT) put_seat(log->file, "seat", event->seat);
    finish(log);
}

void event_log_ball(const EventLog *log, double time, int number, const BallView *ball)
{
    begin(log->file, time, "ball");
    put_number(log->file, "ball", number);
    put_vector(log->file, "pos", ball->position);
    put_vector(log->file, "vel", ball->velocity);
    put_vector(log->file, "spin", ball->spin);
    finish(log);
}

void event_log_lone_basket(const EventLog *log, double time, int number)
{
    begin(log->file, time, "basket");
    put_number(log->file, "ball", number);
    finish(log);
}

static const char *reason_for(CallKind call)
{
    switch (call) {
    case CALL_FAULT: return "fault";
    case CALL_TIN:
    case CALL_DOWN: return "down";
    case CALL_OUT: return "out";
    case CALL_STROKE: return "stroke";
    case CALL_HIT_PLAYER: return "hit_player";
    case CALL_FRONT_WALL: return "front";
    case CALL_GOAL: return "goal";
    default: return "not_up";
    }
}

static void write_event(const EventLog *log, const Event *event, int seat_count)
{
    static const char *const POWER_UPS[POWER_COUNT] = {"wide", "multi_ball", "shield", "curve"};
    static const char *const WEAPONS[WEAPON_COUNT] = {"fists", "claws", "club", "boulder", "slingshot"};
    static const char *const DUNKS[DUNK_COUNT] = {"jam", "two_hands", "windmill", "spin", "somersault"};
    enum {
        SEAT = 1,
        BALL = 2,
        POS = 4,
        VEL = 8,
        POINTS = 16,
        SCORE = 32,
        GAMES = 64,
        REASON = 128,
        AGAINST = 256,
        WEAPON = 512
    };
    static const struct {
        const char *name;
        int fields;
    } FORMS[] = {
        [EVENT_LAUNCH] = {"launch", BALL | POS | VEL},
        [EVENT_QUEUED] = {"queued", BALL},
        [EVENT_DEAD] = {"dead", BALL},
        [EVENT_SERVE] = {"serve", SEAT},
        [EVENT_SHOT] = {"shot", SEAT | BALL | POS},
        [EVENT_SHOT_MADE] = {"basket", SEAT | BALL | POINTS | SCORE},
        [EVENT_POINT] = {"point", SEAT | SCORE | REASON},
        [EVENT_GAME] = {"game", SEAT | GAMES},
        [EVENT_LET] = {"let", 0},
        [EVENT_LETTER] = {"letter", SEAT},
        [EVENT_POWER_UP] = {"power_up", SEAT | BALL},
        [EVENT_QUARTER] = {"quarter", 0},
        [EVENT_PASS] = {"pass", SEAT},
        [EVENT_STEAL] = {"steal", SEAT | AGAINST},
        [EVENT_BLOCK] = {"block", SEAT | AGAINST},
        [EVENT_REBOUND] = {"rebound", SEAT},
        [EVENT_DUNK] = {"dunk", SEAT},
        [EVENT_GOALTEND] = {"goaltend", SEAT | AGAINST | POINTS | SCORE},
        [EVENT_SHOT_CLOCK] = {"shot_clock", SEAT},
        [EVENT_PICK_UP] = {"pick_up", SEAT | WEAPON},
        [EVENT_KNOCK_DOWN] = {"knock_down", SEAT | AGAINST | WEAPON},
    };
    if (event->kind == EVENT_CONTACT) event_log_contact(log, event);
    if ((int)event->kind >= COUNT_OF(FORMS) || !FORMS[event->kind].name) return;

    FILE *file = log->file;
    const int fields = FORMS[event->kind].fields;
    begin(file, event->time, FORMS[event->kind].name);
    if (fields & SEAT) put_seat(file, "seat", event->seat);
    if (fields & BALL) put_number(file, "ball", event->ball);
    if (fields & POS) put_vector(file, "pos", event->position);
    if (fields & VEL) put_vector(file, "vel", event->velocity);
    if (fields & POINTS) put_number(file, "points", event->points);
    if (fields & (SCORE | GAMES)) put_scores(file, fields & GAMES ? "games" : "score", event->score, seat_count);
    if (fields & REASON) put_name(file, "reason", reason_for(event->call));
    if (event->call == CALL_GOAL || (fields & AGAINST)) put_seat(file, "against", event->against);
    if (fields & WEAPON) put_name(file, "weapon", WEAPONS[event->points]);
    if (event->chance > 0) fprintf(file, ",\"chance\":%.4f", event->chance);
    if (event->kind == EVENT_QUARTER) put_number(file, "quarter", event->points);
    if (event->kind == EVENT_DUNK)
        put_name(file, "kind", event->call == CALL_ALLEY_OOP ? "alley_oop" : DUNKS[event->points]);
    if (event->kind == EVENT_LETTER) put_number(file, "letters", event->points);
    if (event->kind == EVENT_POWER_UP) put_name(file, "kind", POWER_UPS[event->points]);
    if (event->box != BOX_NONE) put_name(file, "box", event->box == BOX_LEFT ? "left" : "right");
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
    for (int i = 0; i < events->count; i++)
        write_event(log, &events->items[i], frame_sides(frame));
    if (!event_log_sample_is_due(log, ticks)) return;

    for (int ball = 0; ball < MAX_BALLS; ball++)
        if (frame->balls[ball].visible) event_log_ball(log, frame->time, ball, &frame->balls[ball]);
    for (int seat = 0; seat < frame->seat_count; seat++) {

        begin(log->file, frame->time, "player");
        put_seat(log->file, "seat", seat);
        put_vector(log->file, "pos", seat_position(&frame->seats[seat]));
        finish(log);
    }
}

void event_log_end(const EventLog *log, const Frame *frame, int ticks, const uint64_t *hash)
{
    if (!log->file) return;
    int scores[MAX_SEATS] = {0};
    for (int side = 0; side < frame_sides(frame); side++)
        scores[side] = frame_result(frame, frame->mode == MODE_CAVEMAN ? 2 * side : side);
    begin(log->file, frame->time, "end");
    put_scores(log->file, "score", scores, frame_sides(frame));
    fprintf(log->file, ",\"finished\":%s", frame->phase == PHASE_OVER ? "true" : "false");
    const int winner = frame->phase == PHASE_OVER ? frame->winner : NO_SEAT;
    put_seat(log->file, "winner", frame->mode == MODE_CAVEMAN && winner != NO_SEAT ? team_of(winner) : winner);
    put_number(log->file, "ticks", ticks);
    if (hash)
        fprintf(log->file, ",\"hash\":\"%016" PRIx64 "\"", *hash);
    else
        fputs(",\"hash\":null", log->file);
    finish(log);
}
