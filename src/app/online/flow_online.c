#include "app/online/flow_online.h"

#include "app/flow.h"
#include "app/storage/recording.h"
#include "engine/base/text.h"
#include "engine/platform/clock.h"
#include "sports/interim.h"

enum { HEADLESS_WAIT = 2 }; /* ms */

static void show_game(App *app, GameId game)
{
    app->games[game_mode(game)] = game;
    flow_choose_mode(app, game_mode(game));
    for (int depth = 0; depth < app->depth; depth++)
        app->pages[depth].game = game;
}

void flow_open_lobby(App *app)
{
    const Session *session = &app->online->session;
    if (session->seated) show_game(app, session->lobby.game);
    flow_push_title(app);
    flow_push(app, &ONLINE_SCREEN);
    flow_push(app, &LOBBY_SCREEN);
}

static bool enter(App *app, Online *online)
{
    app->online = online;
    app->online_form.trouble = (Error){""};
    if (online) flow_open_lobby(app);
    return online;
}

bool flow_host(App *app, const LineUp *offer, Error *error)
{
    return enter(app, online_host(app->options->listening, app->online_form.password, offer, &app->settings, error));
}

bool flow_join(App *app, Address address, const LineUp *players, Error *error)
{
    return enter(app, online_join(address, app->online_form.password, players, &app->settings, error));
}

void flow_leave_session(App *app)
{
    Error error;
    if (app->online && app->online->matches > 0 && app->options->stats &&
        !online_write_stats(app->online, app->options->stats, &error))
        app_fail(app, &error);
    online_close(app->online);
    app->online = NULL;
    app->online_form.scripted = false;
}

static void tell(App *app, Phrase news)
{
    Error line;
    error_set(&line, "%s", news.text);
    if (app->options->headless) error_print(&line);
    toast_show(&app->toast, news);
}

/* A run that was to end by itself, or that never got as far as the lobby, fails. A player is given the reason. */
static void end_session(App *app)
{
    const Session *session = &app->online->session;
    const Options *options = app->options;
    const bool mismatch = disconnect_reason_of(session->disconnect_reason) == DISCONNECT_REASON_MISMATCH;
    const bool done = flow_is_online(app) && rollback_is_finished(&session->net_match.rollback) && !mismatch;
    const bool fatal =
        app->online_form.scripted && (options->headless || options->last_tick != NO_LAST_TICK || !session->seated);
    Error ending = online_ending(app->online);
    flow_leave_match(app);
    const Path saved = mismatch && flow_is_online(app) ? recording_keep(app) : (Path){""};
    if (*saved.text) error_set(&ending, "%s; the replay is %s", online_ending(app->online).text, saved.text);

    if (done && (fatal || !play_is_over(&app->live.play))) {
        app->running = false;
    } else if (fatal) {
        app_fail(app, &ending);
    } else if (done) {
        flow_leave_session(app);
        tell(app, phrase_as_sentence(ending.text));
    } else {
        error_print(&ending);
        flow_open_menu(app);
        flow_push(app, &ONLINE_SCREEN);
        app->online_form.trouble = ending;
    }
}

/* A script's first match starts as soon as its seats are filled; any other waits for everyone to be ready. */
static bool is_time_to_start(const App *app)
{
    const Session *session = &app->online->session;
    if (!session->hosting || !session_is_settled(session)) return false;
    if (app->online_form.scripted && app->options->starts_at_once && session->matches == 0)
        return lobby_vacancies(&session->lobby) == 0;
    return session->ready && lobby_is_ready(&session->lobby);
}

/* It listens only while its page is open. */
static void keep_list(App *app)
{
    bool open = false;
    for (int depth = 0; depth < app->depth; depth++)
        open |= app->pages[depth].screen == &FINDER_SCREEN;
    if (open)
        lan_browser_listen(&app->online_form.finder, clock_seconds());
    else
        lan_browser_close(&app->online_form.finder);
}

void flow_hear_others(App *app)
{
    keep_list(app);
    Online *online = app->online;
    if (!online) return;
    online_listen(online, app->options->headless ? HEADLESS_WAIT : 0);
    Session *session = &online->session;
    if (session->seated && !session->hosting && app->online_form.scripted && app->options->starts_at_once &&
        session->matches == 0 && !session->ready)
        session_set_ready(session, true);
    if (is_time_to_start(app)) online_start(online, &app->settings, app->next_seed++, app->options->last_tick);

    if (online_has_new_match(online)) {
        flow_leave_match(app);
        online_take_match(online, &app->live.play, app->log);
        flow_show_match(app);
        app->awards.settled = true; /* a record needs opponents whose level is known */
        app->online_form.awaited = NO_SEAT;
        app->online_form.gone = 0;
    } else if (session->seated && flow_is_in_menu(app) && app->live.play.line_up.game != session->lobby.game) {
        show_game(app, session->lobby.game);
    }
}

static void tell_of_absences(App *app)
{
    const Session *session = &app->online->session;
    const Lobby *cast = &session->net_match.cast;
    const int awaited = session_awaited(session);
    if (awaited != NO_SEAT && app->online_form.awaited == NO_SEAT && app->options->headless)
        tell(app, phrase_format("Waiting for player %s", online_name(cast, awaited).text));
    app->online_form.awaited = awaited;
    for (int seat = 0; seat < cast->seat_count && session_is_under_way(session); seat++) {
        if (cast->places[seat].machine == session->lobby.places[seat].machine || app->online_form.gone >> seat & 1)
            continue;
        app->online_form.gone |= 1U << seat;
        char *name = app->live.play.match_info.seats[seat].name;
        text_append(name, LONGEST_SEAT_NAME + 1, cast->places[seat].lobby_player.level == LEVEL_HUMAN ? " (CPU)" : "");
        tell(app, phrase_format("%s has gone, and the computer plays on", online_name(cast, seat).text));
    }
}

void flow_tell_others(App *app)
{
    Online *online = app->online;
    if (!online) return;
    online_speak(online);
    if (online->session.ended) {
        end_session(app);
    } else if (flow_is_online(app)) {
        tell_of_absences(app);
        const bool stops =
            app->options->headless || !play_is_over(&app->live.play) ||
            online->session.net_match.rollback.predicted.match.tick == online->session.net_match.rollback.last_tick;
        if (stops && session_is_settled(&online->session)) app->running = false;
    }
}
