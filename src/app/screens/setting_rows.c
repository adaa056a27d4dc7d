/* How a setting looks and behaves as a row of a menu. */
#include "app/screens/screens.h"
#include "engine/platform/labels.h"

static bool is_colour(SettingId id)
{
    return setting_player(id) != NO_SEAT && id == setting_of_player(setting_player(id), PLAYER_COLOUR);
}

/* Of the game that is chosen, or is being played. */
static Twist twist_in_force(const Ui *ui)
{
    const LineUp line_up = flow_line_up(ui->flow);
    return line_up_twist(&line_up, &ui->saves->settings);
}

static Phrase with_unit(double value, Unit unit)
{
    switch (unit) {
    case UNIT_PERCENT: return phrase_format(tr("%g%%"), value);
    case UNIT_CENTIMETRES: return phrase_format(tr("%g cm"), value);
    case UNIT_METRES: return phrase_format(tr("%g m"), value);
    case UNIT_SECONDS: return phrase_format(tr("%g s"), value);
    case UNIT_ACCELERATION: return phrase_format(tr("%g m/s²"), value);
    default: return phrase_format("%g", value);
    }
}

static Phrase shown_value(const Ui *ui, SettingId id)
{
    const Settings *settings = &ui->saves->settings;
    const Setting *setting = setting_info(id);
    const int value = id == SETTING_TWIST ? (int)twist_in_force(ui) : settings_whole(settings, id);
    const Device *pad = &ui->devices->all[devices_latest(ui->devices, devices_of_kind(ui->devices, DEVICE_PAD))];
    if (is_colour(id)) return phrase_format("%s", theme_kit_name(settings_look(settings, setting_player(id)).kit));
    switch (setting->kind) {
    case SETTING_IS_FLAG: return phrase_format("%s", value ? tr("On") : tr("Off"));
    case SETTING_IS_CHOICE: return phrase_format("%s", tr(setting->choices[value].label));
    case SETTING_IS_NUMBER_CHOICE: return settings_text(settings, id);
    case SETTING_IS_KEY: return key_label((Key)value);
    case SETTING_IS_BUTTON: return phrase_format("%s", pad_part_label(pad, (PadPart)value));
    case SETTING_IS_TEXT: return phrase_format("%s", settings_name(settings, setting_player(id)));
    default: return with_unit(settings->values[id], setting->range.unit);
    }
}

Row *setting_row_add(const Ui *ui, Menu *menu, SettingId id)
{
    const Setting *setting = setting_info(id);
    Row *row = menu_add_choice(menu, id, tr(setting->label), "%s", shown_value(ui, id).text);
    row->about = setting->about ? tr(setting->about) : "";
    if (id == SETTING_TWIST && twist_in_force(ui) != TWIST_NONE) row->about = tr(TWIST_ABOUTS[twist_in_force(ui)]);
    row->opens = setting->kind >= SETTING_IS_KEY;
    row->has_slider = setting->range.unit == UNIT_PERCENT;
    if (!row->has_slider) return row;
    row->slider = ramp(ui->saves->settings.values[id], setting->range.low, setting->range.high);
    row->slider_step = setting->range.step / (setting->range.high - setting->range.low);
    return row;
}

/* It skips the colours of those who are playing. An empty seat whose colour is taken gets the one left behind. */
static void step_colour(Ui *ui, int player, int step)
{
    Settings changed = ui->saves->settings;
    const int old = settings_look(&ui->saves->settings, player).kit;
    int wanted = cycled(old, step, 0, KIT_COUNT - 1);
    for (bool taken = true; taken;) {
        taken = false;
        for (int other = 0; other < ui->flow->party.count; other++)
            taken |= other != player && settings_look(&ui->saves->settings, other).kit == wanted;
        if (taken) wanted = cycled(wanted, step, 0, KIT_COUNT - 1);
    }
    for (int other = 0; other < MAX_SEATS; other++) {
        const int held = settings_look(&ui->saves->settings, other).kit;
        changed.values[setting_of_player(other, PLAYER_COLOUR)] = other == player  ? wanted
                                                                  : held == wanted ? old
                                                                                   : held;
    }
    save_data_change(ui->saves, &changed);
}

/* Passes over rewards that are still to be won, and twists that the game does not have. */
static double next_value(const Ui *ui, SettingId id, int step)
{
    double value = id == SETTING_TWIST ? (double)twist_in_force(ui) : ui->saves->settings.values[id];
    do
        value = setting_stepped(id, value, step);
    while (!save_data_has_unlocked(ui->saves, id, (int)value) ||
           (id == SETTING_TWIST && !game_has_twist(flow_line_up(ui->flow).game, (Twist)value)));
    return value;
}

bool setting_row_change(Ui *ui, Outcome outcome)
{
    if (outcome.kind != OUTCOME_CHANGED || outcome.id >= FIRST_OWN_ROW) return false;
    const SettingId id = outcome.id;
    const Setting *setting = setting_info(id);
    if (setting->kind == SETTING_IS_TEXT) {
        ui_push(ui, &NAME_SCREEN)->player = setting_player(id);
    } else if (is_colour(id)) {
        step_colour(ui, setting_player(id), outcome.step);
    } else {
        save_data_set(ui->saves, id, next_value(ui, id, outcome.step));
        if (setting_is_on_display(ui->flow, id)) flow_restart_display(ui->flow);
    }
    return true;
}

void setting_row_change_or_leave(Ui *ui, Page *page, Outcome outcome)
{
    (void)page;
    if (!setting_row_change(ui, outcome) && outcome.kind != OUTCOME_MOVED) ui_pop(ui);
}

bool setting_is_on_display(const Flow *flow, SettingId id)
{
    return flow_is_in_menus(flow) && setting_info(id)->is_visible &&
           (setting_info(id)->games & GAME_BIT(flow->live.play.line_up.game));
}
