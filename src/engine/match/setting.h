/* The constant description of one setting. It drives settings.json, --set, the menus, and the checks on a Setup that
 * comes from a file or the network. A value is a double: 0 or 1 for a flag, the index of a choice, or the number
 * itself. */
#pragma once

#include "engine/base/translate.h"
#include "engine/match/ids.h"

#include <string.h>

typedef enum {
    SETTING_IS_FLAG,
    SETTING_IS_CHOICE,
    SETTING_IS_NUMBER_CHOICE, /* each choice's name is a number, and is saved as one */
    SETTING_IS_WHOLE,
    SETTING_IS_REAL,
    SETTING_IS_KEY,
    SETTING_IS_BUTTON,
    SETTING_IS_TEXT,
} SettingKind;

typedef struct {
    const char *name;  /* as it is saved and typed */
    const char *label; /* as a menu shows it */
} Choice;

typedef enum { UNIT_NONE, UNIT_PERCENT, UNIT_CENTIMETRES, UNIT_METRES, UNIT_SECONDS, UNIT_ACCELERATION } Unit;

typedef struct {
    double low, high;
    double step;    /* of a menu's arrows; values between steps are accepted */
    bool above_low; /* `low` itself is refused */
    Unit unit;
} Range;

typedef struct {
    const char *group, *name; /* its key is group.name; a setting that each player has adds their number to the group */
    const char *label;        /* NULL for one that is on no page */
    const char *about;        /* optional */
    SettingKind kind;
    double initial;
    const Choice *choices; /* a row with no name ends them */
    const int *unlocks;    /* optional: the stars of the Tour that menus ask for each choice */
    Range range;
    GameSet games;   /* those whose Rules page shows it */
    bool is_visible; /* it changes the court, so the match behind the menu starts again */
} Setting;

#define CHOICES(...) ((const Choice[]){__VA_ARGS__, {0}})

/* Each gives a row's kind, its initial value and what it accepts. */
#define FLAG_SETTING(value) .kind = SETTING_IS_FLAG, .initial = (value)
#define CHOICE_SETTING(value, list) .kind = SETTING_IS_CHOICE, .initial = (value), .choices = (list)
#define WHOLE_SETTING(value, ...) .kind = SETTING_IS_WHOLE, .initial = (value), .range = {__VA_ARGS__}
#define REAL_SETTING(value, ...) .kind = SETTING_IS_REAL, .initial = (value), .range = {__VA_ARGS__}

static inline int setting_choice_count(const Setting *setting)
{
    int count = 0;
    while (setting->choices[count].name)
        count++;
    return count;
}

/* The index of the choice with this name, or -1. */
static inline int choice_find(const Choice *choices, const char *name)
{
    for (int index = 0; choices[index].name; index++)
        if (strcmp(choices[index].name, name) == 0) return index;
    return -1;
}
