#include "app/play/awards.h"

#include "app/storage/preferences.h"
#include "sports/interim.h"

static Award judge(App *app, int seat, const char *name)
{
    const Play *play = &app->live.play;
    const RecordResult result = record_of_seat(play, seat);
    const RecordBook own = records_read(app->options->data_folder.text, name, &app->warnings);
    Award award = {result, BEAT_NOTHING, (Medal)max(records_medal(&own, result.game), record_medal(result))};
    if (result.score > own.records[result.game][result.difficulty].score) award.beaten = BEAT_OWN_BEST;

    int best = app->records.records[result.game][result.difficulty].score;
    for (int other = 0; other < play->now.seat_count; other++) {
        const RecordResult rival = record_of_seat(play, other);
        if (rival.difficulty == result.difficulty && rival.score > result.score) best = max_int(best, rival.score);
    }
    if (result.score > best) award.beaten = BEAT_RECORD;
    return award;
}

/* What was beaten earlier in the match stays beaten, though the file now holds that score. */
static void enter_feats(App *app)
{
    const Play *play = &app->live.play;
    const char *folder = app->options->data_folder.text;
    app->records = records_read(folder, NULL, &app->warnings);
    for (int seat = 0; seat < play->now.seat_count; seat++) {
        if (!play->now.seats[seat].human) continue;
        const char *name = settings_name(&app->settings, play->line_up.players[seat]);
        Award award = judge(app, seat, name);
        Error error;
        if (award.beaten != BEAT_NOTHING && !records_offer(folder, award.result, name, &app->warnings, &error))
            preferences_tell_of_failed_save(app, &error);
        award.beaten = (Beaten)max(award.beaten, app->awards.seats[seat].beaten);
        app->awards.seats[seat] = award;
    }
    app->records = records_read(folder, NULL, &app->warnings);
}

void honours_follow(App *app)
{
    const Play *play = &app->live.play;
    if (app->awards.settled || app->options->headless || play_is_over(play)) return;
    for (int seat = 0; seat < play->now.seat_count; seat++)
        if (record_of_seat(play, seat).score > app->awards.seats[seat].result.score) enter_feats(app);
}

void awards_settle(App *app)
{
    const Play *play = &app->live.play;
    const bool was_settled = app->awards.settled;
    app->awards.settled = true;
    if (was_settled || app->options->headless || line_up_count(&play->line_up, LEVEL_HUMAN) == 0) return;

    /* A rung that was reached by the command line has not been climbed. */
    const int rung = any_caveman(&play->now)->rung;
    if (rung > 0 && app->options->overridden[SETTING_RUNG]) return;
    if (rung > 0 && rung < RUNGS && play->now.winner == 0) preferences_set(app, SETTING_RUNG, rung + 1);

    enter_feats(app);
    for (int seat = 0; seat < play->now.seat_count && !play_is_over(play); seat++) {
        const Award *award = &app->awards.seats[seat];
        if (award->beaten != BEAT_NOTHING)
            toast_show(&app->toast, phrase_format("%s. %s", settings_name(&app->settings, play->line_up.players[seat]),
                                                  award_describe(award).text));
    }
}

Phrase award_describe(const Award *award)
{
    if (award->beaten == BEAT_NOTHING) return (Phrase){""};
    return phrase_format("%s: %s", award->beaten == BEAT_RECORD ? "A new record" : "A personal best",
                         record_describe(award->result).text);
}
