/* Reads and checks the files of assets/tour/. */
#include "app/tour/tour.h"

#include "app/storage/json_tree.h"
#include "app/storage/settings.h"

#include <string.h>

enum { SHORTEST_EVENT = 30, LONGEST_EVENT = 240 }; /* seconds */

/* The first fault is kept, and reading goes on with defaults. Each field is marked as it is read, in its `valueint`. */
typedef struct {
    const char *file;
    Phrase item;
    Error *error;
} Reader;

static void require(Reader *reader, bool condition, const char *field, const char *rule)
{
    if (!condition && !*reader->error->text)
        error_set(reader->error, "%s, %s: '%s' %s", reader->file, reader->item.text, field, rule);
}

static cJSON *take(cJSON *object, const char *field)
{
    cJSON *member = cJSON_GetObjectItemCaseSensitive(object, field);
    if (member) member->valueint = -1;
    return member;
}

static void refuse_unread(Reader *reader, const cJSON *object)
{
    const cJSON *member;
    cJSON_ArrayForEach (member, object)
        require(reader, member->valueint == -1, member->string ? member->string : "",
                "is not a field here, or is given twice");
}

/* A `fallback` out of the range makes the field required. */
static double number_of(Reader *reader, const cJSON *item, const char *field, double low, double high, double fallback)
{
    const double value = item ? cJSON_GetNumberValue(item) : fallback;
    const bool fits = value >= low && value <= high;
    require(reader, fits, field, phrase_format("must be a number from %g to %g", low, high).text);
    return fits ? value : low;
}

static int whole_of(Reader *reader, const cJSON *item, const char *field, int low, int high, int fallback)
{
    const double value = number_of(reader, item, field, low, high, fallback);
    require(reader, value == floor(value), field, "must be whole");
    return (int)value;
}

static int read_whole(Reader *reader, cJSON *object, const char *field, int low, int high, int fallback)
{
    return whole_of(reader, take(object, field), field, low, high, fallback);
}

static const char *read_optional_text(Reader *reader, cJSON *object, const char *field)
{
    const cJSON *item = take(object, field);
    require(reader, !item || (cJSON_IsString(item) && *item->valuestring), field, "must be text");
    return cJSON_GetStringValue(item);
}

static const char *read_text(Reader *reader, cJSON *object, const char *field)
{
    const char *text = read_optional_text(reader, object, field);
    require(reader, text, field, "is missing");
    return text ? text : "";
}

/* `names` may have gaps. */
static int find_name(Reader *reader, const char *field, const char *text, const char *const names[], int count)
{
    const char *known[MAX_EVENT_KINDS + 1] = {NULL};
    for (int index = 0, listed = 0; index < count; index++) {
        if (!names[index]) continue;
        if (strcmp(names[index], text) == 0) return index;
        known[listed++] = names[index];
    }
    require(reader, false, field,
            *known ? phrase_format("must be %s, not '%s'", phrase_of_names(known).text, text).text
                   : "cannot be given here");
    return 0;
}

static int find_choice(Reader *reader, const char *field, const char *text, const Choice *choices)
{
    const char *names[MAX_EVENT_KINDS] = {NULL};
    int count = 0;
    for (; choices[count].name; count++)
        names[count] = choices[count].name;
    return text ? find_name(reader, field, text, names, count) : 0;
}

