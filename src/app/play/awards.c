#include "app/play/awards.h"

#include "app/storage/preferences.h"

static Honour judge(App *app, int seat, const char *name)
{
    const Play *play = &app->show.play;
    const Feat feat = feats_of_seat(play, seat);
    const RecordBook own = records_read(app->options->data_folder.text, name, &app->complaints);
    Honour honour = {feat, BEAT_NOTHING, (Medal)greater(records_medal(&own, feat.game), feats_medal(feat))};
    if (feat.score > own.records[feat.game][feat.difficulty].score) honour.beaten = BEAT_OWN_BEST;

    int best = app->records.records[feat.game][feat.difficulty].score;
    for (int other = 0; other < play->now.seat_count; other++) {
        const Feat rival = feats_of_seat(play, other);
        if (rival.difficulty == feat.difficulty && rival.score > feat.score) best = (int)greater(best, rival.score);
    }
    if (feat.score > best) honour.beaten = BEAT_RECORD;
    return honour;
}

/* What was beaten earlier in the match stays beaten, though the file now holds that score. */
static void enter_feats(App *app)
{
    const Play *play = &app->show.play;
    const char *folder = app->options->data_folder.text;
    app->records = records_read(folder, NULL, &app->complaints);
    for (int seat = 0; seat < play->now.seat_count; seat++) {
        if (!play->now.seats[seat].human) continue;
        const char *name = settings_name(&app->settings, play->line_up.players[seat]);
        Honour honour = judge(app, seat, name);
        Error error;
        if (honour.beaten != BEAT_NOTHING && !records_offer(folder, honour.feat, name, &app->complaints, &error))
            preferences_tell_of_failed_save(app, &error);
        honour.beaten = (Beaten)greater(honour.beaten, app->honours.seats[seat].beaten);
        app->honours.seats[seat] = honour;
    }
    app->records = records_read(folder, NULL, &app->complaints);
}

void honours_follow(App *app)
{
    const Play *play = &app->show.play;
    if (app->honours.settled || app->options->headless || play_is_over(play)) return;
    for (int seat = 0; seat < play->now.seat_count; seat++)
        if (feats_of_seat(play, seat).score > app->honours.seats[seat].feat.score) enter_feats(app);
}

void honours_settle(App *app)
{
    const Play *play = &app->show.play;
    const bool was_settled = app->honours.settled;
    app->honours.settled = true;
    if (was_settled || app->options->headless || line_up_count(&play->line_up, LEVEL_HUMAN) == 0) return;

    /* A rung that was reached by the command line has not been climbed. */
    const int rung = play->now.caveman.rung;
    if (rung > 0 && app->options->overridden[SETTING_RUNG]) return;
    if (rung > 0 && rung < RUNGS && play->now.winner == 0) preferences_set(app, SETTING_RUNG, rung + 1);

    enter_feats(app);
    for (int seat = 0; seat < play->now.seat_count && !play_is_over(play); seat++) {
        const Honour *honour = &app->honours.seats[seat];
        if (honour->beaten != BEAT_NOTHING)
            toast_show(&app->toast, phrase_format("%s. %s", settings_name(&app->settings, play->line_up.players[seat]),
                                                  honour_describe(honour).text));
    }
}

Phrase honour_describe(const Honour *honour)
{
    if (honour->beaten == BEAT_NOTHING) return (Phrase){""};
    return phrase_format("%s: %s", honour->beaten == BEAT_RECORD ? "A new record" : "A personal best",
                         feats_describe(honour->feat).text);
}
