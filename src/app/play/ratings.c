#include "app/play/ratings.h"

#include <string.h>

/* A lead of ELO_SCALE wins ten matches to one. ELO_STEP is the most that one match moves a rating. */
static const double NOVICE_RATING = 700, HARD_RATING = 1700, ELO_SCALE = 400, ELO_STEP = 64;
enum { FIRST_RATING = 1000 };

int rating_of(const Progress *progress, const char *name, const Sport *sport)
{
    const int rating = progress_get(progress, name, GROUP_RATINGS, sport->name);
    return rating > 0 ? rating : FIRST_RATING;
}

double rating_to_skill(int rating)
{
    return ramp(rating, NOVICE_RATING, HARD_RATING);
}

static Name name_in_seat(const SaveData *saves, const Play *play, int seat)
{
    return profile_name(&saves->settings, play->line_up.players[seat]);
}

static double rating_in_seat(const SaveData *saves, const Play *play, int seat)
{
    if (play->line_up.seats[seat] != LEVEL_HUMAN) return lerp(NOVICE_RATING, HARD_RATING, play->bots[seat].skill.value);
    return rating_of(&saves->progress, name_in_seat(saves, play, seat).text, game_sport(play->now.game));
}

void ratings_enter(SaveData *saves, const Play *play, const Name remote[MAX_SEATS])
{
    const Frame *frame = &play->now;
    const LineUp *line_up = &play->line_up;
    if (!play_is_over(play) || frame->winner == NO_SEAT || game_rules(frame->game)->is_sandbox || line_up->event)
        return;
    const bool is_rated = !line_up_is_online(line_up) && !line_up->round && frame->twist == TWIST_NONE &&
                          line_up_count(line_up, LEVEL_SCRIPT) + line_up_count(line_up, LEVEL_INVINCIBLE) == 0;
    for (int seat = 0; seat < frame->seat_count; seat++) {
        if (line_up->seats[seat] != LEVEL_HUMAN) continue;
        const Name name = name_in_seat(saves, play, seat);
        const bool won = frame_is_winner(frame, seat);
        double change = 0;
        int opponents = 0;
        for (int other = 0; other < frame->seat_count; other++) {
            if (frame_is_winner(frame, other) == won) continue;
            const Name rival = line_up->seats[other] == LEVEL_HUMAN ? name_in_seat(saves, play, other) : remote[other];
            if (*rival.text && strcmp(rival.text, name.text) != 0)
                progress_note(&saves->progress, name.text, won ? GROUP_WINS : GROUP_LOSSES, rival.text, 1);
            const double lead = is_rated ? rating_in_seat(saves, play, other) - rating_in_seat(saves, play, seat) : 0;
            change += won - 1 / (1 + pow(10, lead / ELO_SCALE));
            opponents++;
        }
        if (is_rated && opponents > 0)
            progress_note(
                &saves->progress, name.text, GROUP_RATINGS, game_sport(frame->game)->name,
                (int)clamp(round(rating_in_seat(saves, play, seat) + ELO_STEP * change / opponents), 100, 9999));
    }
    save_data_save_progress(saves);
}