static Opponent read_opponent(Reader *reader, cJSON *object)
{
    Opponent opponent = {.skill = number_of(reader, take(object, "skill"), "skill", 0, 1, -1)};
    opponent.style = read_optional_text(reader, object, "style");
    opponent.name = read_optional_text(reader, object, "name");
    opponent.outfit = find_choice(reader, "outfit", read_optional_text(reader, object, "outfit"),
                                  setting_info(setting_of_player(0, PLAYER_OUTFIT))->choices);
    const cJSON *characters = take(object, "characters"), *temperament = take(object, "temperament");
    for (int i = 0; i < min_int(cJSON_GetArraySize(characters), MAX_SPORTS); i++) {
        const char *name = opponent.characters[i] = cJSON_GetStringValue(cJSON_GetArrayItem(characters, i));
        bool known = false;
        for (const Sport *const *sport = SPORTS; *sport && name; sport++)
            known |= opponent_character(&(Opponent){.characters = {name}}, *sport) >= 0;
        require(reader, known, "characters", "must be a list of characters' names");
    }
    double *const likings[] = {&opponent.temperament.boldness, &opponent.temperament.aggression,
                               &opponent.temperament.guile};
    for (int i = 0; i < COUNT_OF(likings) && temperament; i++)
        *likings[i] = number_of(reader, cJSON_GetArrayItem(temperament, i), "temperament", 0.1, 4, -1);
    for (const char *button = read_optional_text(reader, object, "never_presses"); button && *button; button++) {
        require(reader, *button >= 'a' && *button <= 'd', "never_presses", "must be some of abcd");
        opponent.denied |= (uint8_t)(BUTTON_A << ((*button - 'a') & 3));
    }
    return opponent;
}

static GameId find_game(Reader *reader, const char *field, const char *text, const Sport *sport)
{
    const char *names[MAX_GAMES] = {NULL};
    for (int index = 0; index < sport->game_count; index++)
        names[index] = sport->games[index].ladder ? NULL : sport->games[index].name;
    return sport->games[find_name(reader, field, text, names, sport->game_count)].id;
}

static void read_settings(Reader *reader, const cJSON *object, const Sport *sport, double options[MAX_OPTIONS])
{
    Settings settings = settings_defaults();
    const cJSON *member;
    cJSON_ArrayForEach (member, object) {
        SettingId id;
        Error fault = {.text = "each must be text"};
        const bool read = member->string && cJSON_IsString(member) && setting_find(member->string, &id, &fault) &&
                          settings_parse(&settings, id, member->valuestring, false, &fault);
        require(reader, read, "settings", phrase_format("is wrong: %s", fault.text).text);
    }
    settings_sport_options(&settings, sport, options);
}

static void read_opponents(Reader *reader, cJSON *list, const Stop *stop, Leg *leg)
{
    cJSON *item;
    require(reader, cJSON_GetArraySize(list) <= MAX_OPPONENTS, "opponents", "must be a list of one or two");
    cJSON_ArrayForEach (item, list) {
        const bool is_rival = cJSON_IsString(item) && strcmp(item->valuestring, "rival") == 0;
        if (leg->opponent_count == MAX_OPPONENTS) return;
        leg->opponents[leg->opponent_count++] = is_rival ? stop->rival : read_opponent(reader, item);
        refuse_unread(reader, item);
    }
}

static Leg read_leg(Reader *reader, cJSON *object, const Stop *stop)
{
    const char *modes[MAX_SPORTS] = {NULL};
    for (int index = 0; index < sport_count(); index++)
        modes[index] = SPORTS[index]->name;
    const Sport *sport = SPORTS[find_name(reader, "mode", read_text(reader, object, "mode"), modes, sport_count())];
    const char *for_two = read_optional_text(reader, object, "game_for_two");
    const char *challenge = read_optional_text(reader, object, "challenge");
    Leg leg = {.games = {find_game(reader, "game", read_text(reader, object, "game"), sport)}};
    leg.games[1] = for_two ? find_game(reader, "game_for_two", for_two, sport) : leg.games[0];
    leg.time_limit = read_whole(reader, object, "seconds", SHORTEST_EVENT, LONGEST_EVENT, 0);
    leg.goal = read_whole(reader, object, "points", 0, MAX_GOAL, 0);
    leg.balls = read_whole(reader, object, "balls", 1, MAX_BALLS, 1);
    leg.twist = (Twist)find_choice(reader, "twist", read_optional_text(reader, object, "twist"), TWIST_NAMES);
    leg.partner.skill = number_of(reader, take(object, "partner_skill"), "partner_skill", 0, 1, 0.5);
    const cJSON *start = take(object, "start");
    for (int side = 0; side < TEAMS && start; side++)
        leg.start_scores[side] = whole_of(reader, cJSON_GetArrayItem(start, side), "start", 0, MAX_GOAL, -1);
    read_settings(reader, take(object, "settings"), sport, leg.options);
    read_opponents(reader, take(object, "opponents"), stop, &leg);

    for (int partners = 0; partners < MAX_PARTNERS; partners++) {
        const Rules *rules = game_rules(leg.games[partners]);
        const int seats = partners + 1 + leg.opponent_count;
        require(reader,
                rules->has_teams ? leg.opponent_count > 0 || challenge
                                 : seats >= rules->min_seats && seats <= rules->max_seats,
                partners ? "game_for_two" : "game", "must have seats for the players and the opponents");
        require(reader, leg.balls <= rules->max_balls, "balls", "is more than the game has");
        require(reader, game_has_twist(rules->id, leg.twist), "twist", "must be one that the game has");
        if (challenge)
            leg.challenges[partners] =
                1 + find_name(reader, "challenge", challenge, rules->challenges, game_challenge_count(rules->id));
    }
    return leg;
}

