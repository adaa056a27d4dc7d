#include "app/records.h"

#include "game/game.h"

#include <limits.h>

typedef struct {
    GameKind game;
    int score;
} Claim;

static JsonFile file_in(const char *folder)
{
    return (JsonFile){folder, "records.json", RECORDS_FORMAT};
}

static cJSON *entry_for(cJSON *root, GameKind game)
{
    return json_branch(json_branch(root, game_mode_name(game_rules(game)->mode)), game_rules(game)->name);
}

static int best_in(const cJSON *entry)
{
    const cJSON *best = cJSON_GetObjectItemCaseSensitive(entry, "best");
    return cJSON_IsNumber(best) ? (int)clamp(best->valuedouble, 0, INT_MAX) : 0;
}

int records_best(const char *folder, GameKind game, Complaint *complain)
{
    Error error;
    cJSON *root = json_file_read(file_in(folder), &error);
    if (!root) complain(&error);
    const int best = root ? best_in(entry_for(root, game)) : 0;
    cJSON_Delete(root);
    return best;
}

static void enter(cJSON *root, const void *context)
{
    const Claim *claim = context;
    cJSON *entry = entry_for(root, claim->game);
    if (claim->score > best_in(entry)) json_put(entry, "best", cJSON_CreateNumber(claim->score));
}

bool records_offer(const char *folder, GameKind game, int score, Complaint *complain, Error *error)
{
    return json_file_edit(file_in(folder), enter, &(Claim){game, score}, complain, error);
}

int records_score_of(const Frame *frame)
{
    int best = 0;
    for (const SeatView *seat = frame->seats; seat < frame->seats + frame->seat_count; seat++)
        if (frame->ranked && seat->human && seat->score > best) best = seat->score;
    return best;
}
