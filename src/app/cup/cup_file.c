#include "app/cup/cup_file.h"

#include "app/storage/data_folder.h"

#include <inttypes.h>
#include <string.h>

static const char *const FEAT_NAMES[FEAT_COUNT] = {
    [FEAT_WINS] = "wins",     [FEAT_TEAM_WINS] = "team_wins", [FEAT_SHOTS_MADE] = "shots_made",
    [FEAT_STREAK] = "streak", [FEAT_RETURNS] = "returns",     [FEAT_SIGNATURES] = "signatures",
    [FEAT_METRES] = "metres", [FEAT_PICKS] = "picks"};

static JsonFile file_of(const SaveData *saves)
{
    return (JsonFile){saves->folder, DATA_FILES[DATA_CUPS], CUPS_FORMAT};
}

static Phrase key_of(const Cup *cup)
{
    return phrase_format("%" PRIu64, cup->seed);
}

static bool read_number(const cJSON *item, int high, int *number)
{
    return json_read_count(item, number) && *number <= high;
}

static bool is_text(const cJSON *object, const char *key, const char *text)
{
    const char *found = cJSON_GetStringValue(cJSON_GetObjectItem(object, key));
    return found && strcmp(found, text) == 0;
}

static bool read_player(const cJSON *object, CupPlayer *player)
{
    while (player->level < LEVEL_COUNT && !is_text(object, "level", LEVEL_NAMES[player->level]))
        player->level++;
    player->has_left = cJSON_IsTrue(cJSON_GetObjectItem(object, "left"));
    bool whole = player->level < LEVEL_COUNT;
    for (Feat feat = 0; feat < FEAT_COUNT; feat++)
        whole &= read_number(cJSON_GetObjectItem(object, FEAT_NAMES[feat]), LARGEST_FEAT, &player->feats[feat]);
    return whole;
}

static bool read_round(const cJSON *object, Cup *cup, int number)
{
    Round *round = &cup->rounds[number];
    for (const PartyRound *kind = PARTY_ROUNDS; kind < PARTY_ROUNDS + PARTY_ROUND_COUNT; kind++)
        if (is_text(object, "kind", kind->name)) round->kind = kind;
    while (round->twist < TWIST_COUNT && !is_text(object, "twist", TWIST_NAMES[round->twist].name))
        round->twist++;
    const cJSON *points = cJSON_GetObjectItem(object, "points");
    bool whole = round->kind && round->twist < TWIST_COUNT && (!points || cup->played++ == number);
    for (int player = 0; player < cup->player_count && points; player++)
        whole &= read_number(cJSON_GetArrayItem(points, player), MOST_ROUND_POINTS, &round->points[player]);
    return whole;
}

static bool read_cup(const cJSON *object, Cup *cup)
{
    const cJSON *players = cJSON_GetObjectItem(object, "players"), *rounds = cJSON_GetObjectItem(object, "rounds");
    *cup = (Cup){.player_count = cJSON_GetArraySize(players),
                 .round_count = cJSON_GetArraySize(rounds),
                 .picks_rounds = cJSON_IsTrue(cJSON_GetObjectItem(object, "picks_rounds"))};
    bool whole = parse_digits(object->string, &cup->seed) && cup->player_count <= MAX_SEATS && cup->round_count >= 1 &&
                 cup->round_count <= MAX_CUP_ROUNDS;
    for (int player = 0; player < cup->player_count && whole; player++)
        whole = read_player(cJSON_GetArrayItem(players, player), &cup->players[player]);
    for (int round = 0; round < cup->round_count && whole; round++)
        whole = read_round(cJSON_GetArrayItem(rounds, round), cup, round);
    cup->awaits_pick = !cup_is_over(cup) && cJSON_IsTrue(cJSON_GetObjectItem(object, "awaits_pick"));
    return whole && cup_count_present(cup) >= 2;
}