/* As in the event log: "EVENT", or "EVENT FIELD VALUE". */
static void read_counted(Reader *reader, const char *text, const Sport *sport, Objective *objective)
{
    Phrase event, key;
    const char *rest = parse_split(text, ' ', &event), *value = rest ? parse_split(rest, ' ', &key) : NULL;
    const char *names[MAX_EVENT_KINDS] = {NULL};
    for (EventKind kind = 0; kind < MAX_EVENT_KINDS; kind++)
        names[kind] = sport_event_type(sport, kind) ? sport_event_type(sport, kind)->name : NULL;
    objective->counted = find_name(reader, "count", event.text, names, MAX_EVENT_KINDS);
    if (!rest) return;

    const EventField *fields = sport_event_type(sport, objective->counted)->fields;
    for (const EventField *field = fields; field < fields + MAX_EVENT_FIELDS && field->key && value; field++) {
        if (strcmp(field->key, key.text) != 0) continue;
        objective->source = field->source;
        for (int number = 0; number < MAX_CALL_KINDS; number++) {
            const Phrase digits = phrase_format("%d", number);
            const char *name = field->source == FROM_SURFACE
                                   ? (number < MAX_SURFACES ? sport_surface_name(sport, number) : NULL)
                               : !field->names              ? digits.text
                               : number < field->name_count ? field->names[number]
                                                            : NULL;
            if (name && strcmp(name, value) == 0) objective->value = number;
        }
        if (objective->value != ANY_VALUE) return;
    }
    require(reader, false, "count", "must be EVENT, or EVENT FIELD VALUE as the event log has them");
}

static Objective read_objective(Reader *reader, cJSON *object, const TourEvent *event)
{
    static const char *const MEASURES[MEASURE_KINDS] = {
        [MEASURE_COUNT] = "count", [MEASURE_SCORE] = "score", [MEASURE_MARGIN] = "margin", [MEASURE_WINS] = "wins"};
    Objective objective = {
        .tag = tour_tag(event->id), .ends_at_best = event->kind == TOUR_DRILL, .counted = NO_EVENT, .value = ANY_VALUE};
    objective.measure =
        (Measure)find_name(reader, "measure", read_text(reader, object, "measure"), MEASURES, MEASURE_KINDS);
    require(reader, (objective.measure == MEASURE_WINS) == (event->leg_count > 1), "measure",
            "must be wins if, and only if, there are legs");
    const char *counted = read_optional_text(reader, object, "count");
    if (counted) read_counted(reader, counted, game_sport(event->legs[0].games[0]), &objective);
    require(reader, objective.measure != MEASURE_COUNT || counted || event->legs[0].challenges[0], "count",
            "is missing");
    const cJSON *stars = take(object, "stars");
    for (int star = 0; star < MAX_STARS; star++)
        objective.thresholds[star] = whole_of(reader, cJSON_GetArrayItem(stars, star), "stars",
                                              star ? objective.thresholds[star - 1] + 1 : 1, INT16_MAX, 0);
    return objective;
}

