/* A host's invitation: its code and link to copy, and whom it can reach. It is copied as soon as it is ready. */
#include "app/online/explain.h"
#include "app/screens/screens.h"
#include "engine/platform/system.h"
#include "engine/ui/paragraph.h"

enum { ROW_CODE = FIRST_OWN_ROW, ROW_LINK, ROW_ROUTER, ROW_BACK };

static const double GAP = 14;

typedef struct {
    Phrase code, link; /* empty until they are ready; with no relay there is no link */
} InviteState;

static void ask(Ui *ui, Page *page)
{
    (void)page;
    Online *online = ui->flow->online;
    if (!online->transport.endpoint.acceptor.has_code) online_invite(online, &ui->saves->settings, true);
}

static void copy(Ui *ui, const Phrase *text)
{
    toast_show(ui->toast, "%s",
               system_copy_text(text->text) ? tr("Copied. Paste it to your friends") : tr("It could not be copied"));
}

static void follow_invitation(Ui *ui, Page *page, double seconds)
{
    (void)seconds;
    InviteState *state = page->state;
    Invitation invitation;
    const bool was_ready = *state->code.text;
    *state = (InviteState){.code = {""}};
    if (!transport_invitation(&ui->flow->online->transport, &invitation)) return;
    *state = (InviteState){invitation_code(&invitation), online_link(&invitation, &ui->saves->settings)};
    if (!was_ready) copy(ui, *state->link.text ? &state->link : &state->code);
}

static void list_rows(const Ui *ui, const Page *page, Menu *menu)
{
    const InviteState *state = page->state;
    const Transport *transport = &ui->flow->online->transport;
    menu_add_button(menu, ROW_CODE, tr("Copy the code"))->about = tr("Friends paste it under Online");
    if (transport->relay.status != RELAY_UNUSED || *state->link.text)
        menu_add_button(menu, ROW_LINK, tr("Copy the link"))->about =
            tr("It opens in a browser, and serves as a code too");
    if (HAS_UDP)
        menu_add_choice(menu, ROW_ROUTER, tr("Ask the router"), "%s", transport->router ? tr("On") : tr("Off"))->about =
            tr("To open the port to the internet");
    menu_add_button(menu, ROW_BACK, tr("Back"));
}

static void act(Ui *ui, Page *page, Outcome outcome)
{
    const InviteState *state = page->state;
    Transport *transport = &ui->flow->online->transport;
    if (outcome.kind == OUTCOME_MOVED) return;
    if (outcome.kind == OUTCOME_BACK || outcome.id == ROW_BACK)
        ui_pop(ui);
    else if (outcome.id == ROW_ROUTER)
        transport_ask_router(transport, !transport->router);
    else if (*state->code.text)
        copy(ui, outcome.id == ROW_LINK ? &state->link : &state->code);
}

static void draw(const Ui *ui, const Page *page, DrawList *list, const Menu *menu)
{
    const InviteState *state = page->state;
    Phrase texts[] = {*state->code.text ? state->code : phrase_format("%s", tr("Making a code…")),
                      phrase_format("%s", tr("Anyone who has this code can join, until you leave.")),
                      explain_relay(ui->flow->online), explain_router(ui->flow->online)};
    const int count = COUNT_OF(texts) - !HAS_UDP;
    for (char *letter = texts[0].text; *letter && *state->code.text; letter++)
        if (*letter == '-') *letter = ' '; /* so that it wraps between its groups */

    TextStyle styles[COUNT_OF(texts)];
    double height = -GAP;
    for (int i = 0; i < count; i++) {
        styles[i] = (TextStyle){i == 0 ? 16 : 12, i == 0 ? COLOUR_GOLD : COLOUR_WHITE,
                                .max_width = page_card_width(list, menu)};
        height += GAP + paragraph_measure(styles[i], texts[i].text).height;
    }
    page_draw_heading(list, menu, tr("Invite"));
    Rect card = page_draw_card(list, menu, height);
    for (int i = 0; i < count; i++)
        card.y += GAP + paragraph_draw(list, card.x, card.y, styles[i], texts[i].text);
}

const Screen INVITE_SCREEN = {.top = 130,
                              .state_size = sizeof(InviteState),
                              .list_rows = list_rows,
                              .act = act,
                              .draw = draw,
                              .open = ask,
                              .advance = follow_invitation};
