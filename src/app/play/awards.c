#include "app/play/awards.h"

/* Beating a script, the newcomer or a matched opponent counts as beating a human: for nothing. */
static Level graded_level(const LineUp *line_up, int seat)
{
    return line_up->seats[seat] <= LEVEL_INVINCIBLE && !line_up->opponents[seat] ? line_up->seats[seat] : LEVEL_HUMAN;
}

Level record_opposition(const LineUp *line_up, int seat)
{
    if (game_rules(line_up->game)->has_teams)
        return (Level)min_int((int)graded_level(line_up, seat ^ 2), (int)graded_level(line_up, seat ^ 3));
    return line_up->seat_count == 2 && line_up->goal == 0 ? graded_level(line_up, 1 - seat) : LEVEL_HUMAN;
}

RecordResult record_of_seat(const Play *play, int seat)
{
    const Frame *frame = &play->now;
    const RecordRule *rule = &game_view(frame->game)->record;
    const bool has_teams = game_rules(frame->game)->has_teams;
    RecordResult result = {.game = frame->game};
    if (rule->grading == GRADED_BY_ASSIST) result.difficulty = (int)play->game.match.setup.seats[seat].assist;
    if (play->line_up.seats[seat] != LEVEL_HUMAN || play->line_up.round || play->line_up.event ||
        frame->twist != TWIST_NONE)
        return result;

    if (rule->grading == GRADED_BY_OPPONENT) {
        const Level opponent = record_opposition(&play->line_up, seat);
        if (opponent == LEVEL_HUMAN || !play_is_over(play) || !frame_is_winner(frame, seat)) return result;
        result.difficulty = min_int((int)opponent, LEVEL_HARD) - LEVEL_NOVICE;
        result.score = frame->seats[seat].score - frame->seats[has_teams ? seat ^ 2 : 1 - seat].score;
    } else if (frame->ranked && play_is_over(play)) {
        result.score = frame->seats[seat].score;
        return result;
    }
    if (rule->score) result.score = rule->score(frame, &play->highlights, seat);
    return result;
}

static Award judge(const Play *play, SaveData *saves, int seat, const char *name)
{
    const RecordResult result = record_of_seat(play, seat);
    const RecordBook own = records_read(saves->folder, name, &saves->warnings);
    Award award = {.result = result,
                   .held = (Medal)max_int((int)records_medal(&own, result.game), (int)record_medal(result))};
    if (result.score > own.records[result.game][result.difficulty].score) award.beaten = BEAT_OWN_BEST;

    int best = saves->records.records[result.game][result.difficulty].score;
    for (int other = 0; other < play->now.seat_count; other++) {
        const RecordResult rival = record_of_seat(play, other);
        if (rival.difficulty == result.difficulty && rival.score > result.score) best = max_int(best, rival.score);
    }
    if (result.score > best) award.beaten = BEAT_RECORD;
    return award;
}

/* What was beaten earlier in the match stays beaten, though the file now holds that score. */
void awards_update(Award awards[MAX_SEATS], const Play *play, SaveData *saves)
{
    saves->records = records_read(saves->folder, NULL, &saves->warnings);
    for (int seat = 0; seat < play->now.seat_count; seat++) {
        if (play->line_up.seats[seat] != LEVEL_HUMAN) continue;
        const char *name = settings_holder(&saves->settings, play->line_up.players[seat]);
        Award award = judge(play, saves, seat, name);
        Error error;
        if (award.beaten != BEAT_NOTHING && !records_offer(saves->folder, award.result, name, &saves->warnings, &error))
            save_data_report_failure(saves, &error);
        award.beaten = (Beaten)max_int((int)award.beaten, (int)awards[seat].beaten);
        awards[seat] = award;
    }
    saves->records = records_read(saves->folder, NULL, &saves->warnings);
}

bool awards_are_outdated(const Award awards[MAX_SEATS], const Play *play)
{
    for (int seat = 0; seat < play->now.seat_count; seat++)
        if (record_of_seat(play, seat).score > awards[seat].result.score) return true;
    return false;
}

Phrase award_describe(const Award *award)
{
    if (award->beaten == BEAT_NOTHING) return (Phrase){""};
    return phrase_format(award->beaten == BEAT_RECORD ? tr("A new record: %s") : tr("A personal best: %s"),
                         record_describe(award->result).text);
}