static void read_event(Reader *reader, cJSON *object, Tour *tour)
{
    static TourEvent event;
    const char *id = read_text(reader, object, "id");
    event = (TourEvent){.title = ""};
    require(reader,
            !id[strspn(id, "abcdefghijklmnopqrstuvwxyz0123456789-")] && text_append(event.id, sizeof event.id, id),
            "id", "must be up to 31 small letters, digits and hyphens");
    reader->item = phrase_format("event '%s'", id);
    for (int other = 0; other < tour->event_count; other++)
        require(reader, tour->events[other].objective.tag != tour_tag(id), "id", "is taken");
    require(reader, tour->event_count < MAX_TOUR_EVENTS, "id", "is one event too many");
    event.stop = read_whole(reader, object, "stop", 1, tour->stop_count, 0) - 1;
    event.kind = (TourKind)find_choice(reader, "kind", read_text(reader, object, "kind"), TOUR_KIND_NAMES);
    event.title = read_text(reader, object, "title");
    event.goal = read_text(reader, object, "goal");
    event.hint = read_optional_text(reader, object, "hint");
    require(reader, event.hint || event.kind != TOUR_DRILL, "hint", "is missing");

    cJSON *legs = take(object, "legs");
    require(reader, cJSON_GetArraySize(legs) <= MAX_LEGS, "legs", "must be a list of up to four");
    event.leg_count = clamp_int(cJSON_GetArraySize(legs), 1, MAX_LEGS);
    for (int leg = 0; leg < event.leg_count; leg++) {
        event.legs[leg] = read_leg(reader, legs ? cJSON_GetArrayItem(legs, leg) : object, &tour->stops[event.stop]);
        refuse_unread(reader, cJSON_GetArrayItem(legs, leg));
    }
    event.objective = read_objective(reader, object, &event);
    if (*reader->error->text) return;

    TourEvent *place = tour->events + tour->event_count++;
    for (; place > tour->events &&
           place[-1].stop * TOUR_KINDS + (int)place[-1].kind > event.stop * TOUR_KINDS + (int)event.kind;
         place--)
        *place = place[-1];
    *place = event;
}

static void read_stop(Reader *reader, cJSON *object, Tour *tour)
{
    require(reader, tour->stop_count < MAX_STOPS, "stops", "has too many");
    Stop stop = {.title = read_text(reader, object, "title")};
    stop.stars_needed = read_whole(reader, object, "stars_needed", 0, MAX_STARS * MAX_TOUR_EVENTS, -1);
    cJSON *rival = take(object, "rival");
    stop.rival = read_opponent(reader, rival);
    require(reader, stop.rival.name && opponent_character(&stop.rival, NULL) >= 0, "rival",
            "needs a name, and an athlete among its characters");
    stop.habit = read_text(reader, rival, "habit");
    stop.greeting = read_text(reader, rival, "greeting");
    stop.if_beaten = read_text(reader, rival, "if_beaten");
    stop.if_winning = read_text(reader, rival, "if_winning");
    refuse_unread(reader, rival);
    if (!*reader->error->text) tour->stops[tour->stop_count++] = stop;
}

bool tour_read(Tour *tour, const char *file, const char *text, Error *error)
{
    static cJSON *kept; /* every file that has been read */
    const char *end = text;
    cJSON *root = cJSON_ParseWithOpts(text, &end, true), *item;
    if (!kept) kept = cJSON_CreateArray();
    cJSON_AddItemToArray(kept, root);
    if (!cJSON_IsArray(root))
        return error_set(error, "%s, line %d: this is not a list in JSON", file, json_line_at(text, root ? text : end));

    const bool has_stops = tour->stop_count > 0;
    Reader reader = {.file = file, .error = error};
    int number = 0;
    *error = (Error){0};
    cJSON_ArrayForEach (item, root) {
        reader.item = phrase_format("item %d", ++number);
        (has_stops ? read_event : read_stop)(&reader, item, tour);
        refuse_unread(&reader, item);
    }
    return !*error->text;
}
