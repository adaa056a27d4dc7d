/* The daily challenge: one of the Tour's challenges, with a seed and a twist, all drawn from the date alone. */
#pragma once

#include "app/tour/tour.h"

typedef struct {
    int year, month, day;
} Date;

/* By this machine's clock and time zone. */
Date date_today(void);

/* YYYY-MM-DD. */
bool date_parse(const char *text, Date *date, Error *error);

/* Its id is the date. */
TourEvent daily_event(Date date);
uint64_t daily_seed(Date date);
