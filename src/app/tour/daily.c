#include "app/tour/daily.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

Date date_today(void)
{
    const time_t now = time(NULL);
    const struct tm *local = localtime(&now);
    return local ? (Date){local->tm_year + 1900, local->tm_mon + 1, local->tm_mday} : (Date){1970, 1, 1};
}

static int days_in_month(int year, int month)
{
    static const int DAYS[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return DAYS[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

bool date_parse(const char *text, Date *date, Error *error)
{
    static const char FORM[] = "0000-00-00";
    bool fits = strlen(text) == strlen(FORM);
    for (size_t i = 0; fits && FORM[i]; i++)
        fits = FORM[i] == '-' ? text[i] == '-' : text[i] >= '0' && text[i] <= '9';
    if (fits)
        *date = (Date){(int)strtol(text, NULL, 10), (int)strtol(text + 5, NULL, 10), (int)strtol(text + 8, NULL, 10)};
    return (fits && date->month >= 1 && date->month <= 12 && date->day >= 1 &&
            date->day <= days_in_month(date->year, date->month)) ||
           error_set(error, "--date must be a day of the calendar as YYYY-MM-DD, such as 2027-01-31, not '%s'", text);
}

/* Days since the first of January of the year 0. */
static int day_number(Date date)
{
    int days = 365 * date.year + (date.year + 3) / 4 - (date.year + 99) / 100 + (date.year + 399) / 400 + date.day - 1;
    for (int month = 1; month < date.month; month++)
        days += days_in_month(date.year, month);
    return days;
}

uint64_t daily_seed(Date date)
{
    return (uint64_t)day_number(date);
}

/* The challenges are dealt in a shuffled order, so each comes up once before any comes again. */
TourEvent daily_event(Date date)
{
    static const Twist TWISTS[] = {TWIST_NONE, TWIST_TURBO, TWIST_FRENZY, TWIST_LIGHTS_OUT};
    const Tour *tour = tour_get();
    const TourEvent *deck[MAX_TOUR_EVENTS] = {tour->events};
    int count = 0;
    for (const TourEvent *event = tour->events; event < tour->events + tour->event_count; event++)
        if (event->kind == TOUR_CHALLENGE) deck[count++] = event;
    assert(count > 0);
    Random random = random_seeded((uint64_t)(day_number(date) / count), 0);
    for (int i = 1; i < count; i++) {
        const int other = random_below(&random, i + 1);
        const TourEvent *swapped = deck[i];
        deck[i] = deck[other];
        deck[other] = swapped;
    }

    TourEvent event = *deck[day_number(date) % count];
    Leg *leg = &event.legs[0];
    random = random_seeded(daily_seed(date), 1);
    const Twist twist = TWISTS[random_below(&random, COUNT_OF(TWISTS))];
    if (leg->twist == TWIST_NONE && game_has_twist(leg->games[0], twist) && game_has_twist(leg->games[1], twist))
        leg->twist = twist;
    text_format(event.id, sizeof event.id, "%04d-%02d-%02d", date.year, date.month, date.day);
    event.objective.tag = tour_tag(event.id);
    return event;
}
