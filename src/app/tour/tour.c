#include "app/tour/tour.h"

#include "engine/base/embedded.h"

#include <stdlib.h>
#include <string.h>

const Choice TOUR_KIND_NAMES[TOUR_KINDS + 1] = {
    {"drill", N_("Drill")}, {"challenge", N_("Challenge")}, {"rival", N_("Rival")}};

static void read_embedded(Tour *tour, const EmbeddedFile *file)
{
    Error error;
    if (tour_read(tour, file->name, (const char *)file->bytes, &error)) return;
    error_print(&error);
    exit(EXIT_FAILURE);
}

const Tour *tour_get(void)
{
    static Tour tour;
    if (tour.stop_count > 0) return &tour;
    read_embedded(&tour, embedded_file("stops.json"));
    for (const EmbeddedFile *file = EMBEDDED_FILES; file->name; file++)
        if (strstr(file->name, ".events.json")) read_embedded(&tour, file);
    return &tour;
}

int tour_tag(const char *id)
{
    Hash hash = hash_start();
    for (; *id; id++)
        hash_bits(&hash, (unsigned char)*id);
    return (int)(hash.value >> 33);
}

const TourEvent *tour_find_by_tag(int tag)
{
    const Tour *tour = tour_get();
    for (const TourEvent *event = tour->events; event < tour->events + tour->event_count; event++)
        if (event->objective.tag == tag) return event;
    return NULL;
}

const TourEvent *tour_find(const char *id)
{
    const TourEvent *event = tour_find_by_tag(tour_tag(id));
    return event && strcmp(event->id, id) == 0 ? event : NULL;
}

int opponent_character(const Opponent *opponent, const Sport *sport)
{
    int found = -1;
    for (int i = 0; i < MAX_SPORTS && opponent->characters[i] && found < 0; i++)
        found = choice_find(sport_cast(sport), opponent->characters[i]);
    return found;
}

void opponent_apply(const Opponent *opponent, const Sport *sport, Bot *bot)
{
    bot->skill = skill_at(opponent->skill);
    bot->denied = opponent->denied;
    if (opponent->temperament.boldness > 0) bot->temperament = opponent->temperament;
    const int style =
        opponent->style && sport->style_setting ? choice_find(sport->style_setting->choices, opponent->style) : -1;
    if (style > ANY_STYLE) bot->style = style;
}