static void write_cup(cJSON *object, const Cup *cup)
{
    cJSON_AddBoolToObject(object, "picks_rounds", cup->picks_rounds);
    cJSON_AddBoolToObject(object, "awaits_pick", cup->awaits_pick);
    cJSON *players = cJSON_AddArrayToObject(object, "players"), *rounds = cJSON_AddArrayToObject(object, "rounds");
    for (const CupPlayer *player = cup->players; player < cup->players + cup->player_count; player++) {
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(players, item);
        cJSON_AddStringToObject(item, "level", LEVEL_NAMES[player->level < LEVEL_COUNT ? player->level : LEVEL_NORMAL]);
        cJSON_AddBoolToObject(item, "left", player->has_left);
        for (Feat feat = 0; feat < FEAT_COUNT; feat++)
            cJSON_AddNumberToObject(item, FEAT_NAMES[feat], player->feats[feat]);
    }
    for (int number = 0; number < cup->round_count; number++) {
        const Round *round = &cup->rounds[number];
        cJSON *item = cJSON_CreateObject();
        cJSON_AddItemToArray(rounds, item);
        cJSON_AddStringToObject(item, "kind", round->kind->name);
        cJSON_AddStringToObject(item, "twist", TWIST_NAMES[round->twist].name);
        if (number < cup->played)
            cJSON_AddItemToObject(item, "points", cJSON_CreateIntArray(round->points, cup->player_count));
    }
}

static void edit(SaveData *saves, void (*change)(cJSON *root, const void *context), const void *context)
{
    Error error;
    if (!json_file_edit(file_of(saves), change, context, &saves->warnings, &error))
        save_data_report_failure(saves, &error);
}

static bool is_damaged(const cJSON *member)
{
    return !strstr(member->string, ".bad") && !read_cup(member, &(Cup){0});
}

static void set_damaged_aside(cJSON *root, const void *context)
{
    (void)context;
    cJSON *waiting = json_branch(root, "waiting");
    for (cJSON *member = waiting->child, *next; member; member = next) {
        next = member->next;
        if (is_damaged(member)) json_set_aside(waiting, member);
    }
}

Cup cup_file_load(SaveData *saves)
{
    cJSON *root = json_file_read(file_of(saves), &saves->warnings);
    const cJSON *waiting = cJSON_GetObjectItem(root, "waiting"), *member;
    bool damaged = waiting && !cJSON_IsObject(waiting);
    Cup latest = {0}, cup;
    if (cJSON_GetNumberValue(cJSON_GetObjectItem(root, "version")) > CUPS_FORMAT || damaged) waiting = NULL;
    cJSON_ArrayForEach (member, waiting) {
        if (read_cup(member, &cup)) latest = cup;
        damaged |= is_damaged(member);
    }
    if (damaged)
        warn_player(&saves->warnings, "%s holds a damaged cup, which is kept there under a name that ends in .bad",
                    json_file_path(file_of(saves)).text);
    if (damaged || !root) edit(saves, set_damaged_aside, NULL);
    cJSON_Delete(root);
    return latest;
}

static void remove_cup(cJSON *root, const void *context)
{
    cJSON_DeleteItemFromObject(json_branch(root, "waiting"), key_of(context).text);
}

static void put_cup(cJSON *root, const void *context)
{
    const Cup *cup = context;
    const cJSON *old = cJSON_GetObjectItem(json_branch(root, "waiting"), key_of(cup).text);
    Cup saved;
    if (old && read_cup(old, &saved) && saved.played > cup->played) return;
    remove_cup(root, cup);
    write_cup(cJSON_AddObjectToObject(json_branch(root, "waiting"), key_of(cup).text), cup);
}

void cup_file_save(SaveData *saves, const Cup *cup)
{
    edit(saves, put_cup, cup);
}

void cup_file_forget(SaveData *saves, const Cup *cup)
{
    edit(saves, remove_cup, cup);
}
